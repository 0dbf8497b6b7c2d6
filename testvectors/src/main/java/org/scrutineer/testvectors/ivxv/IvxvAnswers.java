package org.scrutineer.testvectors.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bouncycastle.asn1.ASN1Encodable;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.KnownAnswer;
import org.scrutineer.testvectors.Workbench;

/** Known answers for IVXV's encodings and hashes. */
public final class IvxvAnswers {
  private static final String ENCODINGS = "ivxv.md#encodings";
  private static final String CHALLENGE = "ivxv.md#algorithm-challenge";

  private IvxvAnswers() {}

  public static List<KnownAnswer> all(Workbench bench) {
    List<KnownAnswer> answers = new ArrayList<>();
    for (Variant variant : Variant.values()) {
      answers.addAll(of(new Codec(variant, 1024, bench.compute()), bench));
    }
    // The groups in use all but never refuse a draw. This bound refuses every other one.
    BigInteger q = BigInteger.ONE.shiftLeft(260).add(BigInteger.ONE);
    for (String text : List.of("a", "b", "c", "d")) {
      byte[] seed = text.getBytes(UTF_8);
      answers.add(
          new KnownAnswer(
              "ivxv/draw", CHALLENGE, Map.of("seed", seed, "q", q), Codec.draw(seed, q)));
    }
    return answers;
  }

  private static List<KnownAnswer> of(Codec codec, Workbench bench) {
    Element g = codec.group.generator();
    Element y = g.pow(bench.scalar(codec.group));
    Element u = g.pow(bench.scalar(codec.group));
    Element v = u.times(y);
    Element a = v.times(y);
    Element b = a.times(y);
    boolean curve = codec.variant == Variant.Y2025;
    Object group = curve ? "P-384" : Map.of("p", codec.group.p(), "q", codec.group.q(), "g", g);
    String variant = codec.variant.name().substring(1);
    String text = curve ? "0000.101" : "0000.101\u001fNimekiri\u001fÕIE";
    Element M = codec.encode(text);
    byte[] D = codec.hashed(M);
    ASN1Encodable key = codec.key(y);
    ASN1Encodable ciphertext = codec.ciphertext(u, v);
    Map<String, Object> pair = Map.of("group", group, "u", u, "v", v);
    return List.of(
        new KnownAnswer(
            "ivxv/key",
            ENCODINGS,
            Map.of("group", group, "ID", Codec.ELECTION_ID, "y", y),
            Codec.der(key)),
        new KnownAnswer("ivxv/ciphertext", ENCODINGS, pair, Codec.der(ciphertext)),
        new KnownAnswer(
            "ivxv/digest",
            "ivxv.md#what-acceptance-establishes",
            pair,
            HashFunction.SHA_256.of(u.record(), v.record())),
        new KnownAnswer(
            "ivxv/text",
            "ivxv.md#algorithm-text-of-a-plaintext",
            Map.of("group", group, "M", M),
            text),
        new KnownAnswer(
            "ivxv/message",
            "ivxv.md#the-proof-of-decryption",
            Map.of("group", group, "variant", variant, "message", codec.message(D)),
            Map.of("D", D, "M", M)),
        new KnownAnswer(
            "ivxv/challenge",
            CHALLENGE,
            Map.of(
                "group",
                group,
                "KEY",
                Codec.der(key),
                "CIPHERTEXT",
                Codec.der(ciphertext),
                "D",
                D,
                "a",
                a,
                "b",
                b),
            codec.challenge(key, ciphertext, D, codec.element(a), codec.element(b))));
  }
}
