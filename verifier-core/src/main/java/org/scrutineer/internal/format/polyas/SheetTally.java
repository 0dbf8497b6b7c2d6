package org.scrutineer.internal.format.polyas;

import static org.scrutineer.internal.format.polyas.PolyasFormat.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Totals;

/** The count of the messages. No board states one. */
record SheetTally(Registry registry, List<PacketDecryptions.Messages> packets) {
  /**
   * The bits of a flag that keep a sheet from counting: marked invalid, abstained, and too long.
   */
  private static final int NOT_COUNTED = 7;

  /** One sheet of a message. It has votes only if it counts. */
  private record Marked(Sheet sheet, Optional<int[]> votes) {}

  List<Totals> totals() {
    Map<String, Totals.Builder> builders = new LinkedHashMap<>();
    Map<String, long[]> sums = new HashMap<>();
    registry.sheets.forEach(
        (id, sheet) -> {
          builders.put(id, new Totals.Builder(id, Sentence.verbatim(sheet.title())));
          sums.put(id, new long[sheet.choices().size()]);
        });
    marked()
        .forEach(
            marked -> {
              Totals.Builder totals = Objects.requireNonNull(builders.get(marked.sheet.id()));
              long[] sum = Objects.requireNonNull(sums.get(marked.sheet.id()));
              marked.votes.ifPresentOrElse(
                  votes -> {
                    Arrays.setAll(sum, i -> sum[i] + votes[i]);
                    totals.blank(IntStream.of(votes).sum() == 0 ? 1 : 0);
                  },
                  () -> totals.invalid(1));
            });
    return registry.sheets.values().stream()
        .map(
            sheet ->
                withLines(
                    sheet,
                    Objects.requireNonNull(builders.get(sheet.id())),
                    Objects.requireNonNull(sums.get(sheet.id()))))
        .toList();
  }

  private static Totals withLines(Sheet sheet, Totals.Builder totals, long[] votes) {
    int i = 0;
    for (Sheet.Slate list : sheet.lists()) {
      Sheet.Choice own = list.choices().get(0);
      totals.add(own.id(), say("listVotes", own.name()), Optional.empty(), votes[i++]);
      for (Sheet.Choice candidate : list.choices().subList(1, list.choices().size())) {
        totals.add(
            candidate.id(),
            Sentence.verbatim(candidate.name()),
            Optional.of(own.name()),
            votes[i++]);
      }
    }
    return totals.build();
  }

  /** For each sheet, how many messages have it. */
  Map<String, Long> cast() {
    Map<String, Long> cast = new LinkedHashMap<>();
    registry.sheets.keySet().forEach(id -> cast.put(id, 0L));
    packets.forEach(
        packet ->
            registry
                .sheetsOf(packet.label())
                .forEach(
                    sheet -> cast.merge(sheet.id(), (long) packet.messages().size(), Long::sum)));
    return cast;
  }

  void offer(Consumer<Map<String, Object>> sink) {
    marked()
        .forEach(
            marked -> {
              List<Sheet.Choice> choices = marked.sheet.choices();
              int[] votes = marked.votes.orElse(new int[0]);
              sink.accept(
                  Named.of(
                      "sheet",
                      marked.sheet.id(),
                      "kind",
                      marked.votes.isPresent() ? "valid" : "invalid",
                      "choices",
                      IntStream.range(0, votes.length)
                          .filter(i -> votes[i] > 0)
                          .mapToObj(
                              i ->
                                  Named.of(
                                      "option",
                                      choices.get(i).id(),
                                      "name",
                                      choices.get(i).name(),
                                      "votes",
                                      votes[i]))
                          .toList()));
            });
  }

  private Stream<Marked> marked() {
    return packets.stream()
        .flatMap(
            packet ->
                packet.messages().stream()
                    .flatMap(
                        hex ->
                            cut(registry.sheetsOf(packet.label()), HexFormat.of().parseHex(hex))));
  }

  /** No sheet of a malformed message counts. */
  private Stream<Marked> cut(List<Sheet> sheets, byte[] message) {
    Stream<Marked> malformed = sheets.stream().map(sheet -> new Marked(sheet, Optional.empty()));
    if (message.length != sheets.stream().mapToLong(Sheet::size).sum()) {
      return malformed;
    }
    List<Marked> marked = new ArrayList<>();
    int at = 0;
    for (Sheet sheet : sheets) {
      int flag = message[at] & 0xff;
      Optional<int[]> votes = sheet.votesIn(Arrays.copyOfRange(message, at + 1, at + sheet.size()));
      if (votes.isEmpty() || (flag > 1 && !registry.hasPseudonyms)) {
        return malformed;
      }
      marked.add(
          new Marked(sheet, votes.filter(all -> (flag & NOT_COUNTED) == 0 && sheet.permits(all))));
      at += sheet.size();
    }
    return marked.stream();
  }
}
