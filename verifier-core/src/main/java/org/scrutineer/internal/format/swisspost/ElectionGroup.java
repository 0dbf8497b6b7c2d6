package org.scrutineer.internal.format.swisspost;

import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Xml;

/** An {@code electionGroupBallot} of the configuration. */
record ElectionGroup(String id, String domain, int position, List<SeatElection> elections)
    implements Matter {
  static ElectionGroup read(Xml group, ConfigurationReading reading) {
    List<SeatElection> elections =
        Matter.inOrder(
                group.all("electionInformation"),
                information -> information.get("election").get("electionPosition"))
            .map(information -> new SeatElection(information, reading))
            .toList();
    return new ElectionGroup(
        group.get("electionGroupIdentification").text(),
        group.get("domainOfInfluence").text(),
        group.get("electionGroupPosition").integer(),
        elections);
  }

  @Override
  public Stream<Entry> entries() {
    return elections.stream()
        .flatMap(election -> election.choices.stream())
        .map(SeatElection.Choice::entry);
  }
}
