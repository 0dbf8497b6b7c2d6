package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.hash.RecursiveHash.Hashed;
import org.scrutineer.internal.input.Tape;
import org.scrutineer.internal.proof.bayergroth.Challenges;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.HadamardArgument;
import org.scrutineer.internal.proof.bayergroth.MultiExpArgument;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.proof.bayergroth.SingleValueArgument;
import org.scrutineer.internal.proof.bayergroth.ZeroArgument;

/** The challenges of one shuffle. For use by one thread. */
public final class ShuffleChallenges implements Challenges {
  /** A string, not a number. It sets the second challenge of a round apart from the first. */
  private static final String SECOND = "1";

  private final Group group;
  private final ListHashes digests;
  private final HashLog.Source logs;

  /** The arguments p, q, pk and ck, which every challenge has. */
  private final List<Object> pre;

  /** The two long lists enter four challenges, and are hashed once. */
  private final IdentityHashMap<MultiCiphertexts, Tape> hashed = new IdentityHashMap<>();

  /** All of pk is hashed, also the elements beyond the width of the ciphertexts. */
  public ShuffleChallenges(HashRule rule, ElementVector pk, CommitmentKey ck) {
    this(rule, pk, ck, HashLog.Source.NONE);
  }

  ShuffleChallenges(HashRule rule, ElementVector pk, CommitmentKey ck, HashLog.Source logs) {
    this.logs = logs;
    group = pk.group();
    digests = new ListHashes(rule, group);
    pre = List.of(group.p(), group.q(), digests.list(pk), digests.list(ck.elements()));
  }

  @Override
  public Scalar x(ShuffleArgument.Statement statement, ElementVector c_A) {
    return hash("x", "#C, C', c_A", List.of(), list(statement.C()), list(statement.Cp()), c_A);
  }

  @Override
  public Scalar y(ShuffleArgument.Statement statement, ElementVector c_A, ElementVector c_B) {
    return hash(
        "y", "c_B, #C, C', c_A", List.of(c_B), list(statement.C()), list(statement.Cp()), c_A);
  }

  @Override
  public Scalar z(ShuffleArgument.Statement statement, ElementVector c_A, ElementVector c_B) {
    return hash(
        "z",
        "label, c_B, #C, C', c_A",
        List.of(SECOND, c_B),
        list(statement.C()),
        list(statement.Cp()),
        c_A);
  }

  @Override
  public Scalar u(HadamardArgument.Statement statement, ElementVector B) {
    return hash("u", "#P, c_b, B", List.of(), statement.P(), statement.c_b(), B);
  }

  @Override
  public Scalar v(HadamardArgument.Statement statement, ElementVector B) {
    return hash("v", "label, #P, c_b, B", List.of(SECOND), statement.P(), statement.c_b(), B);
  }

  @Override
  public Scalar w(ZeroArgument.Statement statement, ZeroArgument.Commitment sent) {
    return hash(
        "zero.w",
        "#A_0, B_m, d, V, U",
        List.of(),
        sent.A_0(),
        sent.B_m(),
        sent.d(),
        statement.V(),
        statement.U());
  }

  @Override
  public Scalar w(SingleValueArgument.Statement statement, SingleValueArgument.Commitment sent) {
    return hash(
        "single.w",
        "#c_Delta, c_delta, c_d, beta, c",
        List.of(),
        sent.c_Delta(),
        sent.c_delta(),
        sent.c_d(),
        statement.beta(),
        statement.c());
  }

  @Override
  public Scalar w(MultiExpArgument.Statement statement, MultiExpArgument.Commitment sent) {
    Hashed matrix = digests.matrix(rows(statement.Cp()), statement.c_B().size());
    return hash(
        "multi.w",
        "#C', T, c_B, F_0, D, E",
        List.of(),
        matrix,
        statement.T(),
        statement.c_B(),
        sent.F_0(),
        sent.D(),
        list(sent.E()));
  }

  /**
   * H(before, p, q, pk, ck, after). Only a q that is shorter than the hash reduces it. In the names
   * of the items, # stands for those four.
   */
  private Scalar hash(String value, String names, List<Object> before, Object... after) {
    Object[] items = Stream.of(before, pre, List.of(after)).flatMap(List::stream).toArray();
    return group
        .scalars()
        .reduce(
            new BigInteger(
                1, digests.of(logs.of(value), names.replace("#", "p, q, pk, ck, "), items)));
  }

  /** The digest of a list of ciphertexts. */
  Hashed list(MultiCiphertexts ciphertexts) {
    return digests.list(rows(ciphertexts));
  }

  private Tape rows(MultiCiphertexts ciphertexts) {
    return hashed.computeIfAbsent(ciphertexts, digests::rows);
  }
}
