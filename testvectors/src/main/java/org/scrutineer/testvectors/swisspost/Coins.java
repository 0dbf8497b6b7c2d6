package org.scrutineer.testvectors.swisspost;

import java.util.List;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.testvectors.Workbench;

/**
 * A prover's secrets. Short ones make a transcript cheaper to write, store and verify, and hide
 * nothing; neither do long ones, as all come from a seed.
 *
 * @param bits the length of keys and blinding values, and so of the replies
 */
public record Coins(Workbench bench, Group group, int bits) {
  private static final int BRIEF_BITS = 256;

  /** Replies of the full length, as a real prover's are. */
  public static Coins full(Workbench bench, Group group) {
    return new Coins(bench, group, group.q().bitLength());
  }

  Scalar scalar() {
    return scalars(1).get(0);
  }

  ScalarVector scalars(int count) {
    return group.scalars().reduce(count, () -> bench.bits(bits));
  }

  /** For the one exponent a ciphertext whose length makes no difference to a verifier's work. */
  ScalarVector brief(int count) {
    return group.scalars().reduce(count, () -> bench.bits(Math.min(bits, BRIEF_BITS)));
  }

  Scalar of(long value) {
    return group.scalars().of(value);
  }

  ScalarVector vector(List<Scalar> entries) {
    return ScalarVector.of(group.scalars(), entries);
  }
}
