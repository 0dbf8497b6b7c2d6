package org.scrutineer.testvectors.verificatum;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.function.Consumer;
import org.bouncycastle.crypto.agreement.DHStandardGroups;
import org.bouncycastle.crypto.params.DHParameters;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.format.verificatum.TreeWriter;

/** Groups as the field {@code <pgroup>} names them. */
public final class GroupTexts {
  private GroupTexts() {}

  /**
   * A curve; a safe-prime group of RFC 2409 or 3526, from modp768 to modp4096; or one of the test
   * groups modp2048q256, modp1024q160 and modp1024q128, which have elements of order 2 and 3
   * outside them.
   */
  public static String named(String name) {
    return switch (name) {
      case "modp768" -> safePrime(DHStandardGroups.rfc2409_768);
      case "modp1024" -> safePrime(DHStandardGroups.rfc2409_1024);
      case "modp2048" -> safePrime(DHStandardGroups.rfc3526_2048);
      case "modp3072" -> safePrime(DHStandardGroups.rfc3526_3072);
      case "modp4096" -> safePrime(DHStandardGroups.rfc3526_4096);
      case "modp2048q256" -> shortOrder(2048, 256, 49, 379);
      case "modp1024q160" -> shortOrder(1024, 160, 25, 152);
      case "modp1024q128" -> shortOrder(1024, 128, 181, 302);
      default -> marshal("ECqPGroup(" + name + ")", "arithm.ECqPGroup", tree -> tree.leaf(name));
    };
  }

  /** Of any numbers, whether or not they make a group. */
  public static String modular(BigInteger p, BigInteger q, BigInteger g, int encoding) {
    return marshal(
        "ModPGroup",
        "arithm.ModPGroup",
        tree ->
            tree.node(4)
                .leaf(p.toByteArray())
                .leaf(q.toByteArray())
                .leaf(FixedWidth.of(TreeWriter.leafBytes(p), g))
                .leaf(encoding));
  }

  static String marshal(String comment, String className, Consumer<TreeWriter> body) {
    byte[] bytes =
        TreeWriter.bytesOf(tree -> body.accept(tree.node(2).leaf("com.verificatum." + className)));
    return comment + "::" + HexFormat.of().formatHex(bytes);
  }

  private static String safePrime(DHParameters standard) {
    return modular(standard.getP(), standard.getP().shiftRight(1), TWO, 1);
  }

  /** The steps lead to the first prime q above 3 · 2^(qBits-2), and likewise to p = 6qm + 1. */
  private static String shortOrder(int pBits, int qBits, int qSteps, int mSteps) {
    BigInteger three = BigInteger.valueOf(3);
    BigInteger q = three.shiftLeft(qBits - 2).add(BigInteger.valueOf(qSteps));
    BigInteger step = q.multiply(BigInteger.valueOf(6));
    BigInteger m = three.shiftLeft(pBits - 2).divide(step).add(BigInteger.valueOf(mSteps));
    BigInteger p = step.multiply(m).add(ONE);
    return modular(p, q, TWO.modPow(p.divide(q), p), 0);
  }
}
