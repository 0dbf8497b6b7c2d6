package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Records;

/**
 * Spreads Pippenger's method over chunks of rows and over threads. Each task yields the products of
 * some windows of one chunk of one column; they are joined at the end, so a chunk leaves only a few
 * elements behind.
 */
record MultiExp(Kernel kernel, Workers workers, BucketMethod method) {
  /** Columns are joined this many at a time, to share the inversions of the final squarings. */
  private static final int COLUMNS_AT_ONCE = 32;

  private record Task(int column, Range rows, int part) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Result(int column, int firstWindow, byte[] products) {}

  byte[] columns(List<Records> columns, Function<Range, Exponents> exponents, List<Range> chunks) {
    var records = new ByteArrayOutputStream();
    for (Range group : Range.chunks(columns.size(), COLUMNS_AT_ONCE)) {
      records.writeBytes(group(columns.subList(group.from(), group.to()), exponents, chunks));
    }
    return records.toByteArray();
  }

  private byte[] group(
      List<Records> columns, Function<Range, Exponents> exponents, List<Range> chunks) {
    int units = columns.size() * chunks.size();
    int threads = workers.threads();
    int parts = units % threads == 0 || units >= 8 * threads ? 1 : Math.min(threads, 8);
    List<Task> tasks = new ArrayList<>();
    for (Range rows : chunks) {
      for (int i = 0; i < columns.size() * parts; i++) {
        tasks.add(new Task(i / parts, rows, i % parts));
      }
    }
    List<Result> results =
        workers.map(
            tasks.size(),
            i -> {
              Task task = tasks.get(i);
              Exponents digits = exponents.apply(task.rows());
              Range windows = method.shares(digits.bits(), parts).get(task.part());
              byte[] bases = columns.get(task.column()).read(task.rows());
              try (var circuit = new Circuit(kernel)) {
                int[] products = method.windowProducts(circuit, bases, digits, windows);
                return new Result(task.column(), windows.from(), circuit.store(products));
              }
            });
    return join(results, columns.size());
  }

  private byte[] join(List<Result> results, int columns) {
    try (var circuit = new Circuit(kernel)) {
      List<int[]> digits = new ArrayList<>();
      for (Result result : results) {
        int window = result.firstWindow();
        for (int product : circuit.load(result.products())) {
          while (digits.size() <= window) {
            int[] ones = new int[columns];
            Arrays.fill(ones, Circuit.ONE);
            digits.add(ones);
          }
          int[] digit = digits.get(window++);
          digit[result.column()] = circuit.multiply(digit[result.column()], product);
        }
      }
      return circuit.store(circuit.horner(digits.toArray(int[][]::new), method.width()));
    }
  }
}
