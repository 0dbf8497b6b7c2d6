package org.scrutineer.internal.format.polyas;

import static org.scrutineer.internal.format.polyas.PolyasCheck.ENCODING;
import static org.scrutineer.internal.format.polyas.PolyasCheck.MEMBER;
import static org.scrutineer.internal.format.polyas.PolyasCheck.MIX_SHAPE;
import static org.scrutineer.internal.format.polyas.PolyasCheck.RANGE;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.Rules;
import org.scrutineer.internal.read.ScalarColumn;

/**
 * All the points and scalars of a stage in two long columns, so that many small lists share their
 * batches.
 */
final class Values {
  private static final Rules RULES =
      new Rules(ENCODING, MIX_SHAPE, MEMBER, "not on the curve", RANGE, "not in 0..q-1");

  /** Where a run of values stands. */
  record Place(String file, String name) {}

  private final Columns columns;
  private final ElementColumn points;
  private final ScalarColumn scalars;
  private final NavigableMap<Integer, Place> pointPlaces = new TreeMap<>();
  private final NavigableMap<Integer, Place> scalarPlaces = new TreeMap<>();

  Values(CurveGroup curve, Stage stage) {
    columns = new Columns(stage, RULES);
    points = columns.elements(Point.encoding(curve), originIn(pointPlaces));
    scalars = columns.scalars(curve.scalars(), originIn(scalarPlaces));
  }

  private static Origin originIn(NavigableMap<Integer, Place> places) {
    return Origin.byRow(
        (row, problem) -> {
          Map.Entry<Integer, Place> run = Objects.requireNonNull(places.floorEntry(row));
          return new Fault(
              run.getValue().file,
              "value " + (row - run.getKey()) + " of " + run.getValue().name + " is " + problem);
        });
  }

  /** The vector can be had once the values are settled. */
  Supplier<ElementVector> points(Place place, List<Point> list) {
    int from = points.size();
    int to = from + list.size();
    pointPlaces.put(from, place);
    list.forEach(point -> points.add(point.padded()));
    return () -> points.all().slice(from, to);
  }

  Supplier<ScalarVector> scalars(Place place, List<BigInteger> list) {
    int from = scalars.size();
    int to = from + list.size();
    scalarPlaces.put(from, place);
    list.forEach(scalars::add);
    return () -> scalars.all().slice(from, to);
  }

  /** Rows of one width, which is at least 1. */
  Supplier<Ciphertexts> rows(Place place, List<Row> rows) {
    int width = rows.get(0).width();
    List<Supplier<ElementVector>> all =
        Lists.of(
            2 * width,
            k ->
                points(
                    new Place(
                        place.file,
                        (k < width ? "x" : "y") + " in column " + k % width + " of " + place.name),
                    rows.stream().map(row -> k < width ? row.x(k) : row.y(k - width)).toList()));
    return () -> Ciphertexts.of(all.stream().map(Supplier::get).toList());
  }

  /**
   * Whether every value can be had. It passes the checks on reading, if no reader stopped short.
   */
  boolean settle(Stage stage) {
    boolean sound = columns.settle();
    stage.finishIfAllSeen(BulletinBoard.CHECKS);
    return sound && stage.sawAll();
  }
}
