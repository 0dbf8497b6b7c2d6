package org.scrutineer.internal.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.scrutineer.report.BallotFate;
import org.scrutineer.report.PublishedMatch;

/**
 * What ties a transcript to other sources beside its identity: its files, its ballots' codes and
 * its result. A format supplies them, and the pins read them while the spool is open.
 */
public final class Ties {
  /** Says which verified file has the same values as a published one that has other bytes. */
  @FunctionalInterface
  public interface Decoder {
    Optional<Results.OfMatch> match(PublishedFile published);
  }

  /** For each name of the identity, the files whose bytes together settle it. */
  final Map<String, List<String>> sources = new LinkedHashMap<>();

  Decoder decoder = published -> Optional.empty();
  Optional<Function<String, BallotFate>> finder = Optional.empty();
  Supplier<List<Totals>> count = List::of;

  // What the pins have found.
  List<Totals> result = List.of();
  final List<PublishedMatch> matches = new ArrayList<>();
  final Set<String> matchedFiles = new HashSet<>();
  final Map<String, BallotFate> fates = new LinkedHashMap<>();

  Ties() {}

  public void decodedBy(Decoder values) {
    decoder = values;
  }

  /** For a format that gives voters a code. The function takes one in lower-case hex. */
  public void ballotsBy(Function<String, BallotFate> codes) {
    finder = Optional.of(codes);
  }

  /** Offers the result. It is asked for only if nothing has failed and nothing is in doubt. */
  public void result(Supplier<List<Totals>> totals) {
    count = totals;
  }

  /** Lets go of all that reads the spool. */
  public void close() {
    decoder = published -> Optional.empty();
    finder = Optional.empty();
    count = List::of;
  }
}
