package org.scrutineer.testvectors.egk;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.format.egk.Codec;
import org.scrutineer.internal.format.egk.DigestRule;
import org.scrutineer.internal.format.egk.Hashes;
import org.scrutineer.internal.format.egk.RecordHashes;

/** One of the two groups of the format, with what constants.json says of it. */
final class StandardGroup {
  /** The modulus of ElectionGuard 2. */
  private static final BigInteger P =
      hex(
          """
          ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
          b17217f7d1cf79abc9e3b39803f2f6af40f343267298b62d8a0d175b8baafa2b
          e7b876206debac98559552fb4afa1b10ed2eae35c138214427573b291169b825
          3e96ca16224ae8c51acbda11317c387eb9ea9bc3b136603b256fa0ec7657f74b
          72ce87b19d6548caf5dfa6bd38303248655fa1872f20e3a2da2d97c50f3fd5c6
          07f4ca11fb5bfb90610d30f88fe551a2ee569d6dfc1efa157d2e23de1400b396
          17460775db8990e5c943e732b479cd33cccc4e659393514c4c1a1e0bd1d6095d
          25669b333564a3376a9c7f8a5e148e82074db6015cfe7aa30c480a5417350d2c
          955d5179b1e17b9dae313cdb6c606cb1078f735d1b2db31b5f50b5185064c18b
          4d162db3b365853d7598a1951ae273ee5570b6c68f96983496d4e6d330af889b
          44a02554731cdc8ea17293d1228a4ef98d6f5177fbcf0755268a5c1f9538b982
          61affd446b1ca3cf5e9222b88c66d3c5422183edc99421090bbb16faf3d949f2
          36e02b20cee886b905c128d53d0bd2f9621363196af503020060e49908391a0c
          57339ba2beba7d052ac5b61cc4e9207cef2f0ce2d7373958d762265890445744
          fb5f2da4b751005892d356890defe9cad9b9d4b713e06162a2d8fdd0df2fd608
          ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff
          """);

  private static final BigInteger Q = BigInteger.TWO.pow(256).subtract(BigInteger.valueOf(189));

  final Group group;
  final ObjectNode constants = Documents.object();
  final byte[] Hp;

  StandardGroup(boolean integers, Compute compute) {
    group = integers ? integerGroup(compute) : CurveGroup.named("P-256", compute).orElseThrow();
    String version = integers ? "v2.0.0" : "v2.1.0";
    constants
        .put("name", integers ? "Integer4096 (low memory use)" : "P-256")
        .put("type", integers ? "IntegerGroup" : "EllipticCurve")
        .put("protocolVersion", version);
    Element g = group.generator();
    if (group instanceof CurveGroup points) {
      Curve curve = points.curve();
      Hp =
          Hashes.parameterHash(
              version,
              publish("a", curve.a(), 32),
              publish("b", curve.b(), 32),
              publish("primeModulus", curve.p(), 32),
              publish("g.x", g.x(), 32),
              publish("g.y", g.y(), 32),
              publish("h", BigInteger.ONE, 32));
      publish("order", group.q(), 32);
    } else {
      Hp =
          Hashes.parameterHash(
              version,
              publish("largePrime", P, 512),
              publish("smallPrime", Q, 32),
              publish("generator", g.x(), 512));
      publish("cofactor", P.divide(Q), 512);
    }
  }

  private static Group integerGroup(Compute compute) {
    try {
      return ModularGroup.of(P, Q, BigInteger.TWO.modPow(P.divide(Q), P), compute);
    } catch (ModularGroup.InvalidParameters e) {
      throw new IllegalStateException(e);
    }
  }

  /** Writes a number into the constants, and returns it as it is hashed. */
  private byte[] publish(String key, BigInteger number, int width) {
    constants.withObjectProperty("constants").put(key, number.toString(16));
    return FixedWidth.of(width, number);
  }

  private static BigInteger hex(String lines) {
    return new BigInteger(lines.replaceAll("\\s", ""), 16);
  }

  static Codec codec(Group group) {
    return group instanceof CurveGroup curve ? Codec.of(curve) : Codec.of((ModularGroup) group);
  }

  /** The dialect counts only on the curve. */
  RecordHashes hashes(DigestRule dialect) {
    return new RecordHashes(
        codec(group), group instanceof CurveGroup ? dialect : DigestRule.INTEGER, Hp);
  }

  static byte[] bytes(Element element) {
    return codec(element.group()).encoding().encode(element);
  }

  static byte[] bytes(Scalar scalar) {
    return Codec.bytes(scalar);
  }
}
