package org.scrutineer.internal.proof;

import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_CIPHERTEXT;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_FIRST;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_RANDOMNESS;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_SECOND;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_WINDOW;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Checks;

/**
 * Kraavi and Willemson's proof that a ciphertext in one group and two commitments in another hold
 * the same integer, as in spec/cross-group-equality.md. Each row is a proof of its own.
 */
public final class CrossGroupEquality {
  /** The key, the commitments' generators, and the bits of the number and of the challenge. */
  public record Parameters(Element pk, Element G, Element H, int b_x, int b_c) {
    public Parameters {
      if (b_x + b_c >= G.group().q().bitLength() - 1
          || pk.group().q().compareTo(G.group().q()) < 0) {
        throw new IllegalArgumentException("the groups leave no window for the reply");
      }
    }

    /** The margin that keeps the reply from revealing the number. */
    public int b_b() {
      return G.group().q().bitLength() - 1 - b_x - b_c;
    }

    public boolean inWindow(BigInteger Z) {
      return Z.signum() > 0 && Z.bitLength() > b_x + b_c && Z.bitLength() <= b_x + b_c + b_b();
    }
  }

  /** The caller must also prove that the number in X_a is below 2^b_x. */
  public record Statement(ElementVector u, ElementVector v, ElementVector X_a, ElementVector X_b) {}

  /** The prover's first message. */
  public record Commitment(
      ElementVector W, ElementVector K, ElementVector K_a, ElementVector K_b) {}

  /** The prover's second message. Z is an integer, and is used in both groups. */
  public record Reply(List<BigInteger> Z, ScalarVector s, ScalarVector s_a, ScalarVector s_b) {}

  private CrossGroupEquality() {}

  /** Each challenge c is an integer below 2^b_c. */
  public static void verify(
      Parameters parameters,
      Statement statement,
      Commitment commitment,
      List<BigInteger> c,
      Reply reply,
      Checks checks) {
    // 2^(b_x + b_c) ≤ Z < 2^(b_x + b_c + b_b), or one Z could answer for two different numbers.
    var outside = new BitSet();
    for (int row = 0; row < reply.Z().size(); row++) {
      outside.set(row, !parameters.inWindow(reply.Z().get(row)));
    }
    checks.noRows(CGE_WINDOW, outside, "the reply Z lies outside its window");

    Element pk = parameters.pk();
    Element g = pk.group().generator();
    ScalarVector c_q = exponents(pk.group(), c);
    ScalarVector Z_q = exponents(pk.group(), reply.Z());

    // g^s = W · u^c
    checks.everyRow(
        CGE_RANDOMNESS,
        RowProduct.of(g, reply.s()),
        RowProduct.of(commitment.W()).times(statement.u(), c_q));

    // g^Z · pk^s = K · v^c
    checks.everyRow(
        CGE_CIPHERTEXT,
        RowProduct.of(g, Z_q).times(pk, reply.s()),
        RowProduct.of(commitment.K()).times(statement.v(), c_q));

    Element G = parameters.G();
    Element H = parameters.H();
    ScalarVector c_n = exponents(G.group(), c);
    ScalarVector Z_n = exponents(G.group(), reply.Z());

    // G^Z · H^(s_a) = K_a · X_a^c
    checks.everyRow(
        CGE_FIRST,
        RowProduct.of(G, Z_n).times(H, reply.s_a()),
        RowProduct.of(commitment.K_a()).times(statement.X_a(), c_n));

    // G^Z · H^(s_b) = K_b · X_b^c
    checks.everyRow(
        CGE_SECOND,
        RowProduct.of(G, Z_n).times(H, reply.s_b()),
        RowProduct.of(commitment.K_b()).times(statement.X_b(), c_n));
  }

  private static ScalarVector exponents(Group group, List<BigInteger> integers) {
    return group.scalars().reduce(integers.size(), integers.iterator()::next);
  }
}
