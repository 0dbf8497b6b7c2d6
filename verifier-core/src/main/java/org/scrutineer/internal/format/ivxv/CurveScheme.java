package org.scrutineer.internal.format.ivxv;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.input.Json;

/** The 2025 variant: the points of P-384. */
record CurveScheme(Group group) implements Scheme {
  static final String CURVE = "P-384";

  static final String IDENTIFIER = "2b06010401868d1f01";
  private static final Padding PADDING = new Padding((byte) 0x1f, (byte) 0xfe);
  private static final byte UNCOMPRESSED = 0x04;

  /** The low bits of x, which an encoder varies until it meets a point. */
  private static final int FREE_BITS = 10;

  @Override
  public String identifier() {
    return IDENTIFIER;
  }

  @Override
  public byte[] element(Der der) {
    byte[] point = der.content(Der.OCTET_STRING);
    if (point.length != 1 + group.recordBytes() || point[0] != UNCOMPRESSED) {
      throw der.malformed("a point is not 04 followed by x and y in 48 bytes each");
    }
    return Arrays.copyOfRange(point, 1, point.length);
  }

  @Override
  public Message message(Json message) {
    Der der = Der.of(message.base64(), message::malformed);
    byte[] M = element(der);
    der.end();
    return new Message(ByteBuffer.allocate(1 + M.length).put(UNCOMPRESSED).put(M).array(), M);
  }

  @Override
  public Optional<String> text(byte[] records, int row) {
    BigInteger x = FixedWidth.get(records, 2 * row, group.numberBytes());
    return PADDING.textIn(FixedWidth.of(group.numberBytes(), x.shiftRight(FREE_BITS)));
  }

  @Override
  public Optional<String> choice(String text, Choices.Slates lists) {
    return Optional.of(text).filter(lists.numbers()::contains);
  }
}
