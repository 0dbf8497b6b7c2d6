package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.util.Arrays;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.Curve;

/** Known answers that a native engine must give before it is trusted with a transcript. */
public final class SelfTest {
  /** The Mersenne prime 2^1279 - 1, in which 2 has order 1279. */
  private static final BigInteger MERSENNE = BigInteger.ZERO.setBit(1279).subtract(BigInteger.ONE);

  private static final BigInteger P256 =
      hex("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff");

  /** The generator of P-256, and twice and three times it. */
  private static final BigInteger[] MULTIPLES = {
    hex("6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"),
    hex("4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5"),
    hex("7cf27b188d034f7e8a52380304b51ac3c08969e277f21b35a60b48fc47669978"),
    hex("07775510db8ed040293d9ac69f7430dbba7dade63ce982299e04b79d227873d1"),
    hex("5ecbe4d1a6330a44c8f7ef951d4bf165e6c6b721efada985fb41661bc6e7fd6c"),
    hex("8734640c4998ff7e374b06ce1a64a2ecd82ab036384fb83d9a79b127a27d5032")
  };

  private SelfTest() {}

  /** Throws {@link UnsatisfiedLinkError} on a wrong answer, so the engine counts as absent. */
  public static void residues(FastEngine engine) {
    ModularKernel kernel = engine.kernel(MERSENNE);
    int width = FixedWidth.bytesFor(MERSENNE);
    byte[] minusTwo = FixedWidth.of(width, MERSENNE.subtract(BigInteger.TWO));
    byte[] four = FixedWidth.of(width, BigInteger.valueOf(4));
    require(product(kernel, minusTwo, 0, 0), four);
    byte[] powers = kernel.powers(FixedWidth.repeat(minusTwo, 9), BigInteger.valueOf(2 * 1279 + 2));
    require(powers, FixedWidth.repeat(four, 9));
    byte[] nonSquareThenSquare =
        FixedWidth.of(width, MERSENNE.subtract(BigInteger.TWO), BigInteger.TWO);
    require(kernel.nonSquares(nonSquareThenSquare).toByteArray(), new byte[] {1});
    // The digits 1 and 3 both have bit 0, and only the second has bit 1.
    byte[] byBit = FixedWidth.of(width, MERSENNE.subtract(BigInteger.valueOf(4)), BigInteger.TWO);
    kernel
        .buckets()
        .ifPresent(
            own ->
                require(
                    own.productsByBit(nonSquareThenSquare, new byte[] {1, 3}, 2, new Range(0, 1)),
                    byBit));
  }

  /** The same for moduli of up to 256 and 384 bits, each of which has code of its own. */
  public static void shortResidues(FastEngine engine) {
    for (int bits : new int[] {255, 383}) {
      // Modulo 2^bits - 1, prime or not, 2 has order bits.
      BigInteger modulus = BigInteger.ZERO.setBit(bits).subtract(BigInteger.ONE);
      int width = FixedWidth.bytesFor(modulus);
      byte[] bases = FixedWidth.of(width, modulus.subtract(BigInteger.TWO), BigInteger.TWO);
      require(engine.kernel(modulus).powers(bases, BigInteger.valueOf(2 * bits + 1)), bases);
    }
  }

  /** The same for points. */
  public static void points(FastEngine engine) {
    BigInteger b = hex("5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b");
    BigInteger q = hex("ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551");
    var curve = new Curve("P-256", P256, P256.subtract(BigInteger.valueOf(3)), b, q, 1);
    CurveKernel kernel = engine.kernel(curve);
    byte[] records = FixedWidth.of(32, MULTIPLES);
    require(product(kernel, records, 0, 0), Arrays.copyOfRange(records, 64, 128));
    require(product(kernel, records, 0, 1), Arrays.copyOfRange(records, 128, 192));
    // The digits 1, 2 and 0 have the labels 0, 1 and none.
    kernel
        .buckets()
        .ifPresent(
            own ->
                require(
                    own.productsByBit(records, new byte[] {1, 2, 0}, 3, new Range(0, 1)),
                    FixedWidth.of(
                        32,
                        MULTIPLES[2],
                        MULTIPLES[3],
                        BigInteger.ZERO,
                        BigInteger.ZERO,
                        MULTIPLES[4],
                        MULTIPLES[5])));
    records[127] ^= 1; // Takes the second point off the curve.
    require(kernel.equation().offCurve(records).toByteArray(), new byte[] {0b010});
  }

  private static byte[] product(Kernel kernel, byte[] records, int left, int right) {
    int count = records.length / kernel.identity().length;
    try (Workspace workspace = kernel.newWorkspace()) {
      workspace.reserve(count + 1);
      workspace.load(records, 0);
      workspace.multiply(new int[] {left}, new int[] {right}, 1, count);
      return workspace.store(new int[] {count});
    }
  }

  private static void require(byte[] found, byte[] expected) {
    if (!Arrays.equals(found, expected)) {
      throw new UnsatisfiedLinkError("the library gives a wrong answer in its self-test");
    }
  }

  private static BigInteger hex(String digits) {
    return new BigInteger(digits, 16);
  }
}
