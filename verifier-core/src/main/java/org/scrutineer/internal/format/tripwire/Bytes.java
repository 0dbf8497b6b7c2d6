package org.scrutineer.internal.format.tripwire;

import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Bytes compared by value. They are ordered, so that chosen digests cannot slow a hash set. */
public final class Bytes implements Comparable<Bytes> {
  private final byte[] bytes;

  /** Takes the array over. */
  public Bytes(byte[] bytes) {
    this.bytes = bytes;
  }

  public byte[] array() {
    return bytes.clone();
  }

  public int length() {
    return bytes.length;
  }

  @Override
  public int compareTo(Bytes other) {
    return Arrays.compareUnsigned(bytes, other.bytes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bytes that && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }

  /** In hex. */
  @Override
  public String toString() {
    return HexFormat.of().formatHex(bytes);
  }
}
