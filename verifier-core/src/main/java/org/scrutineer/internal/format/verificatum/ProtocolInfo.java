package org.scrutineer.internal.format.verificatum;

import java.util.stream.Stream;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/**
 * What a verifier needs of {@code protInfo.xml}, under the names of spec/verificatum.md. The three
 * texts are hashed just as they stand in the file.
 */
public record ProtocolInfo(
    String version,
    String sid,
    int k,
    int lambda,
    int kappa,
    int n_r,
    int n_v,
    int n_e,
    String prgText,
    String groupText,
    String hashText,
    HashFunction prg,
    HashFunction hash,
    int defaultWidth) {
  public static final int MOST_PARTIES = 25;
  private static final int MOST_CHALLENGE_BITS = 2048;

  /** Each session hashes these texts anew. The largest group takes a fifth of this. */
  private static final int MOST_HASHED_CHARACTERS = 1 << 16;

  static ProtocolInfo of(String name, InfoFields fields, Arrangement layout) {
    String version = fields.text("version");
    String sid = fields.text("sid");
    boolean fork = layout == Arrangement.FORK;
    if (!fork && !sid.matches("[A-Za-z][A-Za-z0-9]{1,1023}")) {
      throw new Malformed(
          name, "<sid> is " + Quote.of(sid) + ", not a letter followed by letters and digits");
    }
    int k = fields.number("nopart", 1, MOST_PARTIES);
    boolean unlisted =
        layout == Arrangement.SHUFFLE_PROOFS && k == 1 && fields.parties().size() == 0;
    if (k != fields.parties().size() && !unlisted) {
      throw new Malformed(
          name, "<nopart> is " + k + ", but <party> occurs " + fields.parties().size() + " times");
    }
    String corr = fields.text("corr");
    if (corr.equals("interactive")) {
      throw new Unverifiable(name + ": the proofs were interactive, and left nothing to verify");
    } else if (!corr.equals("noninteractive")) {
      throw new Malformed(name, "<corr> is " + Quote.of(corr) + ", not noninteractive");
    }
    Stream.of("vbitlen", "ebitlen")
        .filter(fields::has)
        .forEach(f -> fields.number(f, 1, MOST_CHALLENGE_BITS));
    Stream.of("maxciph").filter(fields::has).forEach(f -> fields.number(f, 0, Integer.MAX_VALUE));
    for (String field : InfoFields.HASHED) {
      Limits.require(
          fields.text(field).length(),
          MOST_HASHED_CHARACTERS,
          name,
          "the length of <" + field + ">");
    }
    int kappa = fork ? 1 : fields.number("keywidth", 1, Integer.MAX_VALUE);
    Limits.require(kappa, Limits.WIDTH, name, "the key width");
    return new ProtocolInfo(
        version,
        sid,
        k,
        fields.number("thres", 1, k),
        kappa,
        fields.number("statdist", 0, 256),
        fields.number(fork ? "cbitlenro" : "vbitlenro", 1, MOST_CHALLENGE_BITS),
        fields.number(fork ? "vbitlenro" : "ebitlenro", 1, MOST_CHALLENGE_BITS),
        fields.text("prg"),
        fields.text("pgroup"),
        fields.text("rohash"),
        Marshalled.hash(name, "prg", fields.text("prg")),
        Marshalled.hash(name, "rohash", fields.text("rohash")),
        fields.number("width", 1, Integer.MAX_VALUE));
  }

  /**
   * Whether a hashed text has white space around it, as an XML formatter might leave. One line feed
   * after the group does not count, as IVXV writes it.
   */
  boolean hasPaddedText() {
    String group = groupText.replaceFirst("\\n\\z", "");
    return Stream.of(prgText, group, hashText).anyMatch(text -> !text.equals(text.strip()));
  }
}
