package org.scrutineer.internal.format.bayergroth;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.format.swisspost.ListHashes;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.proof.bayergroth.Challenges;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.Fold;
import org.scrutineer.internal.proof.bayergroth.HadamardArgument;
import org.scrutineer.internal.proof.bayergroth.MultiExpArgument;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.proof.bayergroth.SingleValueArgument;
import org.scrutineer.internal.proof.bayergroth.ZeroArgument;

/**
 * The challenges of bayergroth/1: a chain of hashes over the statement and every message. The
 * methods are called in the order of the protocol.
 */
public final class HashChain implements Challenges {
  private static final RecursiveHash HASH =
      new RecursiveHash(HashFunction.SHA_512::newDigest, false);
  private static final int CHALLENGE_BYTES = 32;
  private static final int SURPLUS_BYTES = 32;

  private final String label;
  private final List<Integer> factors;
  private final Group group;
  private final ListHashes lists;
  private final HashLog.Source logs;
  private byte[] state = new byte[0];
  private boolean drewZero;

  /** The factors are the f of each fold. */
  public HashChain(String label, List<Integer> factors, Group group, HashLog.Source logs) {
    this.label = label;
    this.factors = factors;
    this.group = group;
    this.lists = listsOf(group);
    this.logs = logs;
  }

  static ListHashes listsOf(Group group) {
    return new ListHashes(HASH, group);
  }

  /** An entry that would be 0 is 1. */
  public static CommitmentKey commitmentKey(ModularGroup group, int n, HashLog log) {
    Iterator<byte[]> draws =
        IntStream.rangeClosed(0, n)
            .mapToObj(
                i -> {
                  byte[] seed =
                      HASH.of(
                          List.of(
                              BayerGrothFormat.NAME + "-key",
                              group.p(),
                              group.q(),
                              group.generator().x(),
                              i),
                          i == 0 ? log : HashLog.NONE,
                          "label, p, q, g, i");
                  return HashFunction.shake256(seed, group.numberBytes() + SURPLUS_BYTES);
                })
            .iterator();
    return new CommitmentKey(group.hashToGroup().from(n + 1, draws::next));
  }

  public boolean drewZero() {
    return drewZero;
  }

  @Override
  public Scalar x(ShuffleArgument.Statement statement, ElementVector c_A) {
    state =
        lists.of(
            logs.of("x"),
            "format, label, p, q, g, pk, m, f, C, C'",
            new Object[] {
              BayerGrothFormat.NAME,
              label,
              group.p(),
              group.q(),
              group.generator(),
              statement.pk(),
              c_A.size(),
              factors,
              statement.C(),
              statement.Cp()
            });
    return draw("x", c_A);
  }

  @Override
  public Scalar y(ShuffleArgument.Statement statement, ElementVector c_A, ElementVector c_B) {
    return draw("y", c_B);
  }

  @Override
  public Scalar z(ShuffleArgument.Statement statement, ElementVector c_A, ElementVector c_B) {
    return draw("z");
  }

  @Override
  public Scalar u(HadamardArgument.Statement statement, ElementVector B) {
    return draw("u", statement.c_b(), B);
  }

  @Override
  public Scalar v(HadamardArgument.Statement statement, ElementVector B) {
    return draw("v");
  }

  @Override
  public Scalar w(ZeroArgument.Statement statement, ZeroArgument.Commitment sent) {
    return draw("zero.w", sent.A_0(), sent.B_m(), sent.d());
  }

  @Override
  public Scalar w(SingleValueArgument.Statement statement, SingleValueArgument.Commitment sent) {
    return draw("single.w", sent.c_d(), sent.c_delta(), sent.c_Delta());
  }

  @Override
  public Scalar w(MultiExpArgument.Statement statement, MultiExpArgument.Commitment sent) {
    return draw("multi.w", sent.F_0(), sent.D(), sent.E());
  }

  public Scalar w(ElementVector D, MultiCiphertexts E) {
    return draw("fold.w", D, E);
  }

  public void end(Fold fold) {
    absorb("fold.end", fold.b(), fold.s());
  }

  /** Both steps of a finished fold. */
  Scalar w(Fold fold) {
    Scalar w = w(fold.D(), fold.E());
    end(fold);
    return w;
  }

  private Scalar draw(String name, Object... message) {
    absorb(name, message);
    Scalar challenge = group.scalars().reduce(new BigInteger(1, state, 0, CHALLENGE_BYTES));
    drewZero |= challenge.isZero();
    return challenge;
  }

  private void absorb(String name, Object... message) {
    state =
        lists.of(
            logs.of(name), "state, name, message", new Object[] {state, name, lists.of(message)});
  }
}
