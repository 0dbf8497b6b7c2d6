package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.GROUP;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** The group that constants.json names, once its numbers have proved to be the standard ones. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Constants(Codec codec, byte[] Hp) {
  static final String FILE = "constants.json";

  private static final String P256_HASH =
      "c01ec6e4a8f79d2b7115d75333ac49c47268d5d8c35cc5ab76899ccb9c9903af";
  private static final String INTEGER_HASH =
      "2b3b025e50e09c119cba7e9448acd1cabc9447ef39bf06327d81c665cdd86296";
  private static final int MODULUS_BYTES = 512;

  static Constants read(InputFile file, Compute compute, HashLog log) {
    Json json = JsonReader.whole(file);
    if (json.find("type").isEmpty() && json.find("large_prime").isPresent()) {
      throw new Unverifiable(
          FILE + " is that of ElectionGuard 2.0, and only the records of egk-ec 2.1 are supported");
    }
    String type = json.get("type").string();
    String name = json.get("name").string();
    String version = json.get("protocolVersion").string();
    Json numbers = json.get("constants");
    boolean curve = name.equals("P-256");
    if (!curve && !name.startsWith("Integer4096")) {
      throw new Unverifiable(
          FILE + ": the group " + Quote.of(name) + " is not supported, only P-256 and Integer4096");
    } else if (!version.equals(curve ? "v2.1.0" : "v2.0.0")) {
      throw new Unverifiable(
          FILE + ": version " + Quote.of(version) + " is not supported for " + Quote.of(name));
    }
    Rejection.unless(
        type.equals(curve ? "EllipticCurve" : "IntegerGroup"),
        GROUP,
        json.get("type"),
        "the type does not fit the group's name");
    return curve ? curve(version, numbers, compute, log) : integers(version, numbers, compute, log);
  }

  private static Constants curve(String version, Json numbers, Compute compute, HashLog log) {
    byte[][] hashed =
        Stream.of("a", "b", "primeModulus", "g.x", "g.y", "h")
            .map(key -> bytes(numbers.get(key), Codec.SCALAR_BYTES))
            .toArray(byte[][]::new);
    byte[] Hp = pinned(Hashes.parameterHash(log, version, hashed), P256_HASH, numbers);
    CurveGroup group = CurveGroup.named("P-256", compute).orElseThrow();
    Json order = numbers.get("order");
    Rejection.unless(number(order).equals(group.q()), GROUP, order, "not the order of P-256");
    return new Constants(Codec.of(group), Hp);
  }

  private static Constants integers(String version, Json numbers, Compute compute, HashLog log) {
    Json p = numbers.get("largePrime");
    Json q = numbers.get("smallPrime");
    Json g = numbers.get("generator");
    byte[][] hashed = {
      bytes(p, MODULUS_BYTES), bytes(q, Codec.SCALAR_BYTES), bytes(g, MODULUS_BYTES)
    };
    byte[] Hp = pinned(Hashes.parameterHash(log, version, hashed), INTEGER_HASH, numbers);
    Json cofactor = numbers.get("cofactor");
    Rejection.unless(
        number(cofactor).equals(number(p).divide(number(q))), GROUP, cofactor, "not (p - 1)/q");
    return new Constants(
        Codec.of(ModularGroup.standard(number(p), number(q), number(g), compute)), Hp);
  }

  private static byte[] pinned(byte[] Hp, String standard, Json numbers) {
    Rejection.unless(
        HexFormat.of().formatHex(Hp).equals(standard), GROUP, numbers, "not the standard numbers");
    return Hp;
  }

  private static byte[] bytes(Json json, int width) {
    BigInteger number = number(json);
    Rejection.unless(FixedWidth.bytesFor(number) <= width, GROUP, json, "not the standard number");
    return FixedWidth.of(width, number);
  }

  private static BigInteger number(Json json) {
    String digits = json.string();
    Limits.require(digits.length(), Limits.JSON_DIGITS, FILE, "the length of a constant");
    if (digits.isEmpty() || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      throw json.malformed("expected hexadecimal digits");
    }
    return new BigInteger(digits, 16);
  }
}
