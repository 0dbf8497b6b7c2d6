package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.proof.Bulletproof;
import org.scrutineer.internal.proof.CrossGroupEquality;

/** The challenges of voteproof/1: a chain of hashes over the statement and every message. */
public final class SoundChallenges implements BallotChallenges {
  private static final RecursiveHash HASH =
      new RecursiveHash(HashFunction.SHA_512::newDigest, false);

  private final Setting setting;
  private final Ballot ballot;
  private final HashLog.Source logs;
  private byte[] state;

  /** The ballot must already hold its ciphertext and both commitments V. */
  public SoundChallenges(Setting setting, byte[] context, String voter, Ballot ballot) {
    this(setting, context, voter, ballot, HashLog.Source.NONE);
  }

  SoundChallenges(
      Setting setting, byte[] context, String voter, Ballot ballot, HashLog.Source logs) {
    this.logs = logs;
    this.setting = setting;
    this.ballot = ballot;
    state =
        HASH.of(
            List.of(
                context,
                voter,
                ballot.element("u"),
                ballot.element("v"),
                point(Side.LOWER, "V"),
                point(Side.UPPER, "V")),
            logs.of(Side.LOWER.of("y")),
            "context, voter, u, v, lower.V, upper.V");
  }

  /** The digest of all that the ballots of a box have in common. */
  public static byte[] context(String election, String question, Setting setting) {
    Bulletproof.Generators generators = setting.generators();
    CrossGroupEquality.Parameters link = setting.link();
    return HASH.ofList(
        SoundProfile.NAME,
        election,
        question,
        setting.group().p(),
        setting.group().generator().record(),
        setting.pk().record(),
        setting.curve().name(),
        compress(generators.G()),
        compress(generators.H()),
        compress(generators.U()),
        generators.g().stream().map(SoundChallenges::compress).toList(),
        generators.h().stream().map(SoundChallenges::compress).toList(),
        link.b_x(),
        link.b_c(),
        link.b_b(),
        setting.lowest(),
        setting.highest());
  }

  /** As in SEC 1: 2 for an even y or 3 for an odd one, and then x. */
  public static byte[] compress(Element point) {
    byte[] record = point.record();
    byte[] compressed = new byte[1 + record.length / 2];
    compressed[0] = (byte) (2 + (record[record.length - 1] & 1));
    System.arraycopy(record, 0, compressed, 1, record.length / 2);
    return compressed;
  }

  @Override
  public BigInteger y(Side side) {
    return draw(side.of("y"), point(side, "A"), point(side, "S"));
  }

  @Override
  public BigInteger z(Side side) {
    return draw(side.of("z"));
  }

  @Override
  public BigInteger x(Side side) {
    return draw(side.of("x"), point(side, "T1"), point(side, "T2"));
  }

  @Override
  public BigInteger w(Side side) {
    return draw(side.of("w"), scalar(side, "tau"), scalar(side, "mu"), scalar(side, "tHat"));
  }

  @Override
  public BigInteger e(Side side, int round) {
    return draw(
        side.of("e", round),
        ballot.element(side.of("L", round)),
        ballot.element(side.of("R", round)));
  }

  @Override
  public void end(Side side) {
    state = next(side.of("end"), scalar(side, "aEnd"), scalar(side, "bEnd"));
  }

  @Override
  public BigInteger c() {
    byte[] digest =
        next(
            "c",
            ballot.element("W"),
            ballot.element("K"),
            ballot.element("Ka"),
            ballot.element("Kb"));
    return new BigInteger(1, digest, 0, setting.challengeBits() / Byte.SIZE);
  }

  private BigInteger draw(String label, Object... message) {
    state = next(label, message);
    return new BigInteger(1, state);
  }

  private byte[] next(String label, Object... message) {
    return HASH.of(
        List.of(state, label, List.of(message)), logs.of(label), "state, label, message");
  }

  private byte[] point(Side side, String name) {
    return ballot.element(side.of(name));
  }

  private BigInteger scalar(Side side, String name) {
    return ballot.number(side.of(name));
  }
}
