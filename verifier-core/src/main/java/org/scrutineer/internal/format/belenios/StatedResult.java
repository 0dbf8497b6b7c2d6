package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.QUORUM;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.RESULT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SHAPE;
import static org.scrutineer.internal.format.belenios.BeleniosFormat.say;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Layout;

/**
 * Compares the stated result with the plaintexts. A proof does not fix its decryption factor, so it
 * also demands that few plaintexts could have passed.
 */
final class StatedResult {
  static final List<Check> CHECKS = List.of(QUORUM, ENCODING, SHAPE, RESULT);

  /**
   * A false factor gives a random plaintext, which must pass for an answer with a chance under
   * 2^-100.
   */
  private static final int MARGIN_BITS = 100;

  private final Definition election;
  private final EncryptedTally tally;
  private final Member member;
  private final Stage stage;

  /** For each question its counts, or for a mixed one each row's bytes as an integer. */
  private final List<List<BigInteger>> stated = new ArrayList<>();

  StatedResult(Definition election, EncryptedTally tally, Member member, Stage stage) {
    this.election = election;
    this.tally = tally;
    this.member = member;
    this.stage = stage;
    election.questions().forEach(any -> stated.add(new ArrayList<>()));
    member.read(
        new Layout()
                .member(
                    "result",
                    election.likeTally(
                        tally.N(),
                        question ->
                            value ->
                                stated
                                    .get(question.index())
                                    .add(
                                        question.isMixed()
                                            ? row(value, question.width())
                                            : Forms.count(value))))
            ::read);
    stage.finish(ENCODING, SHAPE);
  }

  /** A row with a number that is no byte gives -1, which no plaintext holds. */
  private static BigInteger row(Json row, int n) {
    List<BigInteger> bytes = Forms.list(row, n).stream().map(Json::integer).toList();
    return bytes.stream().allMatch(b -> b.signum() >= 0 && b.bitLength() <= Byte.SIZE)
        ? bytes.stream().reduce(BigInteger.ZERO, (high, b) -> high.shiftLeft(Byte.SIZE).or(b))
        : BigInteger.ONE.negate();
  }

  /** The plaintexts of all questions lie end to end. */
  void verify(ElementVector plaintexts, Audit audit) {
    int from = 0;
    for (Question question : election.questions()) {
      ElementVector M = plaintexts.slice(from, from + question.cells(tally.N()));
      from += M.size();
      stage.fail(
          RESULT,
          question.isMixed() ? wrongRows(question, M, audit) : wrongCounts(of(question), M),
          row ->
              new Fault(
                  member.file(),
                  row,
                  "question "
                      + question.number()
                      + ": this is not what the tally decrypts to"
                      + (question.isMixed() ? "" : ", or is above the total weight")));
    }
    stage.finish(RESULT);
  }

  /** g^count = M, and count ≤ W. */
  private BitSet wrongCounts(List<BigInteger> counts, ElementVector M) {
    Group group = election.group();
    BitSet wrong = group.generator().pow(group.scalars().reduce(counts)).differences(M);
    BigInteger W = BigInteger.valueOf(tally.W());
    wrong.or(Lists.where(counts.size(), i -> counts.get(i).compareTo(W) > 0));
    return wrong;
  }

  private BitSet wrongRows(Question question, ElementVector M, Audit audit) {
    var embedding = new Embedding(election.notation());
    List<BigInteger> held = embedding.answersIn(M, question.width());
    if (M.size() > 0
        && Byte.SIZE * question.width() + MARGIN_BITS > election.group().q().bitLength()) {
      audit.doubt(say("doubt.margin", question.number(), question.width()));
    } else {
      int odd = embedding.elementsOf(held).differences(M).cardinality();
      if (odd > 0) {
        audit.doubt(say("doubt.embedding", question.number(), odd));
      }
    }
    return Lists.where(held.size(), i -> !held.get(i).equals(of(question).get(i)));
  }

  List<BigInteger> of(Question question) {
    return stated.get(question.index());
  }
}
