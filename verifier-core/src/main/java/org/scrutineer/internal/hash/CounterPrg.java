package org.scrutineer.internal.hash;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;

/** The stream H(seed | 0) | H(seed | 1) | ..., with counters of four bytes, big-endian. */
public final class CounterPrg {
  private final MessageDigest digest;
  private final ByteBuffer input;
  private byte[] block = new byte[0];
  private int used;
  private int counter;

  public CounterPrg(HashFunction hash, byte[] seed) {
    this(hash, seed, HashLog.NONE);
  }

  public CounterPrg(HashFunction hash, byte[] seed, HashLog log) {
    digest = hash.newDigest();
    input = ByteBuffer.allocate(seed.length + Integer.BYTES).put(seed);
    log.note(
        "first block",
        "seed, counter",
        seed,
        Arrays.copyOfRange(input.array(), seed.length, input.capacity()));
  }

  public byte[] nextBytes(int count) {
    byte[] bytes = new byte[count];
    for (int done = 0; done < count; ) {
      if (used == block.length) {
        block = digest.digest(input.putInt(input.capacity() - Integer.BYTES, counter++).array());
        used = 0;
      }
      int part = Math.min(count - done, block.length - used);
      System.arraycopy(block, used, bytes, done, part);
      used += part;
      done += part;
    }
    return bytes;
  }

  /** The next whole bytes that hold so many bits, with the surplus top bits cleared. */
  public byte[] nextBits(int bits) {
    return Bits.last(bits, nextBytes((bits + 7) / 8));
  }

  /** The same as a number. */
  public BigInteger take(int bits) {
    return new BigInteger(1, nextBits(bits));
  }
}
