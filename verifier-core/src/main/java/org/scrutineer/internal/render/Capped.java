package org.scrutineer.internal.render;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;

/** The part of a list that a page shows, and how many entries it leaves to the JSON report. */
record Capped<T>(List<T> shown, int more) {
  static final int SENTENCES = 20;
  static final int ROWS = 100;
  static final int CARDS = 11;
  static final int TRANSCRIPTS = 1_000;

  static <T> Capped<T> of(List<T> all, int most) {
    int shown = Math.min(most, all.size());
    return new Capped<>(all.subList(0, shown), all.size() - shown);
  }

  /** Keeps the entries that matter most, in the order of the list. */
  static <T> Capped<T> of(List<T> all, int most, Comparator<? super T> weightiestFirst) {
    List<T> shown =
        IntStream.range(0, all.size())
            .boxed()
            .sorted(Comparator.comparing(all::get, weightiestFirst))
            .limit(most)
            .sorted()
            .map(all::get)
            .toList();
    return new Capped<>(shown, all.size() - shown.size());
  }

  static Capped<StageResult> stages(List<StageResult> all, int most) {
    List<Status> order = List.of(Status.FAILED, Status.NOT_RUN, Status.PASSED);
    return of(all, most, Comparator.comparing(stage -> order.indexOf(stage.status())));
  }

  static Capped<Transcript> transcripts(List<Transcript> all, int most) {
    return of(all, most, Comparator.comparing(Transcript::verdict).reversed());
  }

  /** The line that follows the entries, or "". */
  String rest(Language language) {
    return more == 0 ? "" : language.say("more.json", more);
  }

  /** The entries that are shown, and then that line. */
  static List<String> lines(List<String> all, int most, Language language) {
    Capped<String> part = of(all, most);
    return part.more == 0
        ? all
        : Stream.concat(part.shown.stream(), Stream.of(part.rest(language))).toList();
  }
}
