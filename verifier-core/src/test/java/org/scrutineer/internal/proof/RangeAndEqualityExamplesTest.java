package org.scrutineer.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;

/** The worked examples of spec/bulletproof.md and spec/cross-group-equality.md, read from there. */
class RangeAndEqualityExamplesTest {
  private static final Pattern VALUE = Pattern.compile("`([^` ]+) = (\\d+)`");

  private final Compute compute = new Compute(new JavaEngine(), new Workers(1), new Spool(), false);
  private final Map<String, BigInteger> values = new HashMap<>();
  private final Map<String, Object> traced = new HashMap<>();

  @AfterEach
  void close() {
    compute.workers().close();
    compute.spool().close();
  }

  @Test
  void theRangeProofHoldsForItsCommitmentOnly() throws Exception {
    read("bulletproof.md");
    Group group = group(503);
    var generators =
        new Bulletproof.Generators(
            element(group, "G"),
            element(group, "H"),
            element(group, "U"),
            List.of(element(group, "g_0"), element(group, "g_1")),
            List.of(element(group, "h_0"), element(group, "h_1")));
    Function<String, ElementVector> e = name -> element(group, name).asVector();
    Function<String, ScalarVector> s = name -> scalar(group, name);
    var proof =
        new Bulletproof(
            generators,
            new Bulletproof.Proof(
                e.apply("A"),
                e.apply("S"),
                e.apply("T1"),
                e.apply("T2"),
                s.apply("τ"),
                s.apply("μ"),
                s.apply("t̂"),
                List.of(e.apply("L_0")),
                List.of(e.apply("R_0")),
                s.apply("a"),
                s.apply("b")),
            new Bulletproof.Challenges(
                s.apply("y"), s.apply("z"), s.apply("x"), s.apply("w"), List.of(s.apply("e_0"))));

    assertThat(
            failing(
                BulletproofCheck.CHAPTER.checks(),
                checks -> proof.verify(List.of(e.apply("V")), checks)))
        .isEmpty();
    assertThat(((ScalarVector) traced.get("delta")).get(0).value()).isEqualTo(values.get("δ"));
    assertThat(proof.P(1).evaluate().get(0)).isEqualTo(element(group, "P"));
    assertThat(proof.hPrime(1).evaluate().get(0)).isEqualTo(element(group, "h'_1"));
    ElementVector other = e.apply("V").times(e.apply("G"));
    assertThat(
            failing(
                BulletproofCheck.CHAPTER.checks(), checks -> proof.verify(List.of(other), checks)))
        .containsExactly("BP.POLYNOMIAL");
  }

  @Test
  void theEqualityHoldsForItsReplyOnly() throws Exception {
    read("cross-group-equality.md");
    Group first = group(1019);
    Group second = group(503);
    var parameters =
        new CrossGroupEquality.Parameters(
            element(first, "pk"),
            element(second, "G"),
            element(second, "H"),
            values.get("b_x").intValue(),
            values.get("b_c").intValue());
    Function<String, ElementVector> big = name -> element(first, name).asVector();
    Function<String, ElementVector> small = name -> element(second, name).asVector();
    Function<BigInteger, List<String>> failingWith =
        Z ->
            failing(
                CrossGroupCheck.CHAPTER.checks(),
                checks ->
                    CrossGroupEquality.verify(
                        parameters,
                        new CrossGroupEquality.Statement(
                            big.apply("u"), big.apply("v"), small.apply("X_a"), small.apply("X_b")),
                        new CrossGroupEquality.Commitment(
                            big.apply("W"), big.apply("K"), small.apply("K_a"), small.apply("K_b")),
                        List.of(values.get("c")),
                        new CrossGroupEquality.Reply(
                            List.of(Z),
                            scalar(first, "s"),
                            scalar(second, "s_a"),
                            scalar(second, "s_b")),
                        checks));
    BigInteger Z = values.get("Z");
    BigInteger bothOrders = first.q().multiply(second.q());

    assertThat(parameters.b_b()).isEqualTo(values.get("b_b").intValue());
    assertThat(failingWith.apply(Z)).isEmpty();
    assertThat(failingWith.apply(Z.add(bothOrders))).containsExactly("CGE.WINDOW");
    assertThat(failingWith.apply(Z.subtract(bothOrders))).containsExactly("CGE.WINDOW");
    assertThat(IntStream.range(-300, 300).filter(z -> parameters.inWindow(BigInteger.valueOf(z))))
        .isEqualTo(IntStream.range(32, 128).boxed().toList());
  }

  private void read(String chapter) throws IOException {
    String text = Files.readString(Path.of(System.getProperty("scrutineer.root"), "spec", chapter));
    VALUE
        .matcher(text.substring(text.indexOf("## Example")))
        .results()
        .forEach(value -> values.put(value.group(1), new BigInteger(value.group(2))));
  }

  private Group group(int p) throws ModularGroup.InvalidParameters {
    return ModularGroup.of(
        BigInteger.valueOf(p), BigInteger.valueOf(p / 2), BigInteger.valueOf(4), compute);
  }

  private Element element(Group group, String name) {
    Candidates column = group.candidates();
    column.add(values.get(name));
    return group.admit(List.of(column)).columns().get(0).get(0);
  }

  private ScalarVector scalar(Group group, String name) {
    return group.scalars().decode(values.get(name)).orElseThrow().repeat(1);
  }

  /** The checks that have not passed after this run. */
  private List<String> failing(List<Check> planned, Consumer<Checks> run) {
    var observer =
        new Observer() {
          @Override
          public void value(String stage, String name, Object value) {
            traced.put(name, value);
          }
        };
    Stage stage = new Audit(observer).plan(Step.BALLOTS, Sentence.verbatim("example"), planned);
    run.accept(stage.in("example"));
    return stage.result().checks().stream()
        .filter(check -> check.status() != Status.PASSED)
        .map(CheckResult::id)
        .toList();
  }
}
