package org.scrutineer.internal.format.egk;

import java.math.BigInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Group;

/** How a digest becomes a scalar. On P-256 no field of a record says which rule it follows. */
public enum DigestRule {
  /** On P-256: expands the digest, and reduces modulo the order. */
  CURRENT,
  /** On P-256: expands the digest, and reduces modulo the prime of the field. */
  EARLY,
  /** In the integer group: reduces the digest itself. */
  INTEGER;

  private static final int BLOCKS_PER_RESIDUE = 20;

  /** Q(digest), which in the early dialect may exceed the order. */
  BigInteger Q(Group group, byte[] digest) {
    return new BigInteger(1, this == INTEGER ? digest : Hashes.XMD(digest))
        .mod(this == EARLY ? group.p() : group.q());
  }

  /** The next number from which a generator may come. */
  byte[] draw(Supplier<byte[]> blocks) {
    return this == INTEGER
        ? org.bouncycastle.util.Arrays.concatenate(
            Stream.generate(blocks).limit(BLOCKS_PER_RESIDUE).toArray(byte[][]::new))
        : Hashes.XMD(blocks.get());
  }
}
