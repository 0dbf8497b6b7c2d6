package org.scrutineer.internal.render;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The bound δ_k of a trip-wire board against k, on a logarithmic scale. The coordinates are those
 * of the picture in report.html.
 */
record DeltaPlot(List<Mark> points, List<Mark> columns, List<Mark> levels) {
  private static final int LEFT = 60;
  private static final int WIDTH = 560;
  private static final int TOP = 12;
  private static final int HEIGHT = 180;
  private static final int MOST_LEVELS = 6;

  record Mark(long x, long y, String label) {}

  /** From the detail "delta", which lists δ_0, δ_1 and so on. */
  static Optional<DeltaPlot> of(Map<String, Object> details) {
    if (!(details.get("delta") instanceof List<?> rows) || rows.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(of(rows.stream().map(DeltaPlot::deltaIn).toList()));
  }

  private static double deltaIn(Object row) {
    return ((Number) Objects.requireNonNull(((Map<?, ?>) row).get("delta"))).doubleValue();
  }

  private static DeltaPlot of(List<Double> deltas) {
    double least = deltas.stream().filter(delta -> delta > 0).min(Double::compare).orElse(1.0);
    int decades = Math.max(1, (int) Math.ceil(-Math.log10(least)));
    int stride = (decades + MOST_LEVELS - 1) / MOST_LEVELS;
    int span = (decades + stride - 1) / stride * stride;
    List<Mark> points = new ArrayList<>();
    List<Mark> columns = new ArrayList<>();
    for (int k = 0; k < deltas.size(); k++) {
      long x = LEFT + Math.round(WIDTH * (k + 0.5) / deltas.size());
      columns.add(new Mark(x, TOP + HEIGHT, String.valueOf(k)));
      double delta = deltas.get(k);
      if (delta > 0) { // The scale has no place for 0.
        String label = String.format(Locale.ROOT, "k = %d: %.3g", k, delta);
        points.add(new Mark(x, TOP + Math.round(HEIGHT * -Math.log10(delta) / span), label));
      }
    }
    List<Mark> levels =
        IntStream.iterate(0, decade -> decade <= span, decade -> decade + stride)
            .mapToObj(decade -> new Mark(LEFT, TOP + (long) HEIGHT * decade / span, power(decade)))
            .toList();
    return new DeltaPlot(points, columns, levels);
  }

  private static String power(int decade) {
    return decade <= 3 ? BigDecimal.ONE.movePointLeft(decade).toPlainString() : "1e-" + decade;
  }
}
