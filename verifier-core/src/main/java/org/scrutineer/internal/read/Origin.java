package org.scrutineer.internal.read;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.input.Json;

/** Says where the rows of a column came from. */
@FunctionalInterface
public interface Origin {
  /** A finding on one row, or on the whole column. */
  Fault fault(OptionalLong row, String problem);

  /**
   * A place in a JSON file, such as {@code $.rows[#].pad}, in which {@code [#]} stands for the row.
   * Without one, the column is a single value.
   */
  static Origin in(String file, String place) {
    return (row, problem) ->
        row.isPresent() && place.contains("#")
            ? new Fault(
                file, row.getAsLong(), place.replace("#", "" + row.getAsLong()) + ": " + problem)
            : new Fault(file, place.replace("[#]", "") + ": " + problem);
  }

  /** A value that stands alone. */
  static Origin of(Json value) {
    return (row, problem) -> Fault.at(value, problem);
  }

  /** A column whose rows lie in many places, and which has no length of its own to be wrong. */
  static Origin byRow(BiFunction<Integer, String, Fault> place) {
    return (row, problem) -> place.apply((int) row.orElseThrow(), problem);
  }

  default Fault fault(int row, String problem) {
    return fault(OptionalLong.of(row), problem);
  }

  /** A column that has a name and no path, as in a binary file. */
  static Origin named(String file, String name) {
    return (row, problem) -> new Fault(file, row, Optional.empty(), name + " is " + problem);
  }

  /** The same rows, one member further down. */
  default Origin part(String name) {
    return (row, problem) -> fault(row, "its " + name + " is " + problem);
  }
}
