package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.MEMBER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SHAPE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.TALLY;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.TURNOUT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.WEIGHTS;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.Origin;

/**
 * The encrypted tally, or what a shuffle has made of it.
 *
 * @param N how many ballots count
 * @param W their weight
 * @param entries for each question its cells, or for a mixed one its N ciphertexts
 */
record EncryptedTally(int N, long W, List<Ciphertexts> entries) {
  static List<Check> checksOf(Definition election) {
    return Lists.join(
        List.of(ENCODING, SHAPE, MEMBER, TURNOUT),
        election.mixed().isEmpty() ? List.of() : List.of(WEIGHTS),
        List.of(TALLY));
  }

  /** Reads the stated tally, and compares it with the box. */
  static EncryptedTally verify(Event event, Definition election, CastBallots box, Stage stage) {
    List<BigInteger> weights = box.weights();
    int N = box.counted().cardinality();
    BigInteger W = weights.stream().reduce(BigInteger.ZERO, BigInteger::add);
    stage.count(N);
    Json stated = event.payload();
    Checks turnout = stage.in(stated.file());
    turnout.require(
        TURNOUT,
        Forms.count(stated.get("num_tallied")).equals(BigInteger.valueOf(N))
            && Forms.count(stated.get("total_weight")).equals(W),
        "the last ballots of the credentials number " + N + " and weigh " + W);
    if (!election.mixed().isEmpty()) {
      turnout.require(
          WEIGHTS,
          box.counted().stream().allMatch(i -> weights.get(i).equals(BigInteger.ONE)),
          "a counted ballot has a weight other than 1, which a mixed question cannot give it");
    }
    Limits.require(
        W.bitLength(), Long.SIZE - 2, stated.file(), "the length in bits of the total weight");

    List<Ciphertexts> entries = read(event.content(), election, N, stage);
    ScalarVector exponents = election.group().scalars().reduce(weights);
    for (Question question : election.questions()) {
      Ciphertexts entry = entries.get(question.index());
      stage.fail(
          TALLY,
          question.isMixed()
              ? notCast(entry, question, box)
              : notTheProduct(entry, question, box, exponents),
          row ->
              new Fault(
                  event.content().file(),
                  row,
                  "question "
                      + question.number()
                      + ": this ciphertext does not follow from the counted ballots"));
    }
    stage.finish(TALLY);
    return new EncryptedTally(N, W.longValueExact(), entries);
  }

  private static List<Ciphertexts> read(Member member, Definition election, int N, Stage stage) {
    var values = new StageValues(election.notation(), stage);
    List<StageValues.Intake<Ciphertexts>> entries =
        election.questions().stream()
            .map(
                question ->
                    values.ciphertexts(
                        Origin.in(member.file(), "$[" + question.index() + "], ciphertext #")))
            .toList();
    member.read(
        json -> {
          election.likeTally(N, question -> entries.get(question.index())).read(json);
          return member;
        });
    values.columns.settleOrStop();
    return entries.stream().map(Supplier::get).toList();
  }

  private static BitSet notTheProduct(
      Ciphertexts entry, Question question, CastBallots box, ScalarVector weights) {
    if (entry.size() == 0) {
      return new BitSet();
    }
    IntFunction<ElementVector> products =
        part ->
            ElementVector.multiExp(
                Lists.of(entry.size(), cell -> box.column(question, cell, part)), weights);
    return entry.differences(Ciphertexts.of(Lists.of(2, products)));
  }

  /**
   * The two lists are equally long, so they are the same multiset if each entry uses up a ballot.
   */
  private static BitSet notCast(Ciphertexts entry, Question question, CastBallots box) {
    List<ElementVector> cast =
        Lists.of(2, part -> box.column(question, 0, part).select(box.counted()));
    return Lists.surplus(digests(entry.columns()), digests(cast));
  }

  private static List<ByteBuffer> digests(List<ElementVector> columns) {
    List<ByteBuffer> digests = new ArrayList<>();
    Encoding.plain(columns.get(0).group())
        .forEachRow(
            columns,
            row -> digests.add(ByteBuffer.wrap(HashFunction.SHA_256.of(row.get(0), row.get(1)))));
    return digests;
  }

  EncryptedTally with(Question question, Ciphertexts shuffled) {
    List<Ciphertexts> changed = new ArrayList<>(entries);
    changed.set(question.index(), shuffled);
    return new EncryptedTally(N, W, changed);
  }
}
