package org.scrutineer.testvectors.swisspost;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code provers swisspost}. */
@Command(
    name = "swisspost",
    description = "Writes a tally data set, or one shuffle.json, in a 3072-bit group.",
    showDefaultValues = true,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class SwissPostCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "OUT", description = "The folder to write to.")
  private Path out;

  @Option(names = "--votes", defaultValue = "100", description = "In each box, or in the shuffle.")
  private int votes;

  @Option(names = "--boxes", defaultValue = "1")
  private int boxes;

  @Option(names = "--shuffle", description = "Write one shuffle and no tally.")
  private boolean shuffle;

  @Option(names = "--width", defaultValue = "1", description = "One more than the write-ins.")
  private int width;

  @Option(names = "--rule", defaultValue = "1.5", description = "Or 1.4, or for a shuffle 1.2.")
  private String rule;

  @Option(names = "--one-row", description = "Not the near-square shape.")
  private boolean oneRow;

  @Option(
      names = "--cheat",
      defaultValue = "NONE",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES}.")
  private Cheat cheat;

  @Option(names = "--seed", defaultValue = "swisspost")
  private String seed;

  @Override
  public Integer call() throws IOException {
    Optional<HashRule> known =
        Stream.of(HashRule.values()).filter(r -> r.release().equals(rule)).findFirst();
    require(known.isPresent(), "--rule must be 1.2, 1.4 or 1.5.");
    require(shuffle || known.get() != HashRule.V1_2, "--rule 1.2 needs --shuffle.");
    require(!oneRow || known.get() == HashRule.V1_5, "--one-row needs --rule 1.5.");
    require(width >= 1 && boxes >= 1 && votes >= 0, "A size is too small.");
    require(votes >= 2 || (!shuffle && cheat == Cheat.NONE), "--votes must be at least 2.");
    require(
        shuffle ? !cheat.needsTally() : cheat != Cheat.TRAPDOOR, "No such cheat for this kind.");
    int m = oneRow ? 1 : HashRule.nearSquareRows(votes);
    require(m > 1 || !cheat.needsRows(), "This cheat needs more than one row.");
    require(m * m != votes || cheat != Cheat.TRANSPOSE, "A square is its own transpose.");
    Plan plan = new Plan().rule(known.get()).width(width).oneRow(oneRow).cheat(cheat);
    try (var bench = new Workbench(seed)) {
      if (shuffle) {
        plan.writeShuffle(votes, out, bench);
      } else {
        plan.writeTally(Collections.nCopies(boxes, votes), out, bench);
      }
    }
    return 0;
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }
}
