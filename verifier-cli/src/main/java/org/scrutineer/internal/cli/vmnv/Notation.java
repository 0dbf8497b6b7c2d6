package org.scrutineer.internal.cli.vmnv;

import java.io.PrintWriter;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.internal.format.verificatum.Shape;
import org.scrutineer.internal.render.PlainText;

/** Prints values as {@code vmnv -t} does, a piece at a time, since a list can be long. */
record Notation(PrintWriter out, Marshalled.NamedGroup named) {
  /** Any value that has no shape. A vector is a column. */
  void value(Object value) {
    if (value instanceof byte[] bytes) {
      out.print(HexFormat.of().formatHex(bytes));
    } else if (value instanceof BigInteger number) {
      out.print(hex(number));
    } else if (value instanceof Scalar scalar) {
      value(scalar.value());
    } else if (value instanceof Element element) {
      out.print(element(element));
    } else if (value instanceof ScalarVector scalars) {
      column(print -> scalars.forEach(print::accept), false);
    } else if (value instanceof ElementVector elements) {
      column(print -> elements.forEach(print::accept), named.group() instanceof CurveGroup);
    } else {
      out.print(value.toString().lines().map(PlainText::of).collect(Collectors.joining("\n")));
    }
  }

  /** Nested lists, each of which begins with the label, around the tips. */
  void shaped(String label, List<Integer> levels, IntFunction<Object> tips) {
    if (levels.isEmpty()) {
      value(tips.apply(0));
      return;
    }
    List<Integer> inner = levels.subList(1, levels.size());
    int span = new Shape(inner).tips();
    out.print(label + "(");
    for (int child = 0; child < levels.get(0); child++) {
      int first = child * span;
      out.print(child == 0 ? "" : ",");
      shaped(label, inner, tip -> tips.apply(first + tip));
    }
    out.print(")");
  }

  String group() {
    Group group = named.group();
    return group instanceof CurveGroup
        ? "ECqPGroup(" + group.name() + ")"
        : hex(group.p()) + ":" + hex(group.q()) + ":encoding(" + named.encoding() + ")";
  }

  private void column(Consumer<Consumer<Object>> forEach, boolean endsInComma) {
    String[] separator = {"("};
    forEach.accept(
        entry -> {
          out.print(separator[0]);
          separator[0] = ",";
          value(entry);
        });
    out.print(endsInComma ? ",)" : ")");
  }

  private String element(Element element) {
    if (!(named.group() instanceof CurveGroup)) {
      return hex(element.x());
    }
    return element.isIdentity()
        ? "(INFINITY)"
        : "(" + hex(element.x()) + ", " + hex(element.y()) + ")";
  }

  private static String hex(BigInteger number) {
    String digits = number.toString(16);
    return digits.length() % 2 == 0 ? digits : "0" + digits;
  }
}
