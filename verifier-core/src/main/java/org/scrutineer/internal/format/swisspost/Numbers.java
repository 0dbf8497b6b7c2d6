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
import org.scrutineer.internal.read.Fields;
import org.scrutineer.internal.read.Rules;
import org.scrutineer.internal.read.ScalarColumn;

/** The numbers of one file, as they go into the columns of one stage. */
public final class Numbers extends Fields {
  /** What a stage plans for elements and scalars. */
  static final List<Check> CHECKS = List.of(LENGTH, MEMBER, RANGE);

  private static final Rules RULES =
      new Rules(ENCODING, LENGTH, MEMBER, "not a member of the group", RANGE, "not below q");

  /** So many more short elements than long ones are read. Each costs the work of a long one. */
  private static final int MOST_SHORT_ELEMENTS = 5_000;

  private static final int SHORT_BITS = 1024;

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
    super(columns, file, Encoding.plain(group));
    this.residues = residues;
    this.exponents = exponents;
  }

  @Override
  public void addElement(ElementColumn column, Json number) {
    BigInteger value = residues.apply(number);
    surplusOfShort += value.bitLength() < SHORT_BITS ? 1 : -1;
    column.add(value);
  }

  @Override
  public void addScalar(ScalarColumn column, Json number) {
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
