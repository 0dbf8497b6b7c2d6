package org.scrutineer.internal.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.input.Spool;

class ScalarsTest {
  private final Compute compute = new Compute(new JavaEngine(), new Workers(1), new Spool(), false);
  private final Group group = CurveGroup.named("P-256", compute).orElseThrow();
  private final Scalar ours = group.scalars().of(3);

  @Test
  void scalarsOfTwoGroupsNeverMix() {
    Scalar theirs = CurveGroup.named("secp256k1", compute).orElseThrow().scalars().of(3);
    Element g = group.generator();
    List<ThrowingCallable> mixtures =
        List.of(
            () -> ours.plus(theirs),
            () -> ours.minus(theirs),
            () -> ours.times(theirs),
            () -> ours.repeat(2).plus(theirs),
            () -> ours.repeat(2).times(theirs),
            () -> ours.repeat(2).times(theirs.repeat(2)),
            () -> ours.repeat(2).dot(theirs.repeat(2)),
            () -> ours.repeat(2).differences(theirs.repeat(2)),
            () -> ScalarVector.of(group.scalars(), List.of(theirs)),
            () -> ScalarVector.concat(List.of(ours.repeat(1), theirs.repeat(1))),
            () -> group.scalars().builder().add(theirs),
            () -> g.pow(theirs),
            () -> g.pow(theirs.repeat(2)),
            () -> g.repeat(2).pow(theirs),
            () -> g.repeat(2).pow(theirs.repeat(2)),
            () -> g.repeat(2).polynomial(theirs),
            () -> g.repeat(2).multiExp(theirs.repeat(2)));

    mixtures.forEach(mixture -> assertThatIllegalArgumentException().isThrownBy(mixture));
  }

  @Test
  void oneGroupBuiltTwiceHasOneField() {
    Scalar again = CurveGroup.named("P-256", compute).orElseThrow().scalars().of(4);

    assertThat(ours.times(again)).isEqualTo(group.scalars().of(12));
  }
}
