package org.scrutineer.internal.format.polyas;

import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Json;

/** The ciphertexts of one ballot, as x and y of each in turn. */
record Row(List<Point> points) {
  static Row of(Json json) {
    return new Row(
        json.get("ciphertexts").items().stream()
            .flatMap(cell -> Stream.of(Point.of(cell.get("x")), Point.of(cell.get("y"))))
            .toList());
  }

  static List<Row> allOf(Json list) {
    return list.each(Row::of);
  }

  int width() {
    return points.size() / 2;
  }

  Point x(int j) {
    return points.get(2 * j);
  }

  Point y(int j) {
    return points.get(2 * j + 1);
  }
}
