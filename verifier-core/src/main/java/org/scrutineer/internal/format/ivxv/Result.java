package org.scrutineer.internal.format.ivxv;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.Layout;

/** A tally, or a list of decrypted choices that has been counted up. */
record Result(Figures byParish, Figures byDistrict) {
  /** Room for the largest tally that {@link Recount} calls for, by parish and by district. */
  private static final int MOST_ENTRIES = 3 * Recount.MOST_FIGURES;

  /** Consumes the value that a file gives for one place. */
  @FunctionalInterface
  private interface Place {
    void read(JsonReader json, Map<String, Long> counts) throws IOException;
  }

  static Result readTally(InputFile file, ElectionKey key, Stage stage) {
    return read(
        file,
        key.document(stage).closed(),
        (json, counts) ->
            json.members(choice -> counts.put(choice, (long) json.value().natural())));
  }

  static Result readPlain(InputFile file, ElectionKey key, Stage stage) {
    return read(
        file,
        key.document(stage).closed(),
        (json, counts) -> json.items(i -> counts.merge(json.value().string(), 1L, Long::sum)));
  }

  private static Result read(InputFile file, Layout document, Place place) {
    var result = new Result(new Figures(), new Figures());
    var entries = new AtomicLong();
    Place limited =
        (json, counts) -> {
          place.read(json, counts);
          long sum = entries.addAndGet(1L + counts.size());
          Limits.require(sum, MOST_ENTRIES, file.name(), "the number of places and figures");
        };
    document
        .member(
            "byparish",
            json ->
                json.members(
                    district -> {
                      result.byParish.open(List.of(district));
                      json.members(
                          p -> limited.read(json, result.byParish.open(List.of(district, p))));
                    }))
        .member(
            "bydistrict",
            json -> json.members(d -> limited.read(json, result.byDistrict.open(List.of(d)))))
        .read(file);
    return result;
  }
}
