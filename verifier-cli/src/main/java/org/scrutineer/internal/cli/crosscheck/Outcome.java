package org.scrutineer.internal.cli.crosscheck;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.Verdict;

/**
 * How another verifier fared on one vector.
 *
 * @param exit its exit status, unless it was not run or did not end in time
 * @param output the end of what it printed
 */
record Outcome(Vector vector, Kind kind, OptionalInt exit, String output) {
  /** Worst first. */
  enum Kind {
    FALSE_ACCEPT("False accepts"),
    UNPROVEN_ACCEPT("Accepts of what is not established"),
    FALSE_REJECT("False rejects"),
    OTHER_VERDICT("Other verdicts"),
    NO_VERDICT("Crashes and time-outs"),
    SKIPPED(
        "Skipped: past a limit, in need of {options}, or without one {protinfo} and one {nizkp}"),
    AGREES("Agreements");

    final String heading;

    Kind(String heading) {
      this.heading = heading;
    }
  }

  static Outcome skipped(Vector vector) {
    return new Outcome(vector, Kind.SKIPPED, OptionalInt.empty(), "");
  }

  boolean acceptsRightly() {
    return kind == Kind.AGREES && vector.verdict() == Verdict.VALID;
  }

  String summary() {
    return Words.of(vector.verdict())
        + ", but "
        + (exit.isPresent() ? "exit " + exit.getAsInt() : "timed out");
  }

  /** What a reader needs to know of a disagreement, safe to print. */
  List<String> details() {
    List<String> lines = new ArrayList<>(List.of(vector.description()));
    if (!vector.check().isEmpty()) {
      lines.add(vector.check() + " must fail: " + vector.spec());
    }
    output.lines().forEach(line -> lines.add("> " + line));
    return lines.stream().map(PlainText::of).toList();
  }

  boolean disagrees() {
    return kind != Kind.AGREES && kind != Kind.SKIPPED;
  }
}
