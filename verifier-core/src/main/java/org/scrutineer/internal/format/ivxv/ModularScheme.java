package org.scrutineer.internal.format.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.input.Json;

/** The 2023 and 2024 variants: the squares modulo a safe prime. */
final class ModularScheme implements Scheme {
  static final String IDENTIFIER = "2b0601040197550201";
  private static final Padding PADDING = new Padding((byte) 0x01, (byte) 0x00);
  private static final String SEPARATOR = "\u001f";

  /** Votes repeat, so this many of the first plaintexts are kept. */
  private static final int REMEMBERED = 4096;

  private final ModularGroup group;

  private final int L;
  private final Map<BigInteger, BigInteger> plaintexts = new ConcurrentHashMap<>();

  ModularScheme(ModularGroup group) {
    this.group = group;

    this.L = FixedWidth.bytesFor(group.q());
  }

  @Override
  public Group group() {
    return group;
  }

  @Override
  public String identifier() {
    return IDENTIFIER;
  }

  @Override
  public byte[] element(Der der) {
    BigInteger value = der.integer();
    // Zero stands for any number out of range, as it is no member either.
    boolean inRange = value.signum() > 0 && value.compareTo(group.p()) < 0;
    return record(inRange ? value : BigInteger.ZERO);
  }

  @Override
  public Message message(Json message) {
    String text = message.string();
    if (!text.contains(SEPARATOR)) {
      byte[] padded = message.base64(L);
      return new Message(padded, encode(padded, message));
    }
    byte[] bare = text.getBytes(UTF_8);
    if (bare.length > L - Padding.LEAST_BYTES) {
      throw message.malformed("a text of " + bare.length + " bytes does not fit a plaintext");
    }
    return new Message(bare, encode(PADDING.around(bare, L), message));
  }

  /** Of m and p - m, the one that is a square. */
  private byte[] encode(byte[] padded, Json message) {
    var m = new BigInteger(1, padded);
    if (m.signum() == 0 || m.compareTo(group.q()) > 0) {
      throw message.malformed("the message is not a number from 1 to q");
    }
    BigInteger M = plaintexts.get(m);
    if (M == null) {
      M = group.isSquare(m) ? m : group.p().subtract(m);
      if (plaintexts.size() < REMEMBERED) {
        plaintexts.put(m, M);
      }
    }
    return record(M);
  }

  @Override
  public Optional<String> text(byte[] records, int row) {
    BigInteger M = FixedWidth.get(records, row, group.numberBytes());
    return PADDING.textIn(FixedWidth.of(L, M.min(group.p().subtract(M))));
  }

  @Override
  public Optional<String> choice(String text, Choices.Slates lists) {
    String[] parts = text.split(SEPARATOR, 3);
    return parts.length == 3 && lists.nameOf(parts[1], parts[0]).equals(Optional.of(parts[2]))
        ? Optional.of(parts[0])
        : Optional.empty();
  }

  private byte[] record(BigInteger value) {
    return FixedWidth.of(group.numberBytes(), value);
  }
}
