package org.scrutineer.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.proof.ThresholdDecryption.Batched;
import org.scrutineer.internal.proof.ThresholdDecryption.Share;
import org.scrutineer.report.Step;

class ThresholdDecryptionTest {
  /** In the last two, some coefficients are fractions. */
  @ParameterizedTest
  @CsvSource({"1, 1", "3, 2 3", "9, 1 3 5 7 9", "25, 1 3 5 7 9 11 13 15 17 19 21 23 25"})
  void honestSharesCombineWhicheverPartiesDecrypt(int k, String parties) {
    List<Integer> used = Stream.of(parties.split(" ", -1)).map(Integer::valueOf).toList();
    try (var workers = new Workers(1);
        var spool = new Spool()) {
      var compute = new Compute(new JavaEngine(), workers, spool, false);
      Group group = CurveGroup.named("P-256", compute).orElseThrow();
      Scalars field = group.scalars();
      Element g = group.generator();
      ScalarVector polynomial = field.of(1234567).powers(used.size()).times(field.of(89));
      List<ElementVector> gamma =
          polynomial.toList().stream().map(c -> g.pow(c).asVector()).toList();
      ElementVector a = g.pow(field.of(5).powers(3));
      ElementVector plaintexts = g.pow(field.of(7).powers(3));
      var w = new Ciphertexts(List.of(a), List.of(a.pow(polynomial.get(0)).times(plaintexts)));
      var challenges = new BatchChallenges(field.of(11).powers(3), field.of(13));
      var proof = new ThresholdDecryption(gamma, k, w, challenges);
      Scalar scale = field.reduce(ThresholdDecryption.alpha(k)).inverse().negate();
      List<Batched> delta =
          used.stream()
              .map(
                  l ->
                      share(
                          l,
                          polynomial.dot(field.of(l).powers(used.size())).times(scale),
                          a,
                          challenges))
              .map(proof::batch)
              .toList();
      Stage stage =
          new Audit(Observer.NONE)
              .plan(Step.DECRYPTION, Sentence.verbatim("decryption"), ThresholdDecryption.CHECKS);

      proof.verifyFactors(delta, stage.in("shares"));
      proof.verifyPlaintexts(delta, List.of(plaintexts), stage.in("plaintexts"));

      assertThat(delta).allMatch(proof::holdsAlone);
      assertThat(stage.passed()).isTrue();
    }
  }

  private static Share share(int l, Scalar exponent, ElementVector a, BatchChallenges challenges) {
    Scalar nonce = a.group().scalars().of(1000L + l);
    return new Share(
        l,
        List.of(a.pow(exponent)),
        a.group().generator().pow(nonce).asVector(),
        a.multiExp(challenges.e()).pow(nonce).asVector(),
        challenges.v().times(exponent).plus(nonce).repeat(1));
  }
}
