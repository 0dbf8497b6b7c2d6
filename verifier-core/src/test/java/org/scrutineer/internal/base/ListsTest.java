package org.scrutineer.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ListsTest {
  @Test
  void anEntryIsSurplusOnceItsPartnersAreUsedUp() {
    assertThat(Lists.surplus(List.of("a", "b", "a", "c"), List.of("b", "a", "b")).stream())
        .containsExactly(2, 3);
    assertThat(Lists.surplus(List.of("b", "a"), List.of("a", "b")).stream()).isEmpty();
  }

  @Test
  void rowsAreAskedInOrder() {
    Set<String> seen = new HashSet<>();
    List<String> list = List.of("a", "b", "a");
    assertThat(Lists.where(3, row -> !seen.add(list.get(row))).stream()).containsExactly(2);
  }
}
