package org.scrutineer.internal.cli;

import org.jspecify.annotations.Nullable;
import org.scrutineer.Options;
import picocli.CommandLine.Option;

/** The options that choose the bound of a trip-wire board. */
final class TripWireOptions {
  @Option(
      names = "--lead",
      paramLabel = "M",
      description = "Trip wires: bound the chance that a lead of M votes was overturned.")
  private @Nullable Integer lead;

  @Option(
      names = "--honest-senders",
      paramLabel = "N",
      description = "Trip wires: at most N senders are honest. By default all may be.")
  private @Nullable Integer honestSenders;

  @Option(
      names = "--risk",
      paramLabel = "R",
      description = "Trip wires: a bound above R, such as 0.01, is inconclusive.")
  private @Nullable Double risk;

  Given applyTo(Given given) {
    return given
        .apply("--lead", lead, Options::withLead)
        .apply("--honest-senders", honestSenders, Options::withHonestSenders)
        .apply("--risk", risk, Options::withRisk);
  }
}
