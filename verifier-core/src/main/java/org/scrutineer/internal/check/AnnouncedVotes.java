package org.scrutineer.internal.check;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.scrutineer.report.Contest;

/** Pins of the form {@code votes:CONTEST:OPTION}. */
final class AnnouncedVotes {
  static final String PREFIX = "votes:";

  private AnnouncedVotes() {}

  /** The verified figure. Ids are tried first, and then names, if they fit only one option. */
  static Optional<Long> figure(List<Totals> result, String pin) {
    String wanted = Normalizer.normalize(pin.substring(PREFIX.length()), Normalizer.Form.NFC);
    List<Long> byId = new ArrayList<>();
    List<Long> byName = new ArrayList<>();
    for (Totals contest : result) {
      for (String start :
          new LinkedHashSet<>(
              List.of(composed(contest.id()) + ":", composed(contest.title()) + ":"))) {
        if (wanted.startsWith(start)) {
          String option = wanted.substring(start.length());
          contest.lines().stream()
              .filter(line -> composed(line.id()).equals(option))
              .forEach(line -> byId.add(line.votes()));
          byName.addAll(named(contest, option));
        }
      }
    }
    List<Long> fitting = byId.isEmpty() ? byName : byId;
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  private static List<Long> named(Totals contest, String option) {
    if (contest.id().equals(Contest.PLAINTEXTS)) {
      return List.of(0L); // Only those that occur are listed.
    } else if (option.equals("blank") || option.equals("invalid")) {
      return List.of(option.equals("blank") ? contest.blank() : contest.invalid());
    }
    return contest.lines().stream()
        .filter(line -> composed(line.name()).equals(option))
        .map(Totals.Line::votes)
        .toList();
  }

  private static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
