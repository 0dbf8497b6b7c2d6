package org.scrutineer.testvectors.polyas;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The prover's command line. */
@Command(name = "polyas", description = "Writes the boards of an election with one sheet.")
public final class PolyasCommand implements Callable<Integer> {
  private static final int PACKET_SIZE = 400;

  @Mixin private ProverOptions common = new ProverOptions();

  @Option(names = "--ballots", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int ballots = 100;

  @Option(
      names = "--candidates",
      paramLabel = "N",
      description = "Up to 27 fit one ciphertext. Default: ${DEFAULT-VALUE}.")
  private int candidates = 4;

  @Option(
      names = "--enhanced-privacy",
      description = "Writes that dialect, and not the classic one.")
  private boolean hasPseudonyms;

  @Override
  public Integer call() throws IOException {
    common.require(ballots > 0 && candidates > 0, "--ballots and --candidates must be at least 1");
    try (var bench = new Workbench(common.seed())) {
      Election.of(hasPseudonyms, ballots, candidates, PACKET_SIZE).write(common.out(), bench);
    }
    return 0;
  }
}
