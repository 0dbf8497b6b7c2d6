package org.scrutineer.internal.format.polyas;

import static org.scrutineer.internal.format.polyas.PolyasCheck.INPUT;
import static org.scrutineer.internal.format.polyas.PolyasCheck.PACKET;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;

/** Some rows of one label, which are shuffled among themselves. */
record Packet(String label, List<Row> rows) {
  static final List<Check> CHECKS = Lists.join(BulletinBoard.CHECKS, List.of(INPUT, PACKET));

  static Packet of(Json json) {
    return new Packet(json.get("publicLabel").string(), Row.allOf(json.get("ciphertexts")));
  }

  /**
   * Reads the input packets, and gives them if they are the good rows of the box in packets of the
   * right sizes.
   */
  static Optional<List<Packet>> verifyInput(
      OpenedElection election, Map<String, List<Row>> good, Stage stage) {
    List<Packet> packets = new ArrayList<>();
    if (election.read(BulletinBoard.INPUT, stage, json -> packets.add(of(json))).isEmpty()) {
      return Optional.empty();
    }
    BulletinBoard.CHECKS.forEach(stage::finish);
    String file = election.fileOf(BulletinBoard.INPUT);
    Map<String, List<Packet>> byLabel =
        packets.stream()
            .collect(Collectors.groupingBy(Packet::label, LinkedHashMap::new, Collectors.toList()));
    for (String label :
        Stream.concat(good.keySet().stream(), byLabel.keySet().stream()).distinct().toList()) {
      List<Row> rows =
          byLabel.getOrDefault(label, List.of()).stream()
              .flatMap(own -> own.rows.stream())
              .toList();
      if (!rows.equals(good.getOrDefault(label, List.of()))) {
        String problem =
            "the rows of the label " + Quote.of(label) + " are not its good entries, in order";
        stage.fail(INPUT, file, problem);
      }
    }
    int most = election.registry().packetSize;
    for (int k = 0; k < packets.size(); k++) {
      int size = packets.get(k).rows.size();
      int least =
          byLabel.getOrDefault(packets.get(k).label, List.of()).size() > 1
              ? Math.max(1, most / 2)
              : 1;
      if (size < least || size > most) {
        stage.fail(
            PACKET,
            file,
            "packet "
                + k
                + " has "
                + Count.of(size, "row")
                + ", where there must be "
                + least
                + " to "
                + most);
      }
    }
    stage.finish(INPUT, PACKET);
    return Optional.of(packets).filter(any -> stage.passed());
  }

  /** Only an inspection can get this far without, as it has not judged the flags. */
  boolean isRectangular() {
    return width() > 0 && rows.stream().allMatch(row -> row.width() == width());
  }

  int width() {
    return rows.get(0).width();
  }

  /** As it enters a hash, row by row. */
  List<byte[]> bytes() {
    return rows.stream().flatMap(row -> Point.bytes(row.points()).stream()).toList();
  }
}
