package org.scrutineer.internal.format.voteproof;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.format.voteproof.Ballot.Numeral;
import org.scrutineer.internal.format.voteproof.Ballot.Written;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.proof.Bulletproof;
import org.scrutineer.internal.proof.CrossGroupEquality;

/** The challenges of voteproof/1 and 2: a chain of hashes over the statement and every message. */
public final class SoundChallenges implements BallotChallenges {
  private static final RecursiveHash HASH =
      new RecursiveHash(HashFunction.SHA_512::newDigest, false);

  private final int challengeBits;
  private final HashLog.Source logs;
  private byte[] state;

  /**
   * @param statement u, v and both commitments V
   * @param first the name of the first challenge, under which the statement's hash is logged
   */
  public SoundChallenges(
      Setting setting,
      byte[] context,
      String voter,
      List<Written> statement,
      String first,
      HashLog.Source logs) {
    this.challengeBits = setting.challengeBits();
    this.logs = logs;
    state =
        HASH.of(
            Stream.concat(Stream.of(context, voter), statement.stream().map(Written::bytes))
                .toList(),
            logs.of(first),
            "context, voter, " + statement.stream().map(Written::name).collect(joining(", ")));
  }

  /** The digest of all that the ballots of a box have in common. */
  public static byte[] context(Edition edition, String election, String question, Setting setting) {
    Bulletproof.Generators all = setting.generators();
    List<byte[]> points = new ArrayList<>();
    setting
        .points()
        .forEachRow(
            List.of(
                ElementVector.of(
                    setting.curve(),
                    Lists.join(List.of(all.G(), all.H(), all.U()), all.g(), all.h()))),
            points::addAll);
    int firstH = 3 + all.g().size();
    CrossGroupEquality.Parameters link = setting.link();
    return HASH.ofList(
        edition.text,
        election,
        question,
        setting.group().p(),
        setting.group().generator().record(),
        setting.pk().record(),
        setting.curve().name(),
        points.get(0),
        points.get(1),
        points.get(2),
        points.subList(3, firstH),
        points.subList(firstH, points.size()),
        link.b_x(),
        link.b_c(),
        link.b_b(),
        setting.lowest(),
        setting.highest());
  }

  @Override
  public BigInteger after(String name, Written first, Written second) {
    return draw(name, first.bytes(), second.bytes());
  }

  @Override
  public BigInteger z(String name, Written A, Written S) {
    return draw(name);
  }

  @Override
  public BigInteger w(String name, RangeProof.Opening opening) {
    return draw(name, opening.tau().value(), opening.mu().value(), opening.tHat().value());
  }

  @Override
  public void end(String name, Numeral a, Numeral b) {
    state = next(name, a.value(), b.value());
  }

  @Override
  public BigInteger c(Written W, Written K, Written Ka, Written Kb) {
    return new BigInteger(
        1, next("c", W.bytes(), K.bytes(), Ka.bytes(), Kb.bytes()), 0, challengeBits / Byte.SIZE);
  }

  private BigInteger draw(String label, Object... message) {
    state = next(label, message);
    return new BigInteger(1, state);
  }

  private byte[] next(String label, Object... message) {
    return HASH.of(
        List.of(state, label, List.of(message)), logs.of(label), "state, label, message");
  }
}
