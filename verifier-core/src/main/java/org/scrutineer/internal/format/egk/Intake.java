package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.algebra.Admission;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;

/** Gathers the elements of a stage in columns, so that they share one membership test. */
final class Intake {
  /** Says where a row of a column came from. */
  @FunctionalInterface
  interface Origin {
    Fault fault(int row, String problem);

    /** For a place in which {@code #} stands for the row. */
    static Origin in(InputFile file, String place) {
      return (row, problem) ->
          new Fault(file.name(), row, place.replace("#", String.valueOf(row)) + ": " + problem);
    }

    /** For a value that stands alone. */
    static Origin of(Json value) {
      return (row, problem) -> Faults.at(value, problem);
    }

    /** For the same rows, one member further down. */
    default Origin part(String name) {
      return (row, problem) -> fault(row, "its " + name + " is " + problem);
    }
  }

  /** Values that become elements when the intake has admitted them. */
  final class Column {
    private final int index = columns.size();
    private final Candidates candidates = Codec.candidates(group);
    private final Origin origin;

    private Column(Origin origin) {
      this.origin = origin;
    }

    void add(Json element) {
      add(Codec.element(group, element));
    }

    /** The caller has checked the spelling. */
    void add(byte[] element) {
      Codec.add(group, candidates, element);
    }

    int size() {
      return candidates.size();
    }

    ElementVector elements() {
      return members.get(index);
    }

    Element only() {
      return elements().get(0);
    }
  }

  /** A column of ciphertexts. */
  record Pair(Column pad, Column data) {
    void add(Json ciphertext) {
      pad.add(ciphertext.get("pad"));
      data.add(ciphertext.get("data"));
    }
  }

  private final Group group;
  private final List<Column> columns = new ArrayList<>();
  private List<ElementVector> members = List.of();

  Intake(Group group) {
    this.group = group;
  }

  Group group() {
    return group;
  }

  Column column(Origin origin) {
    var column = new Column(origin);
    columns.add(column);
    return column;
  }

  Column single(Json element) {
    Column column = column(Origin.of(element));
    column.add(element);
    return column;
  }

  Pair pair(Origin origin) {
    return new Pair(column(origin.part("pad")), column(origin.part("data")));
  }

  /** Tests all that has been gathered. Each stranger is a finding; success passes nothing. */
  boolean admit(Stage stage) {
    Admission admission = group.admit(columns.stream().map(column -> column.candidates).toList());
    if (admission.allMembers()) {
      members = admission.columns();
      return true;
    }
    admission
        .first(Stage.LISTED + 1, (j, row) -> columns.get(j).origin.fault(row, "not in the group"))
        .forEach(fault -> stage.fail(MEMBER, fault));
    return false;
  }
}
