package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.ShuffleChallenges;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;
import org.scrutineer.internal.proof.bayergroth.Challenges;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.HadamardArgument;
import org.scrutineer.internal.proof.bayergroth.MultiExpArgument;
import org.scrutineer.internal.proof.bayergroth.ProductArgument;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.proof.bayergroth.SingleValueArgument;
import org.scrutineer.internal.proof.bayergroth.ZeroArgument;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;

/** Swiss Post's published vectors for each argument. Their commitment keys are taken as given. */
class ArgumentVectorsTest {
  private static final HashRule RULE = PublishedVectors.RULE;

  @AutoClose private final PublishedVectors v = new PublishedVectors();

  @Test
  void zeroArgument() {
    eachArgument(
        "zero",
        (claim, proof, checks) ->
            zero(proof)
                .verify(
                    new ZeroArgument.Statement(
                        v.elements(claim, "c_a"), v.elements(claim, "c_b"), v.scalar(claim, "y")),
                    ck(),
                    challenges(),
                    checks));
  }

  @Test
  void hadamardArgument() {
    eachArgument(
        "hadamard",
        (claim, proof, checks) ->
            hadamard(proof)
                .verify(
                    new HadamardArgument.Statement(
                        v.elements(claim, "c_a"), v.element(claim, "c_b")),
                    ck(),
                    challenges(),
                    checks));
  }

  @Test
  void singleValueArgument() {
    eachArgument(
        "single-value-product",
        (claim, proof, checks) ->
            singleValue(proof)
                .verify(
                    new SingleValueArgument.Statement(
                        v.element(claim, "c_a"), v.scalar(claim, "b")),
                    ck(),
                    challenges(),
                    checks));
  }

  @Test
  void productArgument() {
    eachArgument(
        "product",
        (claim, proof, checks) ->
            product(proof)
                .verify(
                    v.elements(claim, "c_a"), v.scalar(claim, "b"), ck(), challenges(), checks));
  }

  @Test
  void multiExpArgument() {
    eachArgument(
        "multiexp",
        (claim, proof, checks) -> {
          List<Json> rows =
              claim.get("ciphertexts").items().stream()
                  .flatMap(row -> row.items().stream())
                  .toList();
          ElementVector T = v.joined(claim.get("ciphertext_product"), "gamma", "phis");
          var statement =
              new MultiExpArgument.Statement(
                  v.elements(v.context, "pk"), v.ciphertexts(rows), T, v.elements(claim, "c_a"));
          multiExp(proof).verify(statement, ck(), challenges(), checks);
        });
  }

  @Test
  void shuffleArgument() {
    eachArgument(
        "shuffle",
        (claim, proof, checks) ->
            new ShuffleArgument(
                    v.elements(proof, "ca"),
                    v.elements(proof, "cb"),
                    product(proof.get("product_argument")),
                    multiExp(proof.get("multi_exp_argument")))
                .verify(
                    new ShuffleArgument.Statement(
                        v.elements(v.context, "pk"),
                        v.ciphertexts(claim.get("ciphertexts").items()),
                        v.ciphertexts(claim.get("shuffled_ciphertexts").items())),
                    ck(),
                    challenges(),
                    checks));
  }

  private interface Verification {
    void run(Json statement, Json argument, Checks checks);
  }

  private void eachArgument(String name, Verification verification) {
    v.each(
        RULE,
        "verify-" + name + "-argument",
        () -> {
          Stage stage =
              new Audit(Observer.NONE)
                  .plan(Step.SHUFFLE, Sentence.verbatim(name), BayerGrothCheck.CHAPTER.checks());
          verification.run(v.in.get("statement"), v.in.get("argument"), stage.in(name));
          assertThat(stage.result().checks())
              .extracting(CheckResult::status)
              .contains(Status.PASSED)
              .doesNotContain(Status.FAILED);
        });
  }

  private CommitmentKey ck() {
    return new CommitmentKey(v.joined(v.context.get("ck"), "h", "g"));
  }

  private Challenges challenges() {
    return new ShuffleChallenges(RULE, v.elements(v.context, "pk"), ck());
  }

  private ProductArgument product(Json j) {
    return new ProductArgument(
        j.find("hadamard_argument")
            .map(h -> new ProductArgument.Rows(v.element(j, "c_b"), hadamard(h))),
        singleValue(j.get("single_vpa")));
  }

  private HadamardArgument hadamard(Json j) {
    return new HadamardArgument(v.elements(j, "cUpperB"), zero(j.get("zero_argument")));
  }

  private ZeroArgument zero(Json j) {
    return new ZeroArgument(
        new ZeroArgument.Commitment(
            v.element(j, "c_a0"), v.element(j, "c_bm"), v.elements(j, "c_d")),
        new ZeroArgument.Reply(
            v.scalars(j, "a"),
            v.scalars(j, "b"),
            v.scalar(j, "r"),
            v.scalar(j, "s"),
            v.scalar(j, "t")));
  }

  private SingleValueArgument singleValue(Json j) {
    return new SingleValueArgument(
        new SingleValueArgument.Commitment(
            v.element(j, "c_d"), v.element(j, "c_lower_delta"), v.element(j, "c_upper_delta")),
        new SingleValueArgument.Reply(
            v.scalars(j, "a_tilde"),
            v.scalars(j, "b_tilde"),
            v.scalar(j, "r_tilde"),
            v.scalar(j, "s_tilde")));
  }

  private MultiExpArgument multiExp(Json j) {
    return new MultiExpArgument(
        new MultiExpArgument.Commitment(
            v.element(j, "c_a_0"), v.elements(j, "c_b"), v.ciphertexts(j.get("e").items())),
        new MultiExpArgument.Reply(
            v.scalars(j, "a"),
            v.scalar(j, "r"),
            v.scalar(j, "b"),
            v.scalar(j, "s"),
            v.scalar(j, "tau")));
  }
}
