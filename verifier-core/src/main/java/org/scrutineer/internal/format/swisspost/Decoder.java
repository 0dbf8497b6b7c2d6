package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.RANGE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.algebra.Admission;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Json;

/**
 * Takes the numbers that one file has for one stage into the spool. A list is handed out only if it
 * has the right length and holds only members, or only scalars.
 */
final class Decoder {
  /** What a stage plans for a decoder of elements and scalars. */
  static final List<Check> CHECKS = List.of(LENGTH, MEMBER, RANGE);

  private final Stage stage;
  private final String file;
  private final ModularGroup group;
  private final Spelling spelling;
  private final List<Elements> columns = new ArrayList<>();
  private boolean faultless = true;
  private boolean complete = true;

  Decoder(Stage stage, String file, ModularGroup group, Spelling spelling) {
    this.stage = stage;
    this.file = file;
    this.group = group;
    this.spelling = spelling;
  }

  Elements element(Layout object, String key) {
    var column = new Elements(object.path(key));
    object.value(key, column::add);
    return column;
  }

  Elements elements(Layout object, String key) {
    var column = new Elements(object.path(key) + "[]");
    object.items(key, column::add);
    return column;
  }

  Exponents scalar(Layout object, String key) {
    var column = new Exponents(object.path(key));
    object.value(key, column::add);
    return column;
  }

  Exponents scalars(Layout object, String key) {
    var column = new Exponents(object.path(key) + "[]");
    object.items(key, column::add);
    return column;
  }

  /**
   * Tests the membership of every element. Call it once, when the whole file has been read. It
   * passes no check, as a stage may have more files.
   */
  void admit() {
    Admission admission = group.admit(columns.stream().map(c -> c.candidates).toList());
    for (int i = 0; i < columns.size(); i++) {
      Elements column = columns.get(i);
      BitSet strangers = admission.nonMembers(i);
      strangers.stream()
          .limit(Stage.LISTED + 1)
          .forEach(row -> column.fail(MEMBER, row, "not a member of the group"));
      if (admission.allMembers()) {
        column.members = admission.columns().get(i);
      } else if (strangers.isEmpty()) {
        strangers.set(0, column.size());
        column.members = admission.select(i, strangers);
      }
    }
  }

  /** Whether nothing that was decoded has failed a check. */
  boolean faultless() {
    return faultless;
  }

  /** Notes that some numbers of the file were left undecoded, after a fault. */
  void passOver() {
    complete = false;
  }

  /** Whether the checks on single numbers have seen every one. */
  boolean complete() {
    return complete;
  }

  /** Records a wrong length or width. */
  void misfit(OptionalLong row, String message) {
    fail(LENGTH, row, message);
  }

  private void fail(Check check, OptionalLong row, String message) {
    faultless = false;
    stage.fail(check, new Fault(file, row, Optional.empty(), message));
  }

  /** Numbers of one kind, of which the file has one in each row of some list. */
  abstract class Column {
    /** With [] in the place of the row. */
    private final String path;

    boolean sound = true;

    Column(String path) {
      this.path = path;
    }

    abstract void add(Json number);

    abstract int size();

    final void requireSize(int size) {
      if (size() != size) {
        sound = false;
        misfit(OptionalLong.empty(), wrongLength(path.replace("[]", ""), size(), size));
      }
    }

    final void fail(Check check, int row, String problem) {
      sound = false;
      Decoder.this.fail(
          check,
          path.contains("[]") ? OptionalLong.of(row) : OptionalLong.empty(),
          path.replace("[]", "[" + row + "]") + ": " + problem);
    }
  }

  static String wrongLength(String path, int found, int expected) {
    return path + ": expected " + Count.of(expected, "entry", "entries") + ", found " + found;
  }

  /** A column of group elements. */
  final class Elements extends Column {
    private final Candidates candidates = group.candidates();
    private @Nullable ElementVector members;

    Elements(String path) {
      super(path);
      columns.add(this);
    }

    @Override
    void add(Json number) {
      candidates.add(spelling.read(number));
    }

    @Override
    int size() {
      return candidates.size();
    }

    ElementVector all() {
      return Optional.ofNullable(members).filter(vector -> sound).orElseThrow();
    }

    Element only() {
      return all().get(0);
    }
  }

  /** A column of scalars. */
  final class Exponents extends Column {
    private final Scalars.Builder values = group.scalars().builder();

    Exponents(String path) {
      super(path);
    }

    @Override
    void add(Json number) {
      if (!values.tryAdd(spelling.read(number))) {
        fail(RANGE, size(), "not below q");
        values.add(group.scalars().of(0)); // Keeps the later rows in their places.
      }
    }

    @Override
    int size() {
      return values.size();
    }

    ScalarVector all() {
      return Optional.of(values.build()).filter(vector -> sound).orElseThrow();
    }

    Scalar only() {
      return all().get(0);
    }
  }
}
