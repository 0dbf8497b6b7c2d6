package org.scrutineer.internal.algebra;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Arithmetic;
import org.scrutineer.internal.input.Tape;

/**
 * One side of an equation that has an instance in every row: a product of powers, not yet computed.
 * A base or an exponent that is not a vector is the same in every row.
 */
public final class RowProduct {

  private record Power(ElementVector bases, ScalarVector exponents) {}

  private record SameExponent(ElementVector bases, Scalar exponent) {}

  private record SameBase(Element base, ScalarVector exponents) {}

  private final Group group;
  private final int size;
  private final List<Power> powers;
  private final List<SameExponent> sameExponents;
  private final List<SameBase> sameBases;

  private RowProduct(
      Group group,
      int size,
      List<Power> powers,
      List<SameExponent> sameExponents,
      List<SameBase> sameBases) {
    this.group = group;
    this.size = size;
    this.powers = powers;
    this.sameExponents = sameExponents;
    this.sameBases = sameBases;
  }

  public static RowProduct of(ElementVector bases) {
    return of(bases, bases.group().scalars().of(1));
  }

  public static RowProduct of(ElementVector bases, Scalar exponent) {
    var term = new SameExponent(bases, exponent);
    return new RowProduct(bases.group(), bases.size(), List.of(), List.of(term), List.of());
  }

  public static RowProduct of(ElementVector bases, ScalarVector exponents) {
    Sizes.requireEqual(bases.size(), exponents.size());
    var term = new Power(bases, exponents);
    return new RowProduct(bases.group(), bases.size(), List.of(term), List.of(), List.of());
  }

  public static RowProduct of(Element base, ScalarVector exponents) {
    var term = new SameBase(base, exponents);
    return new RowProduct(base.group(), exponents.size(), List.of(), List.of(), List.of(term));
  }

  public RowProduct times(ElementVector bases) {
    return times(of(bases));
  }

  public RowProduct times(ElementVector bases, Scalar exponent) {
    return times(of(bases, exponent));
  }

  public RowProduct times(ElementVector bases, ScalarVector exponents) {
    return times(of(bases, exponents));
  }

  public RowProduct times(Element base, ScalarVector exponents) {
    return times(of(base, exponents));
  }

  public RowProduct times(RowProduct other) {
    group.requireSame(other.group);
    Sizes.requireEqual(size, other.size);
    return new RowProduct(
        group,
        size,
        join(powers, other.powers),
        join(sameExponents, other.sameExponents),
        join(sameBases, other.sameBases));
  }

  public Group group() {
    return group;
  }

  public int size() {
    return size;
  }

  public RowProduct slice(int from, int to) {
    if (from == 0 && to == size) {
      return this;
    }
    return new RowProduct(
        group,
        to - from,
        powers.stream()
            .map(t -> new Power(t.bases.slice(from, to), t.exponents.slice(from, to)))
            .toList(),
        sameExponents.stream()
            .map(t -> new SameExponent(t.bases.slice(from, to), t.exponent))
            .toList(),
        sameBases.stream().map(t -> new SameBase(t.base, t.exponents.slice(from, to))).toList());
  }

  /** The value in every row. */
  public ElementVector evaluate() {
    return evaluate(List.of(this)).get(0);
  }

  /**
   * The values of products of one length. The engine can share the work on a base that several
   * have.
   */
  public static List<ElementVector> evaluate(List<RowProduct> products) {
    if (products.isEmpty()) {
      return List.of();
    }
    Group group = products.get(0).group;
    int size = products.get(0).size;
    int terms = 0;
    for (RowProduct product : products) {
      group.requireSame(product.group);
      Sizes.requireEqual(size, product.size);
      terms += product.powers.size() + product.sameExponents.size() + product.sameBases.size();
    }
    Workers workers = group.compute.workers();
    List<Range> chunks = workers.split(size, Math.max(1, group.arithmetic.chunkRows() / terms));
    List<Tape> tapes = Stream.generate(group::newTape).limit(products.size()).toList();
    workers.stream(
        chunks.size(),
        i ->
            group.arithmetic.rowProducts(
                products.stream().map(product -> product.factors(chunks.get(i))).toList()),
        records -> {
          int length = records.length / tapes.size();
          for (int i = 0; i < tapes.size(); i++) {
            tapes.get(i).append(records, i * length, length);
          }
        });
    return tapes.stream().map(tape -> ElementVector.on(group, tape)).toList();
  }

  private List<Arithmetic.Power> factors(Range rows) {
    List<Arithmetic.Power> factors = new ArrayList<>();
    powers.forEach(t -> factors.add(factor(t.bases.records(rows), t.exponents, rows)));
    sameExponents.forEach(
        t -> factors.add(factor(t.bases.records(rows), t.exponent.repeat(size), rows)));
    sameBases.forEach(t -> factors.add(factor(t.base.record(), t.exponents, rows)));
    return factors;
  }

  private Arithmetic.Power factor(byte[] bases, ScalarVector exponents, Range rows) {
    exponents.requireFor(group, size);
    return new Arithmetic.Power(bases, exponents.asRecords().read(rows));
  }

  /** The product over the rows of each row's value to the power of its weight. */
  public Element weighted(ScalarVector weights) {
    List<Element> bases = new ArrayList<>();
    List<Scalar> exponents = new ArrayList<>();
    if (!powers.isEmpty()) {
      List<ScalarVector> scaled = exponentsOf(powers).stream().map(weights::times).toList();
      bases.add(ElementVector.concat(basesOf(powers)).multiExp(ScalarVector.concat(scaled)));
      exponents.add(group.scalars().of(1));
    }
    if (!sameExponents.isEmpty()) {
      List<ElementVector> columns = sameExponents.stream().map(SameExponent::bases).toList();
      bases.addAll(ElementVector.multiExp(columns, weights).toList());
      sameExponents.forEach(term -> exponents.add(term.exponent));
    }
    for (SameBase term : sameBases) {
      bases.add(term.base);
      exponents.add(weights.dot(term.exponents));
    }
    return ElementVector.of(group, bases).multiExp(ScalarVector.of(group.scalars(), exponents));
  }

  /**
   * {@link #weighted}, divided by the same of another product. Where a base of the divisor stands
   * here a row later, as in a chain, it is raised once, to the difference of its two exponents.
   */
  public Element weightedOver(RowProduct divisor, ScalarVector weights) {
    for (Power late : powers) {
      for (SameExponent early : divisor.sameExponents) {
        if (size > 0 && late.bases.lagsBehind(early.bases)) {
          ScalarVector weightsBefore =
              ScalarVector.concat(
                  List.of(group.scalars().of(0).repeat(1), weights.slice(0, size - 1)));
          Element chain =
              late.bases.multiExp(
                  weights.timesMinus(late.exponents, weightsBefore, early.exponent).stored());
          Element last = early.bases.get(size - 1).pow(weights.get(size - 1).times(early.exponent));
          return chain
              .over(last)
              .times(without(late).weightedOver(divisor.without(early), weights));
        }
      }
    }
    return weighted(weights).over(divisor.weighted(weights));
  }

  private RowProduct without(Record term) {
    var fewer =
        new RowProduct(
            group, size, new ArrayList<>(powers), new ArrayList<>(sameExponents), sameBases);
    List<? extends Record> holder = term instanceof Power ? fewer.powers : fewer.sameExponents;
    holder.remove(term);
    return fewer;
  }

  private static List<ElementVector> basesOf(List<Power> terms) {
    return terms.stream().map(Power::bases).toList();
  }

  private static List<ScalarVector> exponentsOf(List<Power> terms) {
    return terms.stream().map(Power::exponents).toList();
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
