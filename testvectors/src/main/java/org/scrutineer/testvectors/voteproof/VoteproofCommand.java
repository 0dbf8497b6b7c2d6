package org.scrutineer.testvectors.voteproof;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The prover's command line. */
@Command(
    name = "voteproof",
    description = "Writes a box of ballots with proofs of vote correctness.")
public final class VoteproofCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  @Parameters(paramLabel = "OUT", description = "A folder that is new or empty.")
  private Path out = Path.of("");

  @Option(names = "--ballots", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int ballots = 10;

  @Option(
      names = "--curve",
      description = "P-384 (the default), P-256, or with --prototype secp256k1.")
  private String curve = "P-384";

  @Option(names = "--prototype", description = "Write the prototype's files, and not voteproof/1.")
  private boolean prototype;

  @Option(
      names = "--cheat",
      paramLabel = "NAME",
      description = "How the last voter cheats: ${COMPLETION-CANDIDATES}.")
  private Cheat cheat = Cheat.NONE;

  @Option(names = "--seed", description = "Default: ${DEFAULT-VALUE}.")
  private String seed = "voteproof";

  @Override
  public Integer call() throws IOException {
    require(ballots >= 0, "--ballots must not be negative");
    require(
        curve.matches("P-256|P-384") || (prototype && curve.equals("secp256k1")),
        "this profile has no curve " + curve);
    require(
        prototype || (cheat != Cheat.TWO_NUMBERS && cheat != Cheat.WRONG_GENERATOR),
        cheat + " needs --prototype");
    require(!Files.isRegularFile(out), out + " is a file");
    try (Stream<Path> present = Files.list(Files.createDirectories(out))) {
      require(present.findAny().isEmpty(), out + " is not empty");
    }
    Box box = prototype ? Box.prototype(curve, ballots) : Box.sound(curve, ballots);
    try (var bench = new Workbench(seed)) {
      box.with(cheat, ballots - 1).write(out, bench);
    }
    return 0;
  }

  private void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), otherwise);
    }
  }
}
