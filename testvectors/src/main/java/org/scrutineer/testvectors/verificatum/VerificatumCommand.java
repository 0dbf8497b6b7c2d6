package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code provers verificatum}. */
@Command(
    name = "verificatum",
    description = "Writes protInfo.xml and a proof directory.",
    showDefaultValues = true,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class VerificatumCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "OUT", description = "The folder to write to.")
  private Path out;

  @Option(names = "--ballots", defaultValue = "100")
  private int ballots;

  @Option(
      names = "--group",
      defaultValue = "P-256",
      description = "A curve, modp2048, modp3072, modp4096, modp2048q256, or comment::hex.")
  private String group;

  @Option(names = "--type", defaultValue = "mixing", description = "Or shuffling or decryption.")
  private String type;

  @Option(names = "--parties", defaultValue = "1")
  private int parties;

  @Option(names = "--threshold", defaultValue = "1")
  private int threshold;

  @Option(names = "--width", defaultValue = "1")
  private int width;

  @Option(names = "--key-width", defaultValue = "1")
  private int keyWidth;

  @Option(names = "--precompute", paramLabel = "ROWS", description = "At least the ballots.")
  private @Nullable Integer precomputed;

  @Option(names = "--inactive", split = ",", paramLabel = "PARTY")
  private Integer[] inactive = {};

  @Option(names = "--skipped", split = ",", paramLabel = "PARTY")
  private Integer[] skipped = {};

  @Option(
      names = "--cheat",
      defaultValue = "none",
      paramLabel = "NAME",
      completionCandidates = CheatWords.class,
      description = "${COMPLETION-CANDIDATES}.")
  private String cheat;

  @Option(names = "--cheater", defaultValue = "1", paramLabel = "PARTY")
  private int cheater;

  @Option(names = "--row", defaultValue = "0", description = "Where to cheat.")
  private int row;

  @Option(names = "--seed", defaultValue = "verificatum")
  private String seed;

  static final class CheatWords implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Cheat.values()).map(Cheat::word).iterator();
    }
  }

  @Override
  public Integer call() throws IOException {
    require(ballots >= 1 && width >= 1 && keyWidth >= 1, "Sizes must be at least 1.");
    require(1 <= threshold && threshold <= parties, "--threshold must be from 1 to --parties.");
    require(1 <= cheater && cheater <= parties, "--cheater must be from 1 to --parties.");
    require(0 <= row && row < ballots, "--row must be from 0 to below --ballots.");
    require(ballots >= 2 || cheat.equals("none"), "--cheat needs at least 2 ballots.");
    MixNet net =
        new MixNet()
            .groupText(group.contains("::") ? group : GroupTexts.named(group))
            .type(choose(Session.Type.values(), Session.Type::word, type))
            .parties(threshold, parties)
            .width(width)
            .keyWidth(keyWidth)
            .ballots(ballots)
            .inactive(inactive)
            .skipped(skipped)
            .cheat(choose(Cheat.values(), Cheat::word, cheat), cheater, row);
    if (precomputed != null) {
      require(precomputed >= ballots, "--precompute must be at least --ballots.");
      net.precomputed(precomputed);
    }
    try (var bench = new Workbench(seed)) {
      net.write(out, bench);
    } catch (Malformed | Unverifiable e) {
      throw new ParameterException(spec.commandLine(), String.valueOf(e.getMessage()), e);
    }
    return 0;
  }

  private <T> T choose(T[] choices, Function<T, String> word, String given) {
    List<String> words = Stream.of(choices).map(word).toList();
    require(words.contains(given), given + " is not one of " + String.join(", ", words) + ".");
    return choices[words.indexOf(given)];
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }
}
