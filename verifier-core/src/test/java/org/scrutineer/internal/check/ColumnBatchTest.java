package org.scrutineer.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_F;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ColumnProduct;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.report.Step;

/** An equation between wide ciphertexts, whose columns are tested together. */
class ColumnBatchTest {
  private static final int COLUMNS = 16;
  private static final int ROWS = 6;

  @AutoClose private final Workers workers = new Workers(1);
  @AutoClose private final Spool spool = new Spool();
  private final Random random = new Random(3);
  private final Group group = p256(false);
  private final Element g = group.generator();
  private final ScalarVector e = scalars(ROWS);
  private final Scalar v = scalars(1).get(0);
  private final List<ElementVector> columns =
      IntStream.range(0, COLUMNS).mapToObj(j -> g.pow(scalars(ROWS))).toList();
  private final ElementVector factor = g.pow(scalars(COLUMNS));
  private final ColumnProduct left =
      ColumnProduct.of(Ciphertexts.of(columns), e).times(factor).pow(v);
  private final Stage stage =
      new Audit(Observer.NONE).plan(Step.SHUFFLE, Sentence.verbatim("mix"), List.of(TW_F));

  @Test
  void everyWayOfComputingASideAgrees() {
    ElementVector expected = ElementVector.multiExp(columns, e).times(factor).pow(v);
    ScalarVector weights = scalars(COLUMNS);

    assertThat(left.evaluate().toList()).isEqualTo(expected.toList());
    assertThat(left.onDemand().slice(3, 5).toList()).isEqualTo(expected.slice(3, 5).toList());
    assertThat(left.weighted(weights)).isEqualTo(expected.multiExp(weights));
  }

  @Test
  void trueColumnsPass() {
    assertThat(left.isQuickerWeighted(Weights.BITS)).isTrue();

    assertThat(stage.in("proof").equalColumns(TW_F, left, right(factor.pow(v)))).isTrue();
    assertThat(stage.passed()).isTrue();
  }

  @Test
  void errorsThatCancelBetweenColumnsFailAndAreNamed() {
    List<Element> errors = new ArrayList<>(Collections.nCopies(COLUMNS, group.identity()));
    errors.set(5, g);
    errors.set(9, g.inverse());
    ColumnProduct right = right(factor.pow(v).times(ElementVector.of(group, errors)));

    assertThat(stage.in("proof").equalColumns(TW_F, left, right)).isFalse();
    assertThat(stage.result().checks().get(0).findings().get(0).message())
        .endsWith("in 2 of 16 columns, first in 5");
  }

  @Test
  void twoColumnsAreComputedSingly() {
    var narrow = Ciphertexts.of(Collections.nCopies(2, g.repeat(10_000)));

    assertThat(ColumnProduct.of(narrow, v.repeat(10_000)).isQuickerWeighted(Weights.BITS))
        .isFalse();
  }

  @Test
  void weightsAreFreshAndFullLengthAndAnExactRunHasNone() {
    List<Scalar> weights = new ArrayList<>(Weights.fresh(group, 600).toList());
    weights.addAll(Weights.fresh(group, 600).toList());

    assertThat(weights).doesNotHaveDuplicates();
    assertThat(weights.stream().mapToInt(t -> t.value().bitLength()).max()).hasValue(128);
    assertThat(Weights.allowedIn(group)).isTrue();
    assertThat(Weights.allowedIn(p256(true))).isFalse();
  }

  private ColumnProduct right(ElementVector rest) {
    return ColumnProduct.of(Ciphertexts.of(columns), e.times(v)).times(rest);
  }

  private ScalarVector scalars(int count) {
    return group.scalars().reduce(count, () -> new BigInteger(256, random));
  }

  private Group p256(boolean exact) {
    return CurveGroup.named("P-256", new Compute(new JavaEngine(), workers, spool, exact))
        .orElseThrow();
  }
}
