package org.scrutineer.testvectors.sequent;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.verificatum.ForkMix;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The prover's command line. */
@Command(
    name = "sequent",
    description = "Writes the unpacked tally of an election with one question and two authorities.")
public final class SequentCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

  @Option(names = "--ballots", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int ballots = 100;

  @Option(
      names = "--cheat",
      paramLabel = "NAME",
      description = "What the first authority does: ${COMPLETION-CANDIDATES}.")
  private ForkMix.Lie lie = ForkMix.Lie.NONE;

  @Override
  public Integer call() throws IOException {
    common.require(ballots > 0, "--ballots must be at least 1");
    try (var bench = new Workbench(common.seed())) {
      new Election(List.of(Poll.plurality(ballots)), "modp2048", lie).write(common.out(), bench);
    }
    return 0;
  }
}
