package org.scrutineer.testvectors.egk;

import static org.scrutineer.testvectors.egk.Change.change;

import java.math.BigInteger;
import java.util.Base64;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Check;
import org.scrutineer.testvectors.Case;

/** The elections and values that cases are made of. */
final class Recipes {
  private Recipes() {}

  static Blueprint plain() {
    return new Blueprint();
  }

  static Blueprint integers() {
    return plain().integerGroup().ballots(2).width(3);
  }

  static Blueprint styled() {
    return plain().width(7).twoStyles();
  }

  static Blueprint opened() {
    return plain().decrypted(3);
  }

  static Blueprint unordered() {
    return plain().mixes("b", "c", "a");
  }

  static Case valid(String name, String description, Blueprint plan) {
    return Case.valid("egk/" + name, description, plan::write);
  }

  static Case invalid(
      String name, String description, Blueprint plan, Change change, Check... failing) {
    return Case.invalid("egk/" + name, description, altered(plan, change), failing);
  }

  /** Indentation would double the size of these cases, so only the honest ones keep it. */
  static Case.Writer altered(Blueprint plan, Change change) {
    return (folder, bench) -> {
      plan.write(folder, bench);
      change.apply(folder);
      Documents.compact(folder);
    };
  }

  /** A well-formed hash or scalar. */
  static String zeros() {
    return base64(new byte[32]);
  }

  /** The curve has points with x = 0, and none with x = 1. */
  static String point(int prefix, int x) {
    byte[] bytes = FixedWidth.of(33, BigInteger.valueOf(x));
    bytes[0] = (byte) prefix;
    return base64(bytes);
  }

  static String residue(int value) {
    return base64(FixedWidth.of(512, BigInteger.valueOf(value)));
  }

  static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }
}
