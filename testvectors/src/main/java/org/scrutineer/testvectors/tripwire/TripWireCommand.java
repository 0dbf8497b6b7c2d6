package org.scrutineer.testvectors.tripwire;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.scrutineer.testvectors.ProverOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code provers tripwire}. */
@Command(
    name = "tripwire",
    description = "Runs a trip-wire mix net and writes its board.",
    showDefaultValues = true)
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class TripWireCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

  @Option(names = "--suite", description = "mlkem768, mlkem1024, frodo976 or frodo1344.")
  private String suite = "mlkem768";

  @Option(names = "--senders")
  private int senders = 10;

  @Option(names = "--auditors")
  private int auditors = 2;

  @Option(names = "--trip-wires", description = "For each auditor.")
  private int tripWires = 10;

  @Option(names = "--mixers")
  private int mixers = 2;

  @Option(
      names = "--cheat",
      paramLabel = "NAME[:PARTY]",
      description = "Such as drops-trip-wire:mixer-1. By default the last party that can.")
  private List<String> cheats = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Election election;
    try {
      election = new Election(suite, senders, auditors, tripWires, mixers);
      for (String words : cheats) {
        String[] parts = words.split(":", 2);
        Cheat cheat = named(parts[0]);
        List<String> able = election.able(cheat);
        election.with(cheat, parts.length > 1 ? parts[1] : able.get(able.size() - 1));
      }
    } catch (IllegalArgumentException e) {
      throw common.refusal(String.valueOf(e.getMessage()));
    }
    election.writeTo(Files.createDirectories(common.out()), common.seed());
    return 0;
  }

  private static Cheat named(String word) {
    List<String> words = Stream.of(Cheat.values()).map(Cheat::word).toList();
    return Stream.of(Cheat.values())
        .filter(cheat -> cheat.word().equals(word))
        .findFirst()
        .orElseThrow(
            () -> new IllegalArgumentException("the cheats are " + String.join(", ", words)));
  }
}
