package org.scrutineer.testvectors.formal;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.proof.BatchChallenges;
import org.scrutineer.internal.proof.Bulletproof;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.CommitmentConsistentShuffle;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.CrossGroupEquality;
import org.scrutineer.internal.proof.DecryptionProof;
import org.scrutineer.internal.proof.DisjunctiveRange;
import org.scrutineer.internal.proof.EqualExponents;
import org.scrutineer.internal.proof.EqualPlaintexts;
import org.scrutineer.internal.proof.NonZero;
import org.scrutineer.internal.proof.Schnorr;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.internal.proof.ThresholdDecryption;
import org.scrutineer.internal.proof.bayergroth.Challenges;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.Fold;
import org.scrutineer.internal.proof.bayergroth.HadamardArgument;
import org.scrutineer.internal.proof.bayergroth.MultiExpArgument;
import org.scrutineer.internal.proof.bayergroth.ProductArgument;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.proof.bayergroth.SingleValueArgument;
import org.scrutineer.internal.proof.bayergroth.ZeroArgument;
import org.scrutineer.testvectors.proof.Nudge;

/** Calls each proof class on the draws of one case of Tie.v, which has the same names and sizes. */
record Calls(Draws d, Checks checks, Calls.Computed computed) {
  /** Takes the commitments that a compact proof hashes. */
  interface Computed {
    void accept(String name, ElementVector a, ElementVector b);
  }

  void run(Tie head) {
    int n = head.number(0, 0);
    switch (head.name().substring("case:".length())) {
      case "shuffle" -> shuffle(n, head.number(0, 1));
      case "consistent" -> consistent(n, head.number(0, 1));
      case "decryption" -> decryption(n);
      case "compact" -> compact(n, head.number(0, 1));
      case "ballot" -> ballot(n, head.number(0, 1));
      case "threshold" ->
          threshold(n, head.number(0, 1), head.number(0, 2), head.number(0, 3), head.number(0, 4));
      case "across" -> across(n);
      case "client" -> client(n);
      case "bulletproof" -> bulletproof(n, head.number(0, 1), head.number(0, 2));
      case "bayer_groth" ->
          bayerGroth(
              n,
              head.number(0, 1),
              head.number(0, 2),
              head.lists().get(0).stream().skip(3).map(BigInteger::intValue).toList());
      default -> throw new IllegalArgumentException(head.name());
    }
  }

  private Ciphertexts list(String name, int n, int width) {
    return Ciphertexts.of(d.columns(name, 0, 2 * width, n));
  }

  private Shuffle statement(int n, int width) {
    return new Shuffle(
        new PublicKey(d.elements("y", width)), list("w", n, width), list("wp", n, width));
  }

  private BatchChallenges challenges(int n) {
    return new BatchChallenges(d.scalars("e", n), d.scalar("v"));
  }

  private void shuffle(int n, int width) {
    var proof =
        new TereliusWikstrom.Proof(
            d.elements("u", n),
            new TereliusWikstrom.Commitment(
                d.elements("B", n),
                d.element("Ap"),
                d.elements("Bp", n),
                d.element("Cp"),
                d.element("Dp")),
            d.elements("Fp", 2 * width),
            new TereliusWikstrom.Reply(
                d.scalar("k_A"),
                d.scalars("k_B", n),
                d.scalar("k_C"),
                d.scalar("k_D"),
                d.scalars("k_E", n)),
            d.scalars("k_F", width));
    TereliusWikstrom.verifyShuffle(
        statement(n, width),
        new TereliusWikstrom.Bases(d.element("G"), d.element("start"), d.elements("h", n)),
        proof,
        challenges(n),
        checks);
  }

  private void consistent(int n, int width) {
    CommitmentConsistentShuffle.verify(
        statement(n, width),
        d.elements("h", n),
        d.elements("u", n),
        new CommitmentConsistentShuffle.Commitment(d.element("Ap"), d.elements("Fp", 2 * width)),
        new CommitmentConsistentShuffle.Reply(
            d.scalar("k_A"), d.scalars("k_F", width), d.scalars("k_E", n)),
        challenges(n),
        checks);
  }

  private void decryption(int n) {
    DecryptionProof.verify(
        new DecryptionProof.Statement(
            d.element("y"), d.elements("u", n), d.elements("v", n), d.elements("M", n)),
        new DecryptionProof.Proof(d.elements("a", n), d.elements("b", n), d.scalars("s", n)),
        d.scalars("k", n),
        checks);
  }

  /** The hash gives the expected challenge in all rows but the first, which alone must fail. */
  private void compact(int n, int L) {
    var proofs = new CompactProofs(d.scalars("c", n), d.scalars("r", n));
    UnaryOperator<ScalarVector> hash = c -> Nudge.at(c, 0, d.group().scalars().of(1));
    List<CompactProofs> branches =
        IntStream.rangeClosed(0, L)
            .mapToObj(j -> new CompactProofs(d.scalars("c", j, n), d.scalars("r", j, n)))
            .toList();
    List<BitSet> failing =
        List.of(
            Schnorr.failingRows(
                d.element("g"),
                d.elements("u", n),
                proofs,
                a -> {
                  computed.accept("schnorr", a, a);
                  return hash.apply(proofs.c());
                }),
            ChaumPedersen.failingRows(
                new ChaumPedersen.Statement(
                    d.element("g"), d.element("y"), d.elements("u", n), d.elements("w", n)),
                proofs,
                first -> {
                  computed.accept("chaum_pedersen", first.a(), first.b());
                  return hash.apply(proofs.c());
                }),
            DisjunctiveRange.failingRows(
                new DisjunctiveRange.Statement(
                    d.element("y"), d.elements("u", n), d.elements("w", n), L),
                branches,
                all -> {
                  all.forEach(first -> computed.accept("range_branch", first.a(), first.b()));
                  return hash.apply(
                      branches.stream()
                          .map(CompactProofs::c)
                          .reduce(ScalarVector::plus)
                          .orElseThrow());
                }));
    assertThat(failing).containsOnly(BitSet.valueOf(new long[] {1}));
  }

  private void ballot(int n, int claims) {
    var proofs =
        new NonZero.Proofs(
            d.elements("A", n), d.scalars("c", n), d.scalars("r", n), d.scalars("s", n));
    BitSet failing =
        NonZero.failingRows(
            new NonZero.Statement(d.element("y"), d.elements("u", n), d.elements("w", n)),
            proofs,
            first -> {
              computed.accept("nonzero", first.a(), first.b());
              return Nudge.at(proofs.c(), 0, d.group().scalars().of(1));
            });
    assertThat(failing.stream()).containsExactly(0);
    DisjunctiveRange.commitments(
            new DisjunctiveRange.Statement(
                d.element("y"),
                d.element("base"),
                IntStream.range(0, claims)
                    .mapToObj(
                        j ->
                            new DisjunctiveRange.Claim(
                                d.elements("u", j, n), d.elements("w", j, n), 3 * j))
                    .toList()),
            IntStream.range(0, claims)
                .mapToObj(j -> new CompactProofs(d.scalars("c", j, n), d.scalars("r", j, n)))
                .toList())
        .forEach(first -> computed.accept("range_branch", first.a(), first.b()));
  }

  /** Likewise. */
  private void client(int n) {
    ScalarVector e = d.scalars("e", n);
    ScalarVector nudged = Nudge.at(e, 0, d.group().scalars().of(1));
    BitSet exponents =
        EqualExponents.failingRows(
            new EqualExponents.Statement(
                d.element("g"),
                d.elements("y", n),
                d.columns("B", 0, 2, n),
                d.columns("Y", 0, 2, n)),
            e,
            d.scalars("z", n),
            c -> {
              computed.accept("exponentiation", c.get(0), c.get(0));
              computed.accept("exponentiation", c.get(1), c.get(2));
              return nudged;
            });
    BitSet plaintexts =
        EqualPlaintexts.failingRows(
            new EqualPlaintexts.Statement(
                d.element("h"),
                d.elements("a", n),
                d.elements("b", n),
                d.element("w"),
                d.elements("u", n),
                d.elements("v", n)),
            e,
            d.scalars("z", n),
            d.scalars("z_1", n),
            c -> {
              computed.accept("equal_plaintexts", c.get(0), c.get(1));
              computed.accept("equal_plaintexts", c.get(2), c.get(2));
              return nudged;
            });
    assertThat(List.of(exponents, plaintexts)).containsOnly(BitSet.valueOf(new long[] {1}));
  }

  private void threshold(int k, int lambda, int n, int kappa, int width) {
    var proof =
        new ThresholdDecryption(
            List.of(d.elements("y", kappa)), k, list("w", n, width), challenges(n));
    List<ThresholdDecryption.Batched> delta =
        IntStream.range(0, lambda)
            .mapToObj(
                l ->
                    proof.batch(
                        new ThresholdDecryption.Share(
                            2 * l + 1,
                            d.columns("f", l * width, width, n),
                            d.elements("yp", l, kappa),
                            d.elements("Bp", l, width),
                            d.scalars("k", l, kappa))))
            .toList();
    proof.verifyFactors(delta, checks);
    proof.verifyPlaintexts(delta, d.columns("m", 0, width, n), checks);
  }

  private void across(int n) {
    CrossGroupEquality.verify(
        new CrossGroupEquality.Parameters(d.element("pk"), d.element("G"), d.element("H"), 8, 128),
        new CrossGroupEquality.Statement(
            d.elements("u", n), d.elements("v", n), d.elements("X_a", n), d.elements("X_b", n)),
        new CrossGroupEquality.Commitment(
            d.elements("W", n), d.elements("K", n), d.elements("K_a", n), d.elements("K_b", n)),
        Draws.numbers("c", 0, n),
        new CrossGroupEquality.Reply(
            Draws.numbers("Z", 0, n), d.scalars("s", n), d.scalars("s_a", n), d.scalars("s_b", n)),
        checks);
  }

  private void bulletproof(int n, int rounds, int numbers) {
    new Bulletproof(
            new Bulletproof.Generators(
                d.element("G"),
                d.element("H"),
                d.element("U"),
                d.elements("g", 1 << rounds).toList(),
                d.elements("h", 1 << rounds).toList()),
            new Bulletproof.Proof(
                d.elements("A", n),
                d.elements("S", n),
                d.elements("T1", n),
                d.elements("T2", n),
                d.scalars("tau", n),
                d.scalars("mu", n),
                d.scalars("tHat", n),
                d.columns("L", 0, rounds, n),
                d.columns("R", 0, rounds, n),
                d.scalars("a", n),
                d.scalars("b", n)),
            new Bulletproof.Challenges(
                d.scalars("y", n),
                d.scalars("z", n),
                d.scalars("x", n),
                d.scalars("w", n),
                IntStream.range(0, rounds).mapToObj(j -> d.scalars("e", j, n)).toList()))
        .verify(d.columns("V", 0, numbers, n), checks);
  }

  private void bayerGroth(int m, int n, int width, List<Integer> factors) {
    int left = factors.stream().reduce(m, (rows, f) -> rows / f);
    List<Fold> folds =
        IntStream.range(0, factors.size())
            .mapToObj(
                k ->
                    new Fold(
                        d.elements("fold.D", k, 2 * factors.get(k) - 1),
                        MultiCiphertexts.of(
                            d.columns(
                                "fold.E", k * (width + 1), width + 1, 2 * factors.get(k) - 1)),
                        d.scalars("fold.b", k + 1).get(k),
                        d.scalars("fold.s", k + 1).get(k)))
            .toList();
    var zero =
        new ZeroArgument(
            new ZeroArgument.Commitment(
                d.element("A_0"), d.element("B_m"), d.elements("d", 2 * m + 1)),
            new ZeroArgument.Reply(
                d.scalars("ap", n),
                d.scalars("bp", n),
                d.scalar("rp"),
                d.scalar("sp"),
                d.scalar("tp")));
    var single =
        new SingleValueArgument(
            new SingleValueArgument.Commitment(
                d.element("c_d"), d.element("c_delta"), d.element("c_Delta")),
            new SingleValueArgument.Reply(
                d.scalars("at", n), d.scalars("bt", n), d.scalar("rt"), d.scalar("st")));
    BiFunction<String, Integer, MultiCiphertexts> list =
        (name, size) -> MultiCiphertexts.of(d.columns(name, 0, width + 1, size));
    var multi =
        new MultiExpArgument(
            new MultiExpArgument.Commitment(
                d.element("F_0"), d.elements("D", 2 * left), list.apply("E", 2 * left)),
            new MultiExpArgument.Reply(
                d.scalars("a", n), d.scalar("r"), d.scalar("b"), d.scalar("s"), d.scalar("tau")));
    var product =
        new ProductArgument(
            Optional.of(
                    new ProductArgument.Rows(
                        d.element("c_b"), new HadamardArgument(d.elements("B", m), zero)))
                .filter(rows -> m > 1),
            single);
    new ShuffleArgument(d.elements("c_A", m), d.elements("c_B", m), product, multi)
        .verify(
            new ShuffleArgument.Statement(
                d.elements("pk", width), list.apply("C", m * n), list.apply("Cp", m * n)),
            folds,
            fold -> d.scalars("fold.w", folds.size()).get(folds.indexOf(fold)),
            new CommitmentKey(d.elements("ck", n + 1)),
            drawn(),
            checks);
  }

  /** Each method gives the draw of its own name. The three w are told apart by their statements. */
  private Challenges drawn() {
    List<Class<?>> ofW =
        List.of(
            ZeroArgument.Statement.class,
            SingleValueArgument.Statement.class,
            MultiExpArgument.Statement.class);
    InvocationHandler handler =
        (proxy, method, given) ->
            d.scalars(method.getName(), 3).get(Math.max(0, ofW.indexOf(given[0].getClass())));
    return (Challenges)
        Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {Challenges.class}, handler);
  }
}
