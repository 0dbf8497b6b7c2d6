package org.scrutineer.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeltaPlotTest {
  private static DeltaPlot plot(Double... deltas) {
    List<?> rows = Stream.of(deltas).map(delta -> Map.of("delta", delta)).toList();
    return DeltaPlot.of(Map.of("delta", rows)).orElseThrow();
  }

  @Test
  void aPowerOfTenLiesOnItsLineAndZeroHasNoDot() {
    DeltaPlot plot = plot(1.0, 0.1, 0.01, 0.0);

    assertThat(plot.levels()).map(DeltaPlot.Mark::label).containsExactly("1", "0.1", "0.01");
    assertThat(plot.points())
        .map(DeltaPlot.Mark::y)
        .isEqualTo(plot.levels().stream().map(DeltaPlot.Mark::y).toList());
    assertThat(plot.columns()).hasSize(4);
  }

  @Test
  void theScaleReachesTheLeastValueInAFewLines() {
    DeltaPlot plot = plot(0.5, Double.MIN_NORMAL);

    assertThat(plot.levels()).hasSize(7);
    assertThat(plot.points().get(1).y()).isLessThanOrEqualTo(plot.levels().get(6).y());
    assertThat(plot(0.0).points()).isEmpty();
    assertThat(DeltaPlot.of(Map.of())).isEmpty();
  }
}
