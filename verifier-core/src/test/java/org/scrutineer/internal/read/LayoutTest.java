package org.scrutineer.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;

class LayoutTest {
  private final List<Integer> numbers = new ArrayList<>();

  private Layout read(int threads, String text) throws IOException {
    try (var workers = new Workers(threads)) {
      var top = new Layout().optional("note").value("note", Json::string);
      top.object("box")
          .closed()
          .items("list", workers, item -> item.integer(0, 9999), numbers::add);
      return JsonReader.read(new ByteArrayInputStream(text.getBytes(UTF_8)), "file", top::read);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void aLongListArrivesInOrder(int threads) throws IOException {
    List<Integer> written = IntStream.range(0, 9000).boxed().toList();
    Layout top = read(threads, "{\"other\":[],\"box\":{\"list\":" + written + "},\"note\":null}");
    assertThat(numbers).isEqualTo(written);
    assertThat(top.has("note")).isFalse();
    assertThat(top.has("box")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void anItemPastALimitHidesNoBadItemBeforeIt(int threads) {
    String deep = "[".repeat(200) + "]".repeat(200);
    assertThatThrownBy(() -> read(threads, "{\"box\":{\"list\":[1,-1,-2," + deep + "]}}"))
        .isInstanceOf(Malformed.class)
        .hasMessageStartingWith("$.box.list[1]: ");
    assertThatThrownBy(() -> read(threads, "{\"box\":{\"list\":[1," + deep + ",-1]}}"))
        .isInstanceOf(Unverifiable.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{}|is missing",
        "{\"box\":{\"list\":[],\"more\":1}}|$.box.more: this member is unknown",
        "{\"box\":{\"list\":[]},\"Box\":1}|differs only in case"
      })
  void anotherLayoutIsMalformed(String text, String message) {
    assertThatThrownBy(() -> read(1, text))
        .isInstanceOf(Malformed.class)
        .hasMessageContaining(message);
  }
}
