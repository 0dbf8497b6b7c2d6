package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code provers verificatum}. */
@Command(
    name = "verificatum",
    description = "Writes protInfo.xml and a proof directory.",
    showDefaultValues = true,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class VerificatumCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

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

  static final class CheatWords implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Cheat.values()).map(Cheat::word).iterator();
    }
  }

  @Override
  public Integer call() throws IOException {
    common.require(ballots >= 1 && width >= 1 && keyWidth >= 1, "Sizes must be at least 1.");
    common.require(
        1 <= threshold && threshold <= parties, "--threshold must be from 1 to --parties.");
    common.require(1 <= cheater && cheater <= parties, "--cheater must be from 1 to --parties.");
    common.require(0 <= row && row < ballots, "--row must be from 0 to below --ballots.");
    common.require(ballots >= 2 || cheat.equals("none"), "--cheat needs at least 2 ballots.");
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
      common.require(precomputed >= ballots, "--precompute must be at least --ballots.");
      net.precomputed(precomputed);
    }
    try (var bench = new Workbench(common.seed())) {
      net.write(common.out(), bench);
    } catch (Malformed | Unverifiable e) {
      throw common.refusal(String.valueOf(e.getMessage()));
    }
    return 0;
  }

  private <T> T choose(T[] choices, Function<T, String> word, String given) {
    List<String> words = Stream.of(choices).map(word).toList();
    common.require(
        words.contains(given), given + " is not one of " + String.join(", ", words) + ".");
    return choices[words.indexOf(given)];
  }
}
