package org.scrutineer.testvectors.swisspost;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.input.KeyDerivation;
import org.scrutineer.internal.input.Password;
import org.scrutineer.testvectors.ProverOptions;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code provers swisspost}. */
@Command(
    name = "swisspost",
    description = "Writes a data set, or one shuffle.json, in a 3072-bit group.",
    showDefaultValues = true,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class SwissPostCommand implements Callable<Integer> {
  @Mixin private ProverOptions common = new ProverOptions();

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
      names = "--questions",
      defaultValue = "0",
      description =
          "With 1 or more, write a whole signed election, and its certificates into OUT/trust.")
  private int questions;

  @Option(names = "--lists", description = "Add an election by lists to those questions.")
  private boolean lists;

  @Option(
      names = "--password-file",
      paramLabel = "FILE",
      description = "Also write the two encrypted archives into OUT/archives.")
  private @Nullable Path passwordFile;

  @Option(
      names = "--secret-bits",
      defaultValue = "3071",
      description = "Short secrets give short replies, which are quicker to write and to verify.")
  private int secretBits;

  @Option(
      names = "--cheat",
      defaultValue = "NONE",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES}.")
  private Cheat cheat;

  @Override
  public Integer call() throws IOException {
    Optional<HashRule> known =
        Stream.of(HashRule.values()).filter(r -> r.release().equals(rule)).findFirst();
    common.require(known.isPresent(), "--rule must be 1.2, 1.4 or 1.5.");
    common.require(shuffle || known.get() != HashRule.V1_2, "--rule 1.2 needs --shuffle.");
    common.require(!oneRow || known.get() == HashRule.V1_5, "--one-row needs --rule 1.5.");
    common.require(
        width >= 1 && secretBits >= 1 && boxes >= 1 && votes >= 0, "A size is too small.");
    common.require(votes >= 2 || (!shuffle && cheat == Cheat.NONE), "--votes must be at least 2.");
    common.require(
        shuffle ? !cheat.needsTally() : cheat != Cheat.TRAPDOOR, "No such cheat for this kind.");
    int m = oneRow ? 1 : HashRule.nearSquareRows(votes);
    common.require(m > 1 || !cheat.needsRows(), "This cheat needs more than one row.");
    common.require(m * m != votes || cheat != Cheat.TRANSPOSE, "A square is its own transpose.");
    boolean whole = questions > 0;
    common.require(
        !whole || (!shuffle && known.get() == HashRule.V1_5),
        "--questions needs a tally under rule 1.5.");
    common.require(
        whole || (!lists && passwordFile == null && !cheat.needsSetup()),
        "This needs --questions.");
    Plan plan =
        new Plan()
            .rule(known.get())
            .width(width)
            .oneRow(oneRow)
            .cheat(cheat)
            .secretBits(secretBits);
    try (var bench = new Workbench(common.seed())) {
      if (shuffle) {
        plan.writeShuffle(votes, common.out(), bench);
      } else {
        (whole ? plan.whole(questions, lists) : plan)
            .writeTally(Collections.nCopies(boxes, votes), common.out(), bench);
      }
      if (whole) {
        Signer.signAll(common.out());
      }
      if (passwordFile != null) {
        seal(passwordFile, bench);
      }
    }
    return 0;
  }

  private void seal(Path password, Workbench bench) throws IOException {
    Path archives = Files.createDirectories(common.out().resolve("archives"));
    try (InputStream text = Files.newInputStream(password)) {
      var keys = new KeyDerivation(Password.firstLineOf(text));
      for (String half : List.of("context", "tally")) {
        Sealer.seal(
            common.out().resolve(half),
            half + "/",
            archives.resolve(half + ".zip"),
            keys::key,
            bench);
      }
    }
  }
}
