package org.scrutineer.internal.format.polyas;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.proof.CompactProofs;

/** A challenge and a reply, of any size and sign. */
record Proof(BigInteger c, BigInteger f) {
  private static final Pattern DECIMAL = Pattern.compile("0|-?[1-9][0-9]*+");

  static Proof of(Json json) {
    return new Proof(number(json.get("c")), number(json.get("f")));
  }

  static BigInteger number(Json json) {
    String text = json.string();
    if (!DECIMAL.matcher(text).matches()) {
      throw json.malformed("expected a decimal number with no leading zero");
    }
    Limits.require(text.length(), Limits.JSON_DIGITS, json.file(), "the length of a number");
    return new BigInteger(text);
  }

  /** The proof classes raise to +c, and POLYAS to -c. */
  static CompactProofs negated(Scalars field, List<Proof> proofs) {
    return new CompactProofs(
        field.reduce(proofs.stream().map(proof -> proof.c.negate()).toList()),
        field.reduce(proofs.stream().map(Proof::f).toList()));
  }
}
