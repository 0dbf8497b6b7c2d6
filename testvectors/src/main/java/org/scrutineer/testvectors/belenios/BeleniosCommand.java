package org.scrutineer.testvectors.belenios;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The prover's command line. */
@Command(
    name = "belenios",
    description = "Writes the archive of an election with one question and two trustees.")
public final class BeleniosCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

  @Option(names = "--ballots", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int ballots = 100;

  @Option(
      names = "--answers",
      paramLabel = "N",
      description = "From 1 to 19. Default: ${DEFAULT-VALUE}.")
  private int answers = 4;

  @Option(
      names = "--group",
      paramLabel = "NAME",
      description = "Ed25519, as by default, RFC-3526-2048 or BELENIOS-2048.")
  private String group = "Ed25519";

  @Option(
      names = "--mixed",
      description = "The answers are ranked and shuffled twice. Otherwise one is chosen.")
  private boolean mixed;

  @Override
  public Integer call() throws IOException {
    common.require(
        ballots >= 0 && answers > 0 && answers < 20,
        "--ballots must be at least 0, and --answers from 1 to 19");
    common.require(
        List.of("Ed25519", "RFC-3526-2048").contains(group)
            || (group.equals("BELENIOS-2048") && !mixed),
        "the group is unknown, or cannot be mixed");
    try (var bench = new Workbench(common.seed())) {
      new Election(group, ballots, mixed ? Poll.mixed(answers) : Poll.plain(answers, 1, 1))
          .withTrustees(2, 0, 0)
          .withShuffles(2)
          .write(common.out(), bench);
    }
    return 0;
  }
}
