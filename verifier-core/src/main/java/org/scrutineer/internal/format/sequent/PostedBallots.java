package org.scrutineer.internal.format.sequent;

import static org.scrutineer.internal.format.sequent.SequentCheck.BOX;
import static org.scrutineer.internal.format.sequent.SequentCheck.ENCODING;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.verificatum.Contents;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Lines;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.Schnorr;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.report.BallotFate;

/**
 * Verifies the ballots' proofs of knowledge, and that those which hold are the input of every mix.
 */
final class PostedBallots {
  static final List<Check> CHECKS = List.of(ENCODING, BOX);

  private static final int BATCH_BYTES = 16 << 20;
  private static final int BATCH_LINES = 8192;
  private static final int TRACKER_BYTES = 32;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Line(int row, byte[] text) {}

  private final InputFile file;
  private final List<Contents> mixes;
  private final Stage stage;
  private final Workers workers;

  /** Of every ballot, end to end. */
  private final ByteArrayOutputStream trackers = new ByteArrayOutputStream();

  private final BitSet counted = new BitSet();
  private final List<Integer> firstLeftOut = new ArrayList<>();
  private final List<Line> waiting = new ArrayList<>();
  private long waitingBytes;

  PostedBallots(InputFile file, List<Contents> mixes, Stage stage, Workers workers) {
    this.file = file;
    this.mixes = mixes;
    this.stage = stage;
    this.workers = workers;
  }

  /** Says whether the file was well formed. */
  boolean verify() {
    if (stage.attemptAlone(ENCODING, () -> file.read(this::verifyLines)).isEmpty()) {
      return false;
    }
    stage.finish(ENCODING);
    stage.count(lines());
    if (!stage.skipsProofs()) {
      for (Contents mix : mixes) {
        String rows = Count.of(mix.input().size(), "row");
        stage
            .in(inputName(mix))
            .require(
                BOX,
                mix.input().size() == size(),
                "it has "
                    + rows
                    + ", and the box has "
                    + Count.of(size(), "ballot")
                    + " with true proofs");
      }
    }
    return true;
  }

  private InputFile verifyLines(InputStream bytes) throws IOException {
    Lines.forEach(
        bytes,
        file.name(),
        PostedBallot.MOST_BYTES,
        (row, line) -> {
          waiting.add(new Line(row, PostedBallot.cut(line)));
          waitingBytes += line.length;
          if (waitingBytes > BATCH_BYTES || waiting.size() == BATCH_LINES) {
            verifyWaiting();
          }
        });
    verifyWaiting();
    return file;
  }

  private void verifyWaiting() {
    List<PostedBallot> ballots =
        workers.map(
            waiting.size(),
            i ->
                PostedBallot.read(
                    file.name(), waiting.get(i).row, waiting.get(i).text, mixes.size()));
    waiting.clear();
    waitingBytes = 0;
    BitSet good = stage.skipsProofs() ? new BitSet() : withTrueProofs(ballots);
    int before = size();
    for (int i = 0; i < ballots.size(); i++) {
      counted.set(lines(), good.get(i));
      trackers.writeBytes(ballots.get(i).tracker());
      if (!good.get(i) && firstLeftOut.size() < Stage.LISTED) {
        firstLeftOut.add(ballots.get(i).row() + 1);
      }
    }
    for (int i = 0; i < mixes.size(); i++) {
      compare(good.stream().mapToObj(ballots::get).toList(), i, before);
    }
  }

  private BitSet withTrueProofs(List<PostedBallot> ballots) {
    List<Boolean> hashed =
        workers.map(
            ballots.size(),
            i -> ballots.get(i).choices().stream().allMatch(PostedBallot.Choice::hasTrueChallenge));
    BitSet good = Lists.where(ballots.size(), hashed::get);
    for (int i = 0; i < mixes.size(); i++) {
      int question = i;
      good.and(
          answered(
              mixes.get(i).y().group(),
              ballots.stream().map(ballot -> ballot.choices().get(question)).toList()));
    }
    return good;
  }

  /** The choices that lie in the group, and whose responses answer their challenges. */
  private static BitSet answered(Group group, List<PostedBallot.Choice> choices) {
    Columns columns = Columns.sifting();
    Origin nowhere = Origin.named("", "");
    ElementColumn alpha = columns.elements(Encoding.plain(group), nowhere);
    ElementColumn beta = columns.elements(Encoding.plain(group), nowhere);
    for (PostedBallot.Choice choice : choices) {
      alpha.add(choice.alpha());
      beta.add(choice.beta());
    }
    BitSet good = columns.goodRows(choices.size());
    int[] rows = good.stream().toArray();
    if (rows.length == 0) {
      return good;
    }
    Function<Function<PostedBallot.Choice, BigInteger>, ScalarVector> scalars =
        part ->
            group.scalars().reduce(IntStream.of(rows).mapToObj(choices::get).map(part).toList());
    var proofs =
        new CompactProofs(
            scalars.apply(PostedBallot.Choice::challenge).negate(),
            scalars.apply(PostedBallot.Choice::response));
    List<Element> commitments =
        Schnorr.commitments(group.generator(), alpha.select(good), proofs).toList();
    for (int i = 0; i < rows.length; i++) {
      good.set(
          rows[i], commitments.get(i).x().equals(choices.get(rows[i]).commitment().mod(group.p())));
    }
    return good;
  }

  /**
   * Compares ballots with the rows of a question's input from this one on, as far as it has rows.
   */
  private void compare(List<PostedBallot> ballots, int question, int first) {
    Ciphertexts input = mixes.get(question).input();
    int end = Math.min(input.size(), first + ballots.size());
    List<Element> a = input.a().get(0).slice(Math.min(first, end), end).toList();
    List<Element> b = input.b().get(0).slice(Math.min(first, end), end).toList();
    for (int i = 0; i < a.size(); i++) {
      PostedBallot.Choice choice = ballots.get(i).choices().get(question);
      if (!a.get(i).x().equals(choice.alpha()) || !b.get(i).x().equals(choice.beta())) {
        stage.fail(
            BOX,
            inputName(mixes.get(question)),
            (long) first + i,
            "this is not the ballot in line "
                + (ballots.get(i).row() + 1)
                + " of "
                + file.ownName());
      }
    }
  }

  private static String inputName(Contents mix) {
    return mix.directory().fileOf(0, "Ciphertexts").name();
  }

  int lines() {
    return trackers.size() / TRACKER_BYTES;
  }

  /** The ballots with true proofs. */
  int size() {
    return counted.cardinality();
  }

  /** The lines of the first few others. */
  List<Integer> firstLeftOut() {
    return firstLeftOut;
  }

  String fingerprint() {
    return HashFunction.SHA_256.hex(trackers.toByteArray());
  }

  BallotFate fateOf(String code) {
    byte[] all = trackers.toByteArray();
    byte[] sought = HexFormat.of().parseHex(code);
    return IntStream.range(0, lines())
        .filter(
            i ->
                Arrays.equals(
                    all, i * TRACKER_BYTES, (i + 1) * TRACKER_BYTES, sought, 0, sought.length))
        .mapToObj(i -> counted.get(i) ? BallotFate.COUNTED : BallotFate.REJECTED)
        .findFirst()
        .orElse(BallotFate.ABSENT);
  }
}
