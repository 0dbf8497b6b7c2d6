package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.SHAPE;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.proof.bayergroth.HadamardArgument;
import org.scrutineer.internal.proof.bayergroth.MultiExpArgument;
import org.scrutineer.internal.proof.bayergroth.ProductArgument;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.proof.bayergroth.SingleValueArgument;
import org.scrutineer.internal.proof.bayergroth.ZeroArgument;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.ScalarColumn;

/** Says where a file has each part of a shuffle argument, and joins the parts once it is read. */
public final class ArgumentReader {
  /** A part of the argument. It can be built when all its lengths are right. */
  private record Part<T>(Lengths lengths, Supplier<T> value) {}

  @FunctionalInterface
  private interface Lengths {
    void require(int m, int n);
  }

  private final Numbers in;
  private final Dialect dialect;
  private final ElementColumn c_A;
  private final ElementColumn c_B;
  private final Part<ProductArgument> product;
  private final Part<MultiExpArgument> multiExp;

  public ArgumentReader(Layout object, Numbers in, Dialect dialect, int width) {
    this.in = in;
    this.dialect = dialect;
    c_A = in.elements(object.closed(), dialect.name("ca", "c_A"));
    c_B = in.elements(object, dialect.name("cb", "c_B"));
    product = product(inner(object, "product_argument", "productArgument"));
    multiExp = multiExp(inner(object, "multi_exp_argument", "multiExponentiationArgument"), width);
  }

  /** The number of rows that the prover claims. */
  public int m() {
    return c_A.size();
  }

  /**
   * Settles the check on the shape, and if that is right, requires the lengths of the parts.
   *
   * @return the length n of a row
   */
  OptionalInt requireShape(HashRule rule, int N, Stage stage, String file) {
    int m = m();
    String permitted = HashRule.nearSquareRows(N) + (rule == HashRule.V1_5 ? " or 1" : "");
    String problem =
        N < 2
            ? "a shuffle needs at least 2 ciphertexts"
            : N + " ciphertexts are proved as " + Count.of(m, "row") + ", not as " + permitted;
    if (!stage.in(file).require(SHAPE, rule.permits(N, m), problem)) {
      return OptionalInt.empty();
    }
    requireLengths(N / m, m, stage);
    return OptionalInt.of(N / m);
  }

  /**
   * For rows of n, of which so many are left after any folds. It also plans the checks of several
   * rows.
   */
  public void requireLengths(int n, int rowsLeft, Stage stage) {
    if (m() > 1) {
      stage.alsoPlan(ShuffleArgument.MATRIX_CHECKS);
    }
    c_B.requireSize(m());
    product.lengths().require(m(), n);
    multiExp.lengths().require(rowsLeft, n);
  }

  /** Only for columns that are still sound after {@link #requireLengths}. */
  public ShuffleArgument argument() {
    return new ShuffleArgument(c_A.all(), c_B.all(), product.value().get(), multiExp.value().get());
  }

  private Part<ProductArgument> product(Layout object) {
    String hadamardKey = dialect.name("hadamard_argument", "hadamardArgument");
    ElementColumn c_b = in.element(object, "c_b");
    Part<HadamardArgument> hadamard = hadamard(object.object(hadamardKey).closed());
    Part<SingleValueArgument> single =
        singleValue(inner(object, "single_vpa", "singleValueProductArgument"));
    object.optional("c_b", hadamardKey);
    return new Part<>(
        (m, n) -> {
          for (String key : List.of("c_b", hadamardKey)) {
            if (object.has(key) != (m > 1)) {
              String problem = m > 1 ? ": missing, with " : ": not allowed with ";
              in.misfit(OptionalLong.empty(), object.path(key) + problem + Count.of(m, "row"));
            }
          }
          if (m > 1 && object.has(hadamardKey)) {
            hadamard.lengths().require(m, n);
          }
          single.lengths().require(m, n);
        },
        () ->
            new ProductArgument(
                m() > 1
                    ? Optional.of(new ProductArgument.Rows(c_b.only(), hadamard.value().get()))
                    : Optional.empty(),
                single.value().get()));
  }

  private Part<HadamardArgument> hadamard(Layout object) {
    ElementColumn B = in.elements(object, dialect.name("cUpperB", "c_b"));
    Part<ZeroArgument> zero = zero(inner(object, "zero_argument", "zeroArgument"));
    return new Part<>(
        (m, n) -> {
          B.requireSize(m);
          zero.lengths().require(m, n);
        },
        () -> new HadamardArgument(B.all(), zero.value().get()));
  }

  private Part<ZeroArgument> zero(Layout object) {
    ElementColumn A_0 = in.element(object, dialect.name("c_a0", "c_A_0"));
    ElementColumn B_m = in.element(object, dialect.name("c_bm", "c_B_m"));
    ElementColumn d = in.elements(object, "c_d");
    ScalarColumn a = in.scalars(object, dialect.name("a", "a_prime"));
    ScalarColumn b = in.scalars(object, dialect.name("b", "b_prime"));
    ScalarColumn r = in.scalar(object, dialect.name("r", "r_prime"));
    ScalarColumn s = in.scalar(object, dialect.name("s", "s_prime"));
    ScalarColumn t = in.scalar(object, dialect.name("t", "t_prime"));
    return new Part<>(
        (m, n) -> {
          d.requireSize(2 * m + 1);
          a.requireSize(n);
          b.requireSize(n);
        },
        () ->
            new ZeroArgument(
                new ZeroArgument.Commitment(A_0.only(), B_m.only(), d.all()),
                new ZeroArgument.Reply(a.all(), b.all(), r.only(), s.only(), t.only())));
  }

  private Part<SingleValueArgument> singleValue(Layout object) {
    ElementColumn c_d = in.element(object, "c_d");
    ElementColumn c_delta = in.element(object, dialect.name("c_lower_delta", "c_delta"));
    ElementColumn c_Delta = in.element(object, dialect.name("c_upper_delta", "c_Delta"));
    ScalarColumn a = in.scalars(object, "a_tilde");
    ScalarColumn b = in.scalars(object, "b_tilde");
    ScalarColumn r = in.scalar(object, "r_tilde");
    ScalarColumn s = in.scalar(object, "s_tilde");
    return new Part<>(
        (m, n) -> {
          a.requireSize(n);
          b.requireSize(n);
        },
        () ->
            new SingleValueArgument(
                new SingleValueArgument.Commitment(c_d.only(), c_delta.only(), c_Delta.only()),
                new SingleValueArgument.Reply(a.all(), b.all(), r.only(), s.only())));
  }

  private Part<MultiExpArgument> multiExp(Layout object, int width) {
    ElementColumn F_0 = in.element(object, dialect.name("c_a_0", "c_A_0"));
    ElementColumn D = in.elements(object, dialect.name("c_b", "c_B"));
    Rows<ElementColumn> E = Rows.ciphertexts(in, object, dialect.name("e", "E"), width);
    ScalarColumn a = in.scalars(object, "a");
    ScalarColumn r = in.scalar(object, "r");
    ScalarColumn b = in.scalar(object, "b");
    ScalarColumn s = in.scalar(object, "s");
    ScalarColumn tau = in.scalar(object, "tau");
    return new Part<>(
        (m, n) -> {
          D.requireSize(2 * m);
          E.requireSize(2 * m);
          a.requireSize(n);
        },
        () ->
            new MultiExpArgument(
                new MultiExpArgument.Commitment(F_0.only(), D.all(), Rows.list(E).orElseThrow()),
                new MultiExpArgument.Reply(a.all(), r.only(), b.only(), s.only(), tau.only())));
  }

  private Layout inner(Layout object, String inVector, String inTally) {
    return object.object(dialect.name(inVector, inTally)).closed();
  }
}
