package org.scrutineer.testvectors.bayergroth;

import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.CHALLENGE;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.ENCODING;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.GROUP;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.KEY;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.MEMBER;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.RANGE;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.SHAPE;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.bayergroth.BayerGrothFormat;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;
import org.scrutineer.internal.proof.bayergroth.FoldCheck;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.swisspost.FoldedProver;
import org.scrutineer.testvectors.swisspost.FoldedProver.Shape;

/** The cases of bayergroth/1. */
public final class BayerGrothCases {
  private static final Case.Writer FOLDED = shuffle(4, 2, 1, 2);
  private static final String ZERO_RESIDUE = Base64.getEncoder().encodeToString(new byte[128]);

  private BayerGrothCases() {}

  public static List<Case> all() {
    List<Case> cases =
        new ArrayList<>(
            List.of(
                Case.valid(
                    "bayergroth/one-row", "One row of three, with no fold.", shuffle(1, 3, 1)),
                Case.valid(
                    "bayergroth/no-fold", "Two rows of width 2, with no fold.", shuffle(2, 2, 2)),
                Case.valid("bayergroth/one-fold", "Four rows are folded into two.", FOLDED),
                Case.valid(
                    "bayergroth/two-folds",
                    "Six rows of width 2 are folded by 3 and by 2, into one.",
                    shuffle(6, 2, 2, 3, 2)),
                Case.of(
                    "bayergroth/toy-group",
                    "An honest shuffle modulo 503.",
                    Verdict.INCONCLUSIVE,
                    toy(503, 2, false)),
                Case.of(
                    "bayergroth/future-version",
                    "The file names bayergroth/2.",
                    Verdict.UNVERIFIABLE,
                    edited(file -> file.put("format", "bayergroth/2"))),
                Case.invalid(
                    "bayergroth/short-residue",
                    "A residue is not written at the width of p.",
                    edited(file -> file.withArray("pk").set(0, "AQ==")),
                    ENCODING),
                Case.invalid(
                    "bayergroth/unknown-member",
                    "The file has one more member.",
                    edited(file -> file.put("result", "yes")),
                    ENCODING),
                Case.invalid(
                    "bayergroth/other-order",
                    "q is 3.",
                    edited(file -> file.put("q", "Aw==")),
                    GROUP),
                Case.invalid(
                    "bayergroth/output-dropped",
                    "The last output is left out.",
                    edited(file -> file.withArray("Cp").remove(7)),
                    SHAPE),
                Case.invalid(
                    "bayergroth/fold-dropped",
                    "The fold is left out.",
                    edited(file -> file.withArray("/argument/folds").removeAll()),
                    SHAPE),
                Case.invalid(
                    "bayergroth/fold-too-often",
                    "One row is folded again.",
                    edited(
                        file ->
                            IntStream.range(0, 2)
                                .forEach(
                                    i ->
                                        file.withArray("/argument/folds")
                                            .add(file.at("/argument/folds/0")))),
                    SHAPE),
                Case.invalid(
                    "bayergroth/zero-residue",
                    "An entry of a fold's D is 0.",
                    edited(file -> file.withArray("/argument/folds/0/D").set(0, ZERO_RESIDUE)),
                    MEMBER),
                Case.invalid(
                    "bayergroth/reply-is-order",
                    "A fold's b is q.",
                    edited(file -> file.withObject("/argument/folds/0").set("b", file.get("q"))),
                    RANGE),
                Case.invalid(
                    "bayergroth/neutral-in-key",
                    "Modulo 23, an entry of the commitment key is 1.",
                    toy(23, 24, false),
                    KEY),
                Case.invalid(
                    "bayergroth/zero-challenge",
                    "Modulo 503, a challenge is 0.",
                    toy(503, 2, true),
                    CHALLENGE)));
    for (Check check :
        List.of(
            FoldCheck.F1,
            FoldCheck.F2,
            FoldCheck.F3,
            BayerGrothCheck.Z4,
            BayerGrothCheck.M1,
            BayerGrothCheck.M3,
            BayerGrothCheck.M5)) {
      var shape = new Shape(4, 2, 1, List.of(2, 2), Optional.of(check));
      cases.add(
          Case.invalid(
              "bayergroth/false-" + check.id().substring("BG.".length()).toLowerCase(Locale.ROOT),
              "With two folds, only " + check.id() + " is false.",
              writer(shape),
              check));
    }
    return cases;
  }

  private static Case.Writer shuffle(int m, int n, int width, Integer... factors) {
    return writer(new Shape(m, n, width, List.of(factors), Optional.empty()));
  }

  private static Case.Writer writer(Shape shape) {
    return (folder, bench) ->
        new FoldedProver("example", BayerGrothCommand.paperGroup(bench), shape, bench)
            .write(folder);
  }

  /**
   * Proves again and again in the squares modulo a safe prime, until a challenge is 0 or none is.
   */
  private static Case.Writer toy(int p, int n, boolean zero) {
    return (folder, bench) -> {
      ModularGroup group =
          BayerGrothCommand.group(
              BigInteger.valueOf(p), BigInteger.valueOf(p / 2), BigInteger.valueOf(4), bench);
      Stream.generate(
              () ->
                  new FoldedProver(
                      "toy", group, new Shape(1, n, 1, List.of(), Optional.empty()), bench))
          .filter(proof -> proof.drewZero() == zero)
          .findFirst()
          .orElseThrow()
          .write(folder);
    };
  }

  private static Case.Writer edited(Consumer<ObjectNode> change) {
    return (folder, bench) -> {
      FOLDED.write(folder, bench);
      Path file = folder.resolve(BayerGrothFormat.FILE);
      var json = (ObjectNode) new ObjectMapper().readTree(file.toFile());
      change.accept(json);
      Files.writeString(file, json.toString());
    };
  }
}
