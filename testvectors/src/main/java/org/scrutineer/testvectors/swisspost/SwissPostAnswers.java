package org.scrutineer.testvectors.swisspost;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.PartialDecryptions;
import org.scrutineer.internal.format.swisspost.Spelling;
import org.scrutineer.internal.format.swisspost.WriteIns;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.testvectors.KnownAnswer;
import org.scrutineer.testvectors.Workbench;

/** Known answers for Swiss Post's encodings and derivations. */
public final class SwissPostAnswers {
  private final List<KnownAnswer> answers = new ArrayList<>();

  private SwissPostAnswers() {}

  public static List<KnownAnswer> all(Workbench bench) {
    ModularGroup group = new Plan().group(bench);
    var all = new SwissPostAnswers();
    all.integers();
    for (HashRule rule : HashRule.values()) {
      all.hashes(rule);
      all.commitmentKey(rule, toyGroup(bench), 12);
      all.commitmentKey(rule, group, 1);
    }
    all.decryptionChallenge(group);
    all.writeIns(group);
    return all.answers;
  }

  /** The first is 0x02 in base64. */
  private void integers() {
    for (Spelling spelling : Spelling.values()) {
      for (BigInteger number : List.of(BigInteger.valueOf(0xd31d36), BigInteger.valueOf(0x100))) {
        String name = spelling.name().toLowerCase(Locale.ROOT);
        String text = Output.spell(number, spelling);
        add("integer", "encodings", Map.of("spelling", name, "text", text), number);
      }
    }
  }

  /** This q is just above a power of 2, so rule 1.2 rejects half of its draws. */
  private void hashes(HashRule rule) {
    BigInteger q = BigInteger.ONE.shiftLeft(260).nextProbablePrime();
    for (int count = 1; count <= 3; count++) {
      List<Object> values = List.<Object>of(0, "é", 256).subList(0, count);
      add(
          "hash",
          "hashes",
          Map.of("rule", rule.release(), "values", values),
          new BigInteger(1, rule.tree().of(values)));
      add(
          "to-zq",
          "algorithm-hash-to-z_q",
          Map.of("rule", rule.release(), "q", q, "values", values),
          rule.toZq(q, values));
    }
  }

  private void commitmentKey(HashRule rule, ModularGroup group, int n) {
    add(
        "commitment-key",
        "algorithm-derive-the-commitment-key",
        Map.of("rule", rule.release(), "group", parameters(group), "n", n),
        rule.commitmentKey(group, n).elements());
  }

  /** Any members serve, since they are only hashed. */
  private void decryptionChallenge(Group group) {
    ElementVector key = squares(group, 3, 5);
    ElementVector ciphertext = squares(group, 7, 11, 13);
    ElementVector M = squares(group, 17, 19);
    ElementVector c = squares(group, 23, 29, 31, 37);
    List<String> aux = List.of("ee", "bb", "MixDecOnline", "2");
    List<ElementVector> sent = columns(c);
    var claim =
        new PartialDecryptions(key, MultiCiphertexts.of(columns(ciphertext)), columns(M), aux);
    List<ChaumPedersen.Commitments> commitments =
        Stream.of(0, 1)
            .map(i -> new ChaumPedersen.Commitments(sent.get(i), sent.get(2 + i)))
            .toList();
    add(
        "decryption-challenge",
        "check-swpdecryptionproof",
        Map.of(
            "rule",
            HashRule.V1_5.release(),
            "group",
            parameters(group),
            "K",
            key,
            "ciphertext",
            ciphertext,
            "M",
            M,
            "c",
            c,
            "aux",
            aux),
        claim.challenges(HashRule.V1_5, commitments).get(0));
  }

  /** The shortest text, one with every character, and one that is cut. */
  private void writeIns(Group group) {
    BigInteger base = BigInteger.valueOf(WriteIns.ALPHABET.length());
    BigInteger every = BigInteger.ZERO;
    for (int digit = base.intValue() - 1; digit >= 0; digit--) {
      every = every.multiply(base).add(BigInteger.valueOf(digit));
    }
    ElementVector M = squares(group, Stream.of(BigInteger.ONE, every, group.q()));
    add(
        "write-ins",
        "algorithm-decode-a-plaintext",
        Map.of("group", parameters(group), "M", M),
        WriteIns.decode(M));
  }

  private void add(String function, String heading, Map<String, Object> input, Object output) {
    answers.add(new KnownAnswer("swisspost/" + function, "swisspost.md#" + heading, input, output));
  }

  private static ElementVector squares(Group group, Integer... roots) {
    return squares(group, Stream.of(roots).map(BigInteger::valueOf));
  }

  private static ElementVector squares(Group group, Stream<BigInteger> roots) {
    Candidates squares = group.candidates();
    roots.forEach(root -> squares.add(root.pow(2).mod(group.p())));
    return group.admit(List.of(squares)).columns().get(0);
  }

  /** One row, by column. */
  private static List<ElementVector> columns(ElementVector row) {
    return row.toList().stream().map(element -> element.asVector()).toList();
  }

  /** So small that the derivation of a key has to pass over some candidates. */
  private static ModularGroup toyGroup(Workbench bench) {
    try {
      return ModularGroup.of(
          BigInteger.valueOf(47), BigInteger.valueOf(23), BigInteger.TWO, bench.compute());
    } catch (ModularGroup.InvalidParameters e) {
      throw new IllegalStateException(e);
    }
  }

  private static Map<String, Object> parameters(Group group) {
    return Map.of("p", group.p(), "q", group.q(), "g", group.generator());
  }
}
