package org.scrutineer.internal.format.voteproof;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.List;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.format.voteproof.Ballot.Numeral;
import org.scrutineer.internal.format.voteproof.Ballot.Written;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;

/** The prototype's challenges. They cover neither the statement nor each other. */
public final class PrototypeChallenges implements BallotChallenges {
  private static final byte UNCOMPRESSED = 4;

  private final Setting setting;
  private final MessageDigest hash = HashFunction.SHA_256.newDigest();
  private final HashLog.Source logs;
  private HashLog.Input input = HashLog.Input.NONE;

  public PrototypeChallenges(Setting setting, HashLog.Source logs) {
    this.setting = setting;
    this.logs = logs;
  }

  @Override
  public BigInteger after(String name, Written first, Written second) {
    begin(name);
    addPoint(first);
    addPoint(second);
    return new BigInteger(1, hash.digest());
  }

  @Override
  public BigInteger z(String name, Written A, Written S) {
    return after(name, A, S);
  }

  @Override
  public BigInteger w(String name, RangeProof.Opening opening) {
    RangeProof.Copies copies = opening.copies().orElseThrow();
    begin(name);
    addPoint(copies.P());
    for (int i = 0; i < Setting.BITS; i++) {
      addPoint(new Written("g[" + i + "]", setting.generators().g().get(i).record()));
      addPoint(copies.hPrime().get(i));
    }
    add(copies.Cc().name(), copies.Cc().value());
    return new BigInteger(hash.digest()); // This digest alone is read with a sign.
  }

  @Override
  public void end(String name, Numeral a, Numeral b) {}

  @Override
  public BigInteger c(Written W, Written K, Written Ka, Written Kb) {
    begin("c");
    List.of(W, K).forEach(residue -> add(residue.name(), new BigInteger(1, residue.bytes())));
    addPoint(Ka);
    addPoint(Kb);
    return new BigInteger(1, hash.digest(), 0, setting.challengeBits() / Byte.SIZE);
  }

  private void begin(String challenge) {
    input = logs.of(challenge).input("challenge").feeding(hash);
  }

  private void addPoint(Written point) {
    byte[] record = point.bytes();
    if (setting.curve().name().equals(PrototypeParameters.SECP256K1)) {
      int width = record.length / 2;
      add(
          point.name(),
          "P256("
              + FixedWidth.get(record, 0, width)
              + ","
              + FixedWidth.get(record, 1, width)
              + ")");
    } else {
      input.part(point.name());
      input.put(new byte[] {UNCOMPRESSED});
      input.put(record);
    }
  }

  private void add(String name, Object text) {
    input.part(name);
    input.put(text.toString().getBytes(US_ASCII));
  }
}
