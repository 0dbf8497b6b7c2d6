package org.scrutineer.internal.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void nestedResultsComeInOrder(int threads) {
    List<Integer> results = new ArrayList<>();
    try (var workers = new Workers(threads)) {
      workers.stream(50, i -> workers.map(10, j -> 10 * i + j), results::addAll);
    }
    assertThat(results).isEqualTo(IntStream.range(0, 500).boxed().toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void theFirstExceptionIsNeverLost(int threads) {
    int[] values = new int[63];
    try (var workers = new Workers(threads)) {
      assertThatThrownBy(() -> workers.map(100, i -> values[i])).hasMessageContaining("Index 63 ");
    }
  }
}
