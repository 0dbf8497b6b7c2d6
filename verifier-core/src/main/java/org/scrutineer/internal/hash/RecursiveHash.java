package org.scrutineer.internal.hash;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bouncycastle.util.BigIntegers;

/**
 * Hashes nested values so that no two have the same input: each is tagged with its type, and a list
 * is hashed by the digests of its items.
 *
 * @param zeroHasByte whether the integer 0 is written as one zero byte, and not as no bytes
 */
public record RecursiveHash(Supplier<MessageDigest> function, boolean zeroHasByte) {
  private static final byte BYTES = 0;
  private static final byte INTEGER = 1;
  private static final byte TEXT = 2;
  private static final byte LIST = 3;

  /** Stands in a list for a value whose digest is already known. */
  public static final class Hashed {
    private final byte[] digest;

    public Hashed(byte[] digest) {
      this.digest = digest.clone();
    }

    public byte[] digest() {
      return digest.clone();
    }
  }

  /** The digest of bytes, a non-negative integer, a string, a {@link Hashed} or a list of these. */
  public byte[] of(Object value) {
    if (value instanceof Hashed hashed) {
      return hashed.digest();
    }
    MessageDigest digest = function.get();
    Stream.of(inputOf(value)).forEach(digest::update);
    return digest.digest();
  }

  /** The tag, and then the value's bytes or the digests of its items. */
  private byte[][] inputOf(Object value) {
    if (value instanceof byte[] bytes) {
      return new byte[][] {{BYTES}, bytes};
    } else if (value instanceof String text) {
      return new byte[][] {{TEXT}, text.getBytes(StandardCharsets.UTF_8)};
    } else if (value instanceof Integer || value instanceof Long) {
      return inputOf(BigInteger.valueOf(((Number) value).longValue()));
    } else if (value instanceof BigInteger number && number.signum() >= 0) {
      boolean empty = number.signum() == 0 && !zeroHasByte;
      return new byte[][] {
        {INTEGER}, empty ? new byte[0] : BigIntegers.asUnsignedByteArray(number)
      };
    } else if (value instanceof List<?> items) {
      return Stream.concat(Stream.of(new byte[] {LIST}), items.stream().map(this::of))
          .toArray(byte[][]::new);
    }
    throw new IllegalArgumentException("cannot hash " + value);
  }

  /**
   * The digest of a list. The log is shown the input of each item whose digest is not given, and
   * then that of the list.
   *
   * @param names those of the items, as for {@link HashLog#note}
   */
  public byte[] of(List<?> items, HashLog log, String names) {
    if (!log.equals(HashLog.NONE)) {
      String[] each = names.split(", ", -1);
      for (int i = 0; i < Math.min(items.size(), each.length); i++) {
        Object item = items.get(i);
        if (!(item instanceof Hashed)) {
          log.note(each[i], item instanceof List ? "tag, item" : "tag, value", inputOf(item));
        }
      }
      log.note("list", "tag, " + names, inputOf(items));
    }
    return of(items);
  }

  /** The digest of the list of these items. */
  public byte[] ofList(Object... items) {
    return of(List.of(items));
  }

  /** For bytes that arrive as a stream: feed them to the result. */
  public MessageDigest startBytes() {
    return start(BYTES);
  }

  /** For a list that arrives as a stream: feed the result the digest of each item. */
  public MessageDigest startList() {
    return start(LIST);
  }

  private MessageDigest start(byte tag) {
    MessageDigest digest = function.get();
    digest.update(tag);
    return digest;
  }
}
