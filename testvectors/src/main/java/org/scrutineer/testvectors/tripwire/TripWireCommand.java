package org.scrutineer.testvectors.tripwire;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code provers tripwire}. */
@Command(
    name = "tripwire",
    description = "Runs a trip-wire mix net and writes its board.",
    showDefaultValues = true)
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class TripWireCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "OUT", description = "The folder to fill.")
  private Path out;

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

  @Option(names = "--seed")
  private String seed = TripWireCases.SEED;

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
      throw new ParameterException(spec.commandLine(), String.valueOf(e.getMessage()));
    }
    election.writeTo(Files.createDirectories(out), seed);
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
