package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.RANGE;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.Rules;
import org.scrutineer.internal.read.ScalarColumn;

/** Says which members of one file go into which columns of one stage, in the file's spelling. */
public final class Numbers {
  /** What a stage plans for elements and scalars. */
  static final List<Check> CHECKS = List.of(LENGTH, MEMBER, RANGE);

  private static final Rules RULES =
      new Rules(ENCODING, LENGTH, MEMBER, "not a member of the group", RANGE, "not below q");

  /** So many more short elements than long ones are read. Each costs the work of a long one. */
  private static final int MOST_SHORT_ELEMENTS = 5_000;

  private static final int SHORT_BITS = 1024;

  public final Columns columns;
  final String file;
  private final Encoding encoding;
  private final Function<Json, BigInteger> residues;
  private final Function<Json, BigInteger> exponents;
  private long surplusOfShort;

  Numbers(Stage stage, String file, Group group, Spelling spelling) {
    this(new Columns(stage, RULES), file, group, spelling::read, spelling::read);
  }

  /** For a format that spells its arguments as a tally does, and its numbers in its own way. */
  public Numbers(
      Columns columns,
      String file,
      Group group,
      Function<Json, BigInteger> residues,
      Function<Json, BigInteger> exponents) {
    this.columns = columns;
    this.file = file;
    this.encoding = Encoding.plain(group);
    this.residues = residues;
    this.exponents = exponents;
  }

  /** The path has [#] in the place of the row. */
  ElementColumn elementsAt(String path) {
    return columns.elements(encoding, Origin.in(file, path));
  }

  ScalarColumn scalarsAt(String path) {
    return columns.scalars(encoding.group().scalars(), Origin.in(file, path));
  }

  ElementColumn element(Layout object, String key) {
    ElementColumn column = elementsAt(object.path(key));
    object.value(key, number -> addElement(column, number));
    return column;
  }

  public ElementColumn elements(Layout object, String key) {
    ElementColumn column = elementsAt(object.path(key) + "[#]");
    object.items(key, number -> addElement(column, number));
    return column;
  }

  public ScalarColumn scalar(Layout object, String key) {
    ScalarColumn column = scalarsAt(object.path(key));
    object.value(key, number -> addScalar(column, number));
    return column;
  }

  ScalarColumn scalars(Layout object, String key) {
    ScalarColumn column = scalarsAt(object.path(key) + "[#]");
    object.items(key, number -> addScalar(column, number));
    return column;
  }

  void addElement(ElementColumn column, Json number) {
    BigInteger value = residues.apply(number);
    surplusOfShort += value.bitLength() < SHORT_BITS ? 1 : -1;
    column.add(value);
  }

  void addScalar(ScalarColumn column, Json number) {
    column.add(exponents.apply(number));
  }

  /**
   * Refuses a file that has been read and is too cheap for its work. Plaintexts are short by
   * nature.
   */
  void limitShort(long plaintexts) {
    Limits.require(
        surplusOfShort - plaintexts, MOST_SHORT_ELEMENTS, file, "the surplus of short elements");
  }

  /** Records a wrong length or width. */
  void misfit(OptionalLong row, String message) {
    columns.misfit(new Fault(file, row, Optional.empty(), message));
  }

  static String wrongLength(String path, int found, int expected) {
    return path + ": expected " + Count.of(expected, "entry", "entries") + ", found " + found;
  }
}
