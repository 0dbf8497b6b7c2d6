package org.scrutineer.testvectors.ivxv;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code provers ivxv}. */
@Command(
    name = "ivxv",
    description = "Writes the files of an IVXV count.",
    showDefaultValues = true,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class IvxvCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

  @Option(names = "--ballots", defaultValue = "100")
  private int ballots;

  @Option(names = "--invalid", defaultValue = "2", description = "How many of them are invalid.")
  private int invalid;

  @Option(
      names = "--variant",
      defaultValue = "2025",
      description = "2023 or 2024 for the 3072-bit group, 2025 for P-384.")
  private String variant;

  @Option(names = "--extent", defaultValue = "whole", description = "Or proofs, mix or unmixed.")
  private String extent;

  @Option(names = "--districts", defaultValue = "2")
  private int districts;

  @Option(names = "--parishes", defaultValue = "2", description = "In each district.")
  private int parishes;

  @Option(names = "--candidates", defaultValue = "3", description = "In each district.")
  private int candidates;

  @Option(names = "--questions", defaultValue = "1")
  private int questions;

  @Option(
      names = "--cheat",
      defaultValue = "none",
      paramLabel = "NAME",
      completionCandidates = CheatWords.class,
      description = "${COMPLETION-CANDIDATES}.")
  private String cheat;

  @Option(names = "--row", defaultValue = "0", description = "The proof in which to cheat.")
  private int row;

  static final class CheatWords implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Cheat.values()).map(Cheat::word).iterator();
    }
  }

  @Override
  public Integer call() throws IOException {
    common.require(
        ballots >= 1 && districts >= 1 && parishes >= 1 && questions >= 1,
        "Sizes must be at least 1.");
    common.require(candidates >= 2, "--candidates must be at least 2.");
    common.require(0 <= invalid && invalid <= ballots, "--invalid must be from 0 to --ballots.");
    Cheat how = choose(Cheat.values(), Cheat::word, cheat);
    Variant release = choose(Variant.values(), v -> v.name().substring(1), variant);
    Election.Extent files =
        choose(Election.Extent.values(), e -> e.name().toLowerCase(Locale.ROOT), extent);
    if (how != Cheat.NONE) {
      common.require(ballots - invalid >= 2, "--cheat needs at least 2 valid votes.");
      common.require(0 <= row && row < ballots - invalid, "--row must be that of a valid vote.");
      common.require(how.fits(files), "--extent " + extent + " has no place for that cheat.");
      common.require(
          how != Cheat.WRONG_SECRET || release != Variant.Y2023,
          "That cheat needs a later variant.");
      common.require(
          how != Cheat.INVALID_COUNTED || invalid > 0, "That cheat needs an invalid vote.");
    }
    try (var bench = new Workbench(common.seed())) {
      new Election()
          .variant(release)
          .extent(files)
          .ballots(ballots, invalid)
          .places(districts, parishes, candidates)
          .questions(questions)
          .cheat(how, row)
          .write(common.out(), bench);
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
