package org.scrutineer.internal.engine.reference;

import java.math.BigInteger;
import java.security.SecureRandom;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveArithmetic;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.ModularArithmetic;

/**
 * The second opinion: {@link BigInteger} and BouncyCastle's curves, one element at a time. It has
 * no batch, no table and no code in common with the other engines.
 */
public final class ReferenceEngine implements Engine {
  /** A composite passes a round of Miller-Rabin with probability below 1/4. */
  private static final int ROUNDS = 64;

  @Override
  public String name() {
    return "reference";
  }

  @Override
  public boolean isExact() {
    return true;
  }

  @Override
  public ModularArithmetic residues(BigInteger p, BigInteger q, Workers workers) {
    return new PlainResidues(p, q, workers);
  }

  @Override
  public CurveArithmetic points(Curve curve, Workers workers) {
    return new PlainPoints(curve, workers);
  }

  @Override
  public boolean isPrime(BigInteger n, Workers workers) {
    return org.bouncycastle.math.Primes.isMRProbablePrime(n, new SecureRandom(), ROUNDS);
  }
}
