package org.scrutineer.internal.format.polyas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.input.Json;

/** A point as it is written, in lower-case hex. It may still be off the curve. */
public record Point(String hex) implements Comparable<Point> {
  static final Point IDENTITY = new Point("00");

  private static final int BYTES = 33;

  static Point of(Json json) {
    byte[] bytes = json.hex();
    boolean compressed = bytes.length == BYTES && (bytes[0] == 2 || bytes[0] == 3);
    if (!compressed && !Arrays.equals(bytes, new byte[1])) {
      throw json.malformed("expected 02 or 03 and 32 bytes, or 00");
    }
    return new Point(HexFormat.of().formatHex(bytes));
  }

  static List<Point> allOf(Json list) {
    return list.each(Point::of);
  }

  /** The written forms of computed points. */
  public static List<Point> allOf(CurveGroup curve, ElementVector points) {
    List<Point> written = new ArrayList<>();
    encoding(curve)
        .forEachRow(
            List.of(points),
            row ->
                written.add(
                    row.get(0)[0] == 0
                        ? IDENTITY
                        : new Point(HexFormat.of().formatHex(row.get(0)))));
    return written;
  }

  /** At a fixed width, where the identity is all zeros. */
  static Encoding encoding(CurveGroup curve) {
    return Encoding.compressed(curve, (byte) 0);
  }

  /** With an order, a hash table stays fast even if the points were chosen to collide. */
  @Override
  public int compareTo(Point other) {
    return hex.compareTo(other.hex);
  }

  /** As it enters a hash. */
  public byte[] bytes() {
    return HexFormat.of().parseHex(hex);
  }

  public static List<byte[]> bytes(List<Point> points) {
    return points.stream().map(Point::bytes).toList();
  }

  byte[] padded() {
    return Arrays.copyOf(bytes(), BYTES);
  }
}
