package org.scrutineer.internal.format.ivxv;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;

/** Decodes the entries of a long JSON list on all threads, and hands them over in order. */
final class Entries<T> {
  private static final int BATCH_ENTRIES = 4096;
  private static final int BATCH_BYTES = 1 << 20;

  private final Workers workers;
  private final Function<Json, T> decoder;
  private final Consumer<T> keeper;
  private final List<Json> waiting = new ArrayList<>();
  private long batchStart;

  Entries(ElectionKey key, Function<Json, T> decoder, Consumer<T> keeper) {
    this.workers = key.group().compute().workers();
    this.decoder = decoder;
    this.keeper = keeper;
  }

  /** Reads the array on which the reader stands, and returns its length. */
  int read(JsonReader json) throws IOException {
    return json.items(
        index -> {
          waiting.add(json.value());
          if (waiting.size() == BATCH_ENTRIES || json.offset() - batchStart > BATCH_BYTES) {
            flush();
            batchStart = json.offset();
          }
        });
  }

  /** Must follow the last array. */
  void flush() {
    workers.map(waiting.size(), i -> decoder.apply(waiting.get(i))).forEach(keeper);
    waiting.clear();
  }
}
