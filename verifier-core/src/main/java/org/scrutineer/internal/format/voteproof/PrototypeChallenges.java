package org.scrutineer.internal.format.voteproof;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.security.MessageDigest;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.hash.HashFunction;

/** The prototype's challenges. They cover neither the statement nor each other. */
public final class PrototypeChallenges implements BallotChallenges {
  private static final byte UNCOMPRESSED = 4;

  private final Setting setting;
  private final Ballot ballot;
  private final MessageDigest hash = HashFunction.SHA_256.newDigest();

  public PrototypeChallenges(Setting setting, Ballot ballot) {
    this.setting = setting;
    this.ballot = ballot;
  }

  @Override
  public BigInteger y(Side side) {
    return ofPoints(side.of("A"), side.of("S"));
  }

  @Override
  public BigInteger z(Side side) {
    return y(side);
  }

  @Override
  public BigInteger x(Side side) {
    return ofPoints(side.of("T1"), side.of("T2"));
  }

  @Override
  public BigInteger w(Side side) {
    addPoint(ballot.element(side.of("P")));
    for (int i = 0; i < Setting.BITS; i++) {
      addPoint(setting.generators().g().get(i).record());
      addPoint(ballot.element(side.of("h'", i)));
    }
    addText(ballot.decimal(side.of("Cc")));
    return new BigInteger(hash.digest()); // This digest alone is read with a sign.
  }

  @Override
  public BigInteger e(Side side, int round) {
    return ofPoints(side.of("L", round), side.of("R", round));
  }

  @Override
  public void end(Side side) {}

  @Override
  public BigInteger c() {
    addText(ballot.decimal("W"));
    addText(ballot.decimal("K"));
    addPoint(ballot.element("Ka"));
    addPoint(ballot.element("Kb"));
    return new BigInteger(1, hash.digest(), 0, setting.challengeBits() / Byte.SIZE);
  }

  private BigInteger ofPoints(String first, String second) {
    addPoint(ballot.element(first));
    addPoint(ballot.element(second));
    return new BigInteger(1, hash.digest());
  }

  private void addPoint(byte[] record) {
    if (setting.curve().name().equals(PrototypeParameters.SECP256K1)) {
      int width = record.length / 2;
      addText(
          "P256("
              + FixedWidth.get(record, 0, width)
              + ","
              + FixedWidth.get(record, 1, width)
              + ")");
    } else {
      hash.update(UNCOMPRESSED);
      hash.update(record);
    }
  }

  private void addText(String text) {
    hash.update(text.getBytes(US_ASCII));
  }
}
