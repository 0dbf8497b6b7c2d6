package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.input.Json;

/** The one spelling of elements and scalars, in files and in hashes alike. */
public final class Codec {
  public static final int SCALAR_BYTES = 32;

  private static final byte EVEN = 2;
  private static final byte ODD = 3;
  private static final byte[] INFINITY = FixedWidth.repeat(new byte[] {(byte) 0xff}, 33);
  private static final int CELLS_AT_ONCE = 8192;

  private Codec() {}

  static int elementBytes(Group group) {
    return group instanceof CurveGroup ? INFINITY.length : group.numberBytes();
  }

  public static byte[] bytes(Element element) {
    return encode(element.group(), element.record(), 0);
  }

  public static byte[] bytes(Scalar scalar) {
    return FixedWidth.of(SCALAR_BYTES, scalar.value());
  }

  /** Hands over the encodings in each row of these columns, which are of one length. */
  public static void forEachRow(List<ElementVector> columns, Consumer<List<byte[]>> action) {
    Group group = columns.get(0).group();
    int atOnce = Math.max(1, CELLS_AT_ONCE / columns.size());
    for (Range rows : Range.chunks(columns.get(0).size(), atOnce)) {
      List<byte[]> records = columns.stream().map(column -> column.records(rows)).toList();
      for (int row = 0; row < rows.size(); row++) {
        int at = row * group.recordBytes();
        action.accept(records.stream().map(column -> encode(group, column, at)).toList());
      }
    }
  }

  /** The columns in the order of a row in a file: each pad, then its data. */
  public static List<ElementVector> interleaved(Ciphertexts rows) {
    return IntStream.range(0, 2 * rows.width())
        .mapToObj(j -> (j % 2 == 0 ? rows.a() : rows.b()).get(j / 2))
        .toList();
  }

  private static byte[] encode(Group group, byte[] records, int at) {
    int width = group.numberBytes();
    if (!(group instanceof CurveGroup)) {
      return Arrays.copyOfRange(records, at, at + width);
    } else if (FixedWidth.isZero(records, at, 2 * width)) {
      return INFINITY.clone();
    }
    byte[] point = new byte[1 + width];
    point[0] = (records[at + 2 * width - 1] & 1) == 0 ? EVEN : ODD;
    System.arraycopy(records, at, point, 1, width);
    return point;
  }

  /** The bytes of something that is spelled as an element. It may still be no member. */
  static byte[] element(Group group, Json json) {
    byte[] bytes = json.base64(elementBytes(group));
    if (!isWellSpelled(group, bytes)) {
      throw json.malformed("a point must start with the byte 02 or 03");
    }
    return bytes;
  }

  static boolean isWellSpelled(Group group, byte[] element) {
    return !(group instanceof CurveGroup)
        || element[0] == EVEN
        || element[0] == ODD
        || Arrays.equals(element, INFINITY);
  }

  static Candidates candidates(Group group) {
    return group instanceof CurveGroup curve ? curve.compressedCandidates() : group.candidates();
  }

  /** Adds a well-spelled element. */
  static void add(Group group, Candidates column, byte[] element) {
    if (!(group instanceof CurveGroup)) {
      column.add(element, 0);
    } else if (Arrays.equals(element, INFINITY)) {
      column.addIdentity();
    } else {
      column.addCompressed(element[0] == ODD, element, 1);
    }
  }

  static Scalar scalar(Group group, Json json) {
    return group
        .scalars()
        .decode(new BigInteger(1, json.base64(SCALAR_BYTES)))
        .orElseThrow(() -> new Rejection(RANGE, Faults.at(json, "the scalar is not below q")));
  }
}
