package org.scrutineer.internal.format.voteproof;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.security.MessageDigest;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;

/** The prototype's challenges. They cover neither the statement nor each other. */
public final class PrototypeChallenges implements BallotChallenges {
  private static final byte UNCOMPRESSED = 4;

  private final Setting setting;
  private final Ballot ballot;
  private final MessageDigest hash = HashFunction.SHA_256.newDigest();

  private final HashLog.Source logs;
  private HashLog.Input input = HashLog.Input.NONE;

  public PrototypeChallenges(Setting setting, Ballot ballot) {
    this(setting, ballot, HashLog.Source.NONE);
  }

  PrototypeChallenges(Setting setting, Ballot ballot, HashLog.Source logs) {
    this.logs = logs;
    this.setting = setting;
    this.ballot = ballot;
  }

  @Override
  public BigInteger y(Side side) {
    return ofPoints(side.of("y"), side.of("A"), side.of("S"));
  }

  @Override
  public BigInteger z(Side side) {
    return ofPoints(side.of("z"), side.of("A"), side.of("S"));
  }

  @Override
  public BigInteger x(Side side) {
    return ofPoints(side.of("x"), side.of("T1"), side.of("T2"));
  }

  @Override
  public BigInteger w(Side side) {
    begin(side.of("w"));
    addPoint(side.of("P"));
    for (int i = 0; i < Setting.BITS; i++) {
      addPoint("g[" + i + "]", setting.generators().g().get(i).record());
      addPoint(side.of("h'", i));
    }
    addDecimal(side.of("Cc"));
    return new BigInteger(hash.digest()); // This digest alone is read with a sign.
  }

  @Override
  public BigInteger e(Side side, int round) {
    return ofPoints(side.of("e", round), side.of("L", round), side.of("R", round));
  }

  @Override
  public void end(Side side) {}

  @Override
  public BigInteger c() {
    begin("c");
    addDecimal("W");
    addDecimal("K");
    addPoint("Ka");
    addPoint("Kb");
    return new BigInteger(1, hash.digest(), 0, setting.challengeBits() / Byte.SIZE);
  }

  private BigInteger ofPoints(String challenge, String first, String second) {
    begin(challenge);
    addPoint(first);
    addPoint(second);
    return new BigInteger(1, hash.digest());
  }

  private void begin(String challenge) {
    input = logs.of(challenge).input("challenge").feeding(hash);
  }

  private void addDecimal(String name) {
    input.part(name);
    addText(ballot.decimal(name));
  }

  private void addPoint(String name) {
    addPoint(name, ballot.element(name));
  }

  private void addPoint(String name, byte[] record) {
    input.part(name);
    if (setting.curve().name().equals(PrototypeParameters.SECP256K1)) {
      int width = record.length / 2;
      addText(
          "P256("
              + FixedWidth.get(record, 0, width)
              + ","
              + FixedWidth.get(record, 1, width)
              + ")");
    } else {
      input.put(new byte[] {UNCOMPRESSED});
      input.put(record);
    }
  }

  private void addText(String text) {
    input.put(text.getBytes(US_ASCII));
  }
}
