package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.hash.ShakeBits;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;

/** How a release hashes. No file names its rule; each is called after the first that we know. */
public enum HashRule {
  V1_2("1.2"),
  V1_4("1.4"),
  V1_5("1.5");

  private static final int SURPLUS_BITS = 256;
  private static final String KEY_LABEL = "commitmentKey";

  private final String release;

  HashRule(String release) {
    this.release = release;
  }

  public String release() {
    return release;
  }

  /** The recursive hash over SHA3-256. */
  public RecursiveHash tree() {
    return new RecursiveHash(HashFunction.SHA3_256::newDigest, this != V1_5);
  }

  /** Hashes one or more values to a number below q. */
  public BigInteger toZq(BigInteger q, List<?> values) {
    return toZq(q, values, HashLog.NONE);
  }

  private BigInteger toZq(BigInteger q, List<?> values, HashLog log) {
    if (this != V1_2) {
      return new BigInteger(
              1,
              shake(q.bitLength() + SURPLUS_BITS)
                  .of(prefixed(values, q, "RecursiveHash"), log, "q, purpose, label, i, count"))
          .mod(q);
    }
    BigInteger h =
        values.size() == 1
            ? wide(q.bitLength(), values.get(0))
            : new BigInteger(1, shake(q.bitLength()).of(values, log, "q, label, i, count"));
    while (h.compareTo(q) >= 0) {
      h = wide(q.bitLength(), prefixed(values, h));
    }
    return h;
  }

  /** The key for rows of n, in a safe-prime group. A shorter key is a prefix of a longer one. */
  public CommitmentKey commitmentKey(ModularGroup group, int n) {
    Set<String> taken = new HashSet<>();
    Stream.of(BigInteger.ZERO, BigInteger.ONE, group.generator().x())
        .forEach(barred -> taken.add(HashFunction.SHA_256.hex(barred.toByteArray())));
    List<BigInteger> key = new ArrayList<>();
    for (int i = 0; key.size() <= n; i++) {
      BigInteger root = root(group.q(), i, key.size(), HashLog.NONE);
      BigInteger square = root.multiply(root).mod(group.p());
      if (taken.add(HashFunction.SHA_256.hex(square.toByteArray()))) {
        key.add(root);
      }
    }
    return new CommitmentKey(
        group
            .hashToGroup()
            .from(key.size(), key.stream().map(BigInteger::toByteArray).iterator()::next));
  }

  private BigInteger root(BigInteger q, int i, int count, HashLog log) {
    return this == V1_2
        ? toZq(q, List.of(q, KEY_LABEL, i, count), log)
        : toZq(q, List.of(KEY_LABEL, i, count), log).add(BigInteger.ONE);
  }

  /** Shows the hashes behind the first element of every key. */
  void logFirstGenerator(Group group, HashLog log) {
    root(group.q(), 0, 0, log);
  }

  /** Whether N ciphertexts may be proved as m rows. */
  public boolean permits(int N, int m) {
    return N >= 2 && (m == nearSquareRows(N) || (m == 1 && this == V1_5));
  }

  /** The largest divisor of N that is at most its square root. */
  public static int nearSquareRows(int N) {
    int m = Math.max(1, BigInteger.valueOf(N).sqrt().intValueExact());
    while (N % m != 0) {
      m--;
    }
    return m;
  }

  private BigInteger wide(int bits, Object value) {
    return new BigInteger(1, shake(bits).of(value));
  }

  private RecursiveHash shake(int bits) {
    return new RecursiveHash(() -> new ShakeBits(bits), this != V1_5);
  }

  private static List<Object> prefixed(List<?> values, Object... first) {
    return Stream.concat(Stream.of(first), values.stream()).toList();
  }
}
