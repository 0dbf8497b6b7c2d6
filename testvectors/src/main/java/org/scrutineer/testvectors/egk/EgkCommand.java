package org.scrutineer.testvectors.egk;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code provers egk}. */
@Command(
    name = "egk",
    description = "Writes the public directory of an election with a mix net.",
    showDefaultValues = true,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class EgkCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

  @Option(names = "--ballots", defaultValue = "100")
  private int ballots;

  @Option(names = "--width", defaultValue = "5", description = "The selections, plus 2.")
  private int width;

  @Option(names = "--mixes", defaultValue = "1")
  private int mixes;

  @Option(names = "--group", defaultValue = "P-256", description = "Or Integer4096.")
  private String group;

  @Option(names = "--binary", description = "Write the rows in binary form.")
  private boolean binary;

  @Option(names = "--two-styles", description = "Give every other ballot only the first contest.")
  private boolean twoStyles;

  @Option(
      names = "--decrypt",
      paramLabel = "ROWS",
      description = "Decrypt every serial number, and the votes in so many rows.")
  private @Nullable Integer decrypted;

  @Option(names = "--tally", description = "Tally the cast ballots.")
  private boolean tally;

  @Option(
      names = "--cheat",
      defaultValue = "none",
      paramLabel = "NAME",
      completionCandidates = CheatWords.class,
      description = "${COMPLETION-CANDIDATES}.")
  private String cheat;

  static final class CheatWords implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Cheat.values()).map(Cheat::word).iterator();
    }
  }

  @Override
  public Integer call() throws IOException {
    common.require(ballots >= 1 && mixes >= 1, "--ballots and --mixes must be at least 1.");
    common.require(width >= 3, "--width must be at least 3.");
    common.require(
        Set.of("P-256", "Integer4096").contains(group), "--group is P-256 or Integer4096.");
    Blueprint plan = new Blueprint().ballots(ballots).width(width).cheat(chosenCheat());
    plan.mixes(IntStream.rangeClosed(1, mixes).mapToObj(i -> "mix" + i).toArray(String[]::new));
    plan.form(binary ? Blueprint.Form.BINARY : Blueprint.Form.JSON);
    plan.integerGroup = !group.equals("P-256");
    plan.twoStyles = twoStyles;
    plan.tally = tally;
    if (decrypted != null) {
      common.require(
          0 <= decrypted && decrypted <= ballots, "--decrypt must be from 0 to --ballots.");
      plan.decrypted(decrypted);
    }
    try (var bench = new Workbench(common.seed())) {
      plan.write(common.out(), bench);
    }
    return 0;
  }

  private Cheat chosenCheat() {
    List<String> words = Stream.of(Cheat.values()).map(Cheat::word).toList();
    common.require(
        words.contains(cheat), cheat + " is not one of " + String.join(", ", words) + ".");
    Cheat chosen = List.of(Cheat.values()).get(words.indexOf(cheat));
    boolean hasItsStage =
        switch (chosen) {
          case FALSE_SERIAL -> decrypted != null;
          case FALSE_COUNT, UNCOUNTED_ROW -> tally;
          case SWAPPED_STYLES -> twoStyles && decrypted != null && ballots % 2 == 0;
          case PHANTOM_VOTE -> tally && twoStyles;
          case OVERVOTE -> width - 2 > Slate.VOTES_ALLOWED;
          default -> true;
        };
    common.require(
        hasItsStage, "This cheat needs --decrypt, --tally, --two-styles or a larger --width.");
    return chosen;
  }
}
