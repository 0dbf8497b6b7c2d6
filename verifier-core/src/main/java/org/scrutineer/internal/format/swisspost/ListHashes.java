package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.hash.RecursiveHash.Hashed;
import org.scrutineer.internal.input.Tape;

/** The recursive hash of long lists of elements, taken a chunk at a time. */
public final class ListHashes {

  private static final int ELEMENTS_AT_ONCE = 2048;

  private final RecursiveHash tree;
  private final Group group;
  private final int bytes;

  ListHashes(HashRule rule, Group group) {
    this(rule.tree(), group);
  }

  public ListHashes(RecursiveHash tree, Group group) {
    this.tree = tree;
    this.bytes = tree.startList().getDigestLength();
    this.group = group;
  }

  /**
   * The digest of the list of these items, among which there may be elements, vectors and lists of
   * ciphertexts.
   */
  public Hashed of(Object... items) {
    return new Hashed(tree.of(Stream.of(items).map(this::hashable).toList()));
  }

  public byte[] of(HashLog log, String names, Object[] items) {
    return tree.of(Stream.of(items).map(this::hashable).toList(), log, names);
  }

  /** For each row of the columns, the digest of what {@code shape} makes of its numbers. */
  Tape rows(List<ElementVector> columns, Function<List<BigInteger>, Object> shape) {
    return numberedRows(columns, (row, numbers) -> shape.apply(numbers));
  }

  /** The same, where the shape is also told which row it has. */
  Tape numberedRows(
      List<ElementVector> columns, BiFunction<Integer, List<BigInteger>, Object> shape) {

    int most = Math.max(1, ELEMENTS_AT_ONCE / columns.size());
    List<Range> chunks = Range.chunks(columns.get(0).size(), most);
    Tape digests = group.compute().spool().newTape(bytes);
    group.workers().stream(
        chunks.size(), i -> chunk(columns, chunks.get(i), shape), digests::append);
    return digests;
  }

  /** The digest of each ciphertext, as one flat list. */
  Tape rows(MultiCiphertexts ciphertexts) {
    return rows(ciphertexts.columns(), row -> row);
  }

  /** Each digest as a challenge. */
  ScalarVector challenges(Tape digests) {
    Scalars.Builder e = group.scalars().builder();
    for (int row = 0; row < digests.size(); row++) {
      e.add(group.scalars().reduce(new BigInteger(1, digests.read(row, row + 1))));
    }
    return e.build();
  }

  Hashed list(ElementVector vector) {
    return list(rows(List.of(vector), row -> row.get(0)));
  }

  /** The digest of the list of the items that have these digests. */
  Hashed list(Tape digests) {
    return list(digests, new Range(0, digests.size()));
  }

  /** The same for a list of m equal lists. */
  Hashed matrix(Tape digests, int m) {
    return of(Range.split(digests.size(), m).stream().map(row -> list(digests, row)).toArray());
  }

  private Hashed list(Tape digests, Range items) {
    MessageDigest list = tree.startList();
    for (Range chunk : Range.chunks(items.size(), ELEMENTS_AT_ONCE)) {
      list.update(digests.read(items.from() + chunk.from(), items.from() + chunk.to()));
    }
    return new Hashed(list.digest());
  }

  private byte[] chunk(
      List<ElementVector> columns,
      Range rows,
      BiFunction<Integer, List<BigInteger>, Object> shape) {
    List<byte[]> records = columns.stream().map(column -> column.records(rows)).toList();
    ByteBuffer digests = ByteBuffer.allocate(rows.size() * bytes);
    for (int row = 0; row < rows.size(); row++) {
      List<BigInteger> numbers = new ArrayList<>();
      for (byte[] column : records) {
        numbers.add(FixedWidth.get(column, row, group.recordBytes()));
      }
      digests.put(tree.of(shape.apply(rows.from() + row, numbers)));
    }
    return digests.array();
  }

  /** An element counts as the integer that its record spells, which for a residue is itself. */
  private Object hashable(Object item) {
    if (item instanceof Element element) {
      return new BigInteger(1, element.record());
    } else if (item instanceof Scalar scalar) {
      return scalar.value();
    } else if (item instanceof ElementVector vector) {
      return list(vector);
    } else if (item instanceof MultiCiphertexts ciphertexts) {
      return list(rows(ciphertexts));
    }
    return item;
  }

  /** Covers the group too, since the same numbers are another key in another group. */
  static String fingerprint(ElementVector key) {
    Group group = key.group();
    return hex(
        new ListHashes(HashRule.V1_5, group).of(group.p(), group.q(), group.generator(), key));
  }

  static String hex(Hashed hashed) {
    return HexFormat.of().formatHex(hashed.digest());
  }
}
