package org.scrutineer.internal.hash;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.function.Supplier;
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
    } else if (value instanceof byte[] bytes) {
      return startBytes().digest(bytes);
    } else if (value instanceof String text) {
      return start(TEXT).digest(text.getBytes(StandardCharsets.UTF_8));
    } else if (value instanceof Integer || value instanceof Long) {
      return of(BigInteger.valueOf(((Number) value).longValue()));
    } else if (value instanceof BigInteger number && number.signum() >= 0) {
      boolean empty = number.signum() == 0 && !zeroHasByte;
      return start(INTEGER).digest(empty ? new byte[0] : BigIntegers.asUnsignedByteArray(number));
    } else if (value instanceof List<?> items) {
      MessageDigest list = startList();
      items.forEach(item -> list.update(of(item)));
      return list.digest();
    }
    throw new IllegalArgumentException("cannot hash " + value);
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
