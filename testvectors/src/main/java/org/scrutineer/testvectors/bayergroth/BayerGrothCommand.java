package org.scrutineer.testvectors.bayergroth;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.swisspost.FoldedProver;
import org.scrutineer.testvectors.verificatum.GroupTexts;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The prover's command line. */
@Command(
    name = "bayergroth",
    description =
        "Writes a Bayer-Groth shuffle with a p of 1024 bits and a q of 160, as in the paper.")
public final class BayerGrothCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

  @Option(
      names = "--ballots",
      paramLabel = "N",
      description = "It is rounded up to fill the rows. Default: ${DEFAULT-VALUE}.")
  private int ballots = 128;

  @Option(names = "--rows", paramLabel = "M", description = "Default: ${DEFAULT-VALUE}.")
  private int rows = 16;

  @Option(
      names = "--folds",
      paramLabel = "F",
      split = ",",
      description = "The factor of each fold. By default there is none.")
  private List<Integer> folds = new ArrayList<>();

  static ModularGroup paperGroup(Workbench bench) {
    return (ModularGroup)
        Marshalled.group("", GroupTexts.named("modp1024q160"), bench.compute()).group();
  }

  static ModularGroup group(BigInteger p, BigInteger q, BigInteger g, Workbench bench) {
    try {
      return ModularGroup.of(p, q, g, bench.compute());
    } catch (ModularGroup.InvalidParameters e) {
      throw new IllegalArgumentException(e);
    }
  }

  @Override
  public Integer call() throws IOException {
    common.require(
        rows > 0 && ballots > rows, "--rows must be at least 1, and --ballots more than that");
    int left = rows;
    for (int f : folds) {
      common.require(
          f > 1 && left % f == 0,
          "each fold must be at least 2, and divide the rows that are left");
      left /= f;
    }
    try (var bench = new Workbench(common.seed())) {
      new FoldedProver(
              common.seed(),
              paperGroup(bench),
              new FoldedProver.Shape(
                  rows, Range.partsOf(ballots, rows), 1, folds, Optional.empty()),
              bench)
          .write(common.out());
    }
    return 0;
  }
}
