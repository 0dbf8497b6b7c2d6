package org.scrutineer.testvectors.formal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.scrutineer.internal.algebra.ColumnProduct;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.tripwire.Bound;
import org.scrutineer.internal.format.verificatum.ByteTreeReader;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.proof.CrossGroupEquality;
import org.scrutineer.internal.run.Catalogue;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.report.Step;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.swisspost.Plan;

/**
 * The real classes compute what the definitions in spec/formal compute. It needs no Coq: see
 * spec/formal.md.
 */
class FormalTieTest {
  private record Sides(String name, Object left, Object right) {}

  static Stream<Arguments> enginesAndGroups() {
    return Engines.present().stream()
        .flatMap(engine -> Stream.of(Arguments.of(engine, true), Arguments.of(engine, false)));
  }

  @ParameterizedTest
  @MethodSource("enginesAndGroups")
  void bothSidesOfEveryEquationAreCoqs(String engine, boolean onCurve) throws Exception {
    try (var workers = new Workers(1);
        var spool = new Spool()) {
      var compute = new Compute(Engines.named(engine), workers, spool, false);
      var draws =
          new Draws(
              onCurve
                  ? CurveGroup.named("P-256", compute).orElseThrow()
                  : ModularGroup.of(Plan.P, Plan.Q, BigInteger.TWO, compute));
      int cases = 0;
      for (int i = 0; i < Tie.ALL.size(); i++) {
        Tie head = Tie.ALL.get(i);
        // Coq divides modulo the order of P-256.
        if (head.name().startsWith("case:")
            && (onCurve || !head.name().matches("case:(threshold|bulletproof)"))) {
          compare(
              draws,
              head,
              Tie.ALL.stream().skip(i + 1L).takeWhile(line -> line.lists().size() == 3).toList());
          cases++;
        }
      }
      assertThat(cases).isGreaterThan(10);
    }
  }

  private static void compare(Draws draws, Tie head, List<Tie> expected) {
    List<Sides> found = new ArrayList<>();
    var audit =
        new Audit(
            new Observer() {
              @Override
              public void sides(Check check, Object left, Object right) {
                found.add(new Sides(check.id(), left, right));
              }
            });
    Stage stage = audit.plan(Step.SHUFFLE, Sentence.verbatim("tie"), Catalogue.all());
    new Calls(draws, stage.in("tie"), (name, a, b) -> found.add(new Sides(name, a, b))).run(head);
    assertThat(found)
        .as("%s", head)
        .map(Sides::name)
        .isEqualTo(expected.stream().map(Tie::name).toList());
    for (int i = 0; i < found.size(); i++) {
      List<List<BigInteger>> lists = expected.get(i).lists();
      String where = head + " " + found.get(i).name;
      compare(draws, where, found.get(i).left, lists.get(0), lists.get(2).get(0));
      compare(draws, where, found.get(i).right, lists.get(1), lists.get(2).get(1));
      if (found.get(i).left instanceof RowProduct left
          && found.get(i).right instanceof RowProduct right) {
        BigInteger quotient = lists.get(2).get(1).subtract(lists.get(2).get(0));
        assertThat(right.weightedOver(left, draws.scalars("t", left.size())))
            .as("%s, as one product", where)
            .isEqualTo(draws.group().generator().pow(draws.group().scalars().reduce(quotient)));
      }
      Catalogue.find(found.get(i).name)
          .filter(check -> !lists.get(0).isEmpty())
          .ifPresent(check -> assertThat(stage.hasFailed(check)).as(where).isTrue());
    }
  }

  private static void compare(
      Draws draws, String where, Object side, List<BigInteger> logarithms, BigInteger merged) {
    if (side instanceof Scalar scalar) {
      assertThat(List.of(scalar)).as(where).isEqualTo(draws.scalars(logarithms).toList());
      return;
    }
    Element g = draws.group().generator();
    ScalarVector t = draws.scalars("t", logarithms.size());
    ElementVector exact;
    Element batched;
    if (side instanceof RowProduct product) {
      exact = product.evaluate();
      batched = product.weighted(t);
    } else if (side instanceof ColumnProduct product) {
      exact = product.evaluate();
      batched = product.weighted(t);
    } else {
      exact = side instanceof Element element ? element.asVector() : (ElementVector) side;
      batched = exact.multiExp(t);
    }
    assertThat(exact.toList()).as(where).isEqualTo(g.pow(draws.scalars(logarithms)).toList());
    assertThat(batched)
        .as("%s, batched", where)
        .isEqualTo(g.pow(draws.group().scalars().reduce(merged)));
  }

  @Test
  void theWindowHasTheSameEdges() {
    try (var bench = new Workbench("tie")) {
      Element g = CurveGroup.named("P-256", bench.compute()).orElseThrow().generator();
      var parameters = new CrossGroupEquality.Parameters(g, g, g, 8, 128);
      Tie.named("CGE.WINDOW")
          .forEach(
              line ->
                  assertThat(parameters.inWindow(line.lists().get(0).get(0)))
                      .as("%s", line)
                      .isEqualTo(line.number(0, 1) == 1));
    }
  }

  @Test
  void theBoundIsNeverBelowTheExactFractionAndHardlyAbove() {
    for (Tie line : Tie.named("delta")) {
      BigDecimal scaled =
          new Bound(line.number(0, 0), line.number(0, 1))
              .delta(line.number(0, 2))
              .multiply(new BigDecimal(line.lists().get(1).get(1)));
      var numerator = new BigDecimal(line.lists().get(1).get(0));
      assertThat(scaled)
          .as("%s", line)
          .isBetween(numerator, numerator.add(numerator.movePointLeft(30)));
    }
  }

  @Test
  void theSameStringsAreByteTrees() throws IOException {
    assertThat(Tie.named("tree")).map(line -> line.number(0, 0)).contains(0, 1);
    for (Tie line : Tie.named("tree")) {
      assertThat(isTree(line.bytes(1))).as("%s", line).isEqualTo(line.number(0, 0) == 1);
    }
  }

  private static boolean isTree(byte[] bytes) throws IOException {
    try {
      new ByteTreeReader(new ByteArrayInputStream(bytes), bytes.length, "tie").skipToEnd();
      return true;
    } catch (Malformed refused) {
      return false;
    }
  }

  @Test
  void theRecursiveHashHasTheSameInputs() {
    List<Object> value =
        List.of(new byte[] {0, 1}, 0, 128, 256, "é", List.of(), List.of(new byte[0]));
    for (Tie line : Tie.named("hash")) {
      List<List<BigInteger>> inputs = new ArrayList<>();
      new RecursiveHash(() -> new Toy(inputs), line.number(0, 0) == 1).of(value);
      assertThat(inputs).isEqualTo(line.lists().subList(1, line.lists().size()));
    }
  }

  /** The sum and the number of its bytes. It notes each input. */
  private static final class Toy extends MessageDigest {
    private final List<List<BigInteger>> inputs;
    private final List<BigInteger> bytes = new ArrayList<>();

    Toy(List<List<BigInteger>> inputs) {
      super("toy");
      this.inputs = inputs;
    }

    @Override
    protected void engineUpdate(byte input) {
      bytes.add(BigInteger.valueOf(input & 0xff));
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
      IntStream.range(offset, offset + length).forEach(i -> engineUpdate(input[i]));
    }

    @Override
    protected byte[] engineDigest() {
      inputs.add(bytes);
      return new byte[] {
        (byte) bytes.stream().mapToInt(BigInteger::intValue).sum(), (byte) bytes.size()
      };
    }

    @Override
    protected void engineReset() {
      bytes.clear();
    }
  }
}
