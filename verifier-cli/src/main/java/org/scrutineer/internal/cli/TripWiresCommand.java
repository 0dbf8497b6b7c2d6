package org.scrutineer.internal.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.tripwire.Bound;
import org.scrutineer.internal.format.tripwire.TripWireFormat;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Unverifiable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code scrutineer tripwires}. */
@Command(
    name = "tripwires",
    description = "Says how many trip wires each auditor of a trip-wire mix net needs.",
    sortOptions = false)
final class TripWiresCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  @Option(
      names = "--voters",
      required = true,
      paramLabel = "N",
      description = "The most ballots that can be cast.")
  private int voters;

  @Option(
      names = "--lead",
      required = true,
      paramLabel = "M",
      description = "The smallest lead, in votes, that must be safe.")
  private int lead;

  @Option(
      names = "--risk",
      required = true,
      paramLabel = "R",
      description = "The accepted chance that overturning it goes unnoticed, such as 0.01.")
  private double risk;

  @Override
  public Integer call() {
    try {
      TripWireFormat.requirePositive("--voters", voters);
      TripWireFormat.requirePositive("--lead", lead);
      TripWireFormat.requireRisk("--risk", risk);
    } catch (IllegalArgumentException e) {
      throw new Unverifiable("wrong usage", e);
    }
    if (lead > voters) {
      throw new Unverifiable("wrong usage: --lead cannot be above --voters");
    }
    int k = Bound.tolerated(lead);
    int w =
        Bound.tripWiresFor(voters, k, risk)
            .orElseThrow(
                () ->
                    new Unverifiable(
                        "no board can hold enough trip wires: allow a larger lead or risk"));
    PrintWriter out = spec.commandLine().getOut();
    out.print(w + (w == 1 ? " trip wire" : " trip wires") + " per auditor\n");
    out.print(
        "Overturning a lead of "
            + Count.of(lead, "vote")
            + " takes "
            + Count.of(k + 1L, "changed ballot")
            + " of "
            + Count.of(voters, "voter")
            + ", and passes with probability at most δ_"
            + k
            + " = "
            + Bound.text(new Bound(voters, w).delta(k))
            + ".\n");
    if ((long) voters + w > Limits.ROWS) {
      out.print(
          "Scrutineer reads lists of at most " + Count.of(Limits.ROWS, "entry", "entries") + ".\n");
    }
    out.flush();
    return 0;
  }
}
