package org.scrutineer.testvectors;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.RecursiveHash;

/** Known answers for what several formats share. */
final class CommonAnswers {
  private CommonAnswers() {}

  static List<KnownAnswer> all() {
    List<Object> values =
        List.of(
            new byte[0],
            new byte[] {0, 1},
            BigInteger.ZERO,
            BigInteger.valueOf(128),
            "",
            "Wikström",
            List.of(),
            List.of("ab", "c"),
            List.of("a", "bc"),
            List.of(List.of("a"), "b"),
            List.of("a", List.of("b")));
    List<KnownAnswer> answers = new ArrayList<>();
    for (HashFunction function :
        List.of(HashFunction.SHA_256, HashFunction.SHA_512, HashFunction.SHA3_256)) {
      values.forEach(value -> answers.add(answer(function, false, value)));
    }
    answers.add(answer(HashFunction.SHA3_256, true, BigInteger.ZERO));
    return answers;
  }

  private static KnownAnswer answer(HashFunction function, boolean zeroHasByte, Object value) {
    return new KnownAnswer(
        "common/recursive-hash",
        "recursive-hash.md",
        Map.of("hash", function, "zeroHasByte", zeroHasByte, "value", tagged(value)),
        new RecursiveHash(function::newDigest, zeroHasByte).of(value));
  }

  /** Bytes, integers and text all look like strings in JSON, so each is named by its type. */
  private static Object tagged(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(CommonAnswers::tagged).toList();
    }
    return Map.of(
        value instanceof String ? "text" : value instanceof byte[] ? "bytes" : "integer", value);
  }
}
