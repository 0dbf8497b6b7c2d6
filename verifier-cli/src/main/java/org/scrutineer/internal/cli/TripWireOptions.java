package org.scrutineer.internal.cli;

import static org.scrutineer.internal.format.tripwire.TripWireFormat.HONEST_SENDERS;
import static org.scrutineer.internal.format.tripwire.TripWireFormat.LEAD;
import static org.scrutineer.internal.format.tripwire.TripWireFormat.RISK;
import static org.scrutineer.internal.format.tripwire.TripWireFormat.requirePositive;
import static org.scrutineer.internal.format.tripwire.TripWireFormat.requireRisk;

import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Request;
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

  Request applyTo(Request base) {
    Request request = base;
    try {
      if (lead != null) {
        request = request.with(LEAD, requirePositive("--lead", lead));
      }
      if (honestSenders != null) {
        request = request.with(HONEST_SENDERS, requirePositive("--honest-senders", honestSenders));
      }
      return risk == null ? request : request.with(RISK, requireRisk("--risk", risk));
    } catch (IllegalArgumentException e) {
      throw new Unverifiable("wrong usage", e);
    }
  }
}
