package org.scrutineer.testvectors.voteproof;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The prover's command line. */
@Command(
    name = "voteproof",
    description = "Writes a box of ballots with proofs of vote correctness.")
public final class VoteproofCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

  @Option(names = "--ballots", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int ballots = 10;

  @Option(
      names = "--curve",
      description =
          "P-384 (the default), P-256, with --aggregated ristretto255, or with --prototype secp256k1.")
  private String curve = "P-384";

  @Option(names = "--prototype", description = "Write the prototype's files, and not voteproof/1.")
  private boolean prototype;

  @Option(names = "--aggregated", description = "Write voteproof/2.")
  private boolean aggregated;

  @Option(
      names = "--cheat",
      paramLabel = "NAME",
      description = "How the last voter cheats: ${COMPLETION-CANDIDATES}.")
  private Cheat cheat = Cheat.NONE;

  @Override
  public Integer call() throws IOException {
    common.require(!aggregated || !prototype, "the prototype aggregates no proofs");
    common.require(ballots >= 0, "--ballots must not be negative");
    common.require(
        (aggregated ? Edition.TWO : Edition.ONE).curves().contains(curve)
            || (prototype && curve.equals("secp256k1")),
        "this profile has no curve " + curve);
    common.require(
        prototype || (cheat != Cheat.TWO_NUMBERS && cheat != Cheat.WRONG_GENERATOR),
        cheat + " needs --prototype");
    common.require(!Files.isRegularFile(common.out()), common.out() + " is a file");
    try (Stream<Path> present = Files.list(Files.createDirectories(common.out()))) {
      common.require(present.findAny().isEmpty(), common.out() + " is not empty");
    }
    Box box =
        prototype
            ? Box.prototype(curve, ballots)
            : aggregated ? Box.aggregated(curve, ballots) : Box.sound(curve, ballots);
    try (var bench = new Workbench(common.seed())) {
      box.with(cheat, ballots - 1).write(common.out(), bench);
    }
    return 0;
  }
}
