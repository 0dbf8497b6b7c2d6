package org.scrutineer.internal.check;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;

/** What the user demands of every transcript, whatever its format, as in spec/report.md. */
public final class Expectations {
  public static final Expectations NONE =
      new Expectations(Map.of(), Set.of(), List.of(), List.of());

  private static final Sentence.Book BOOK = Sentence.Book.beside(Expectations.class);

  private static final Map<String, Check> STANDARD =
      Map.of(
          Audit.FINGERPRINT, PinCheck.FINGERPRINT,
          Audit.ELECTION_ID, PinCheck.ELECTION,
          Audit.PUBLIC_KEY, PinCheck.KEY,
          Audit.INPUT_LIST, PinCheck.INPUT,
          Audit.BALLOT_COUNT, PinCheck.COUNT);

  private final Map<String, Expected> values;
  private final Set<Step> steps;
  private final List<Path> published;
  private final List<String> codes;

  private Expectations(
      Map<String, Expected> values, Set<Step> steps, List<Path> published, List<String> codes) {
    this.published = published;
    this.codes = codes;
    this.values = new TreeMap<>(values);
    this.steps = new TreeSet<>(steps);
  }

  /** Refuses a value that could match no transcript, so that a slip does not read as fraud. */
  public Expectations withValue(String name, String text) {
    var given = new Expected(name, text);
    Expected value =
        switch (name) {
          case Audit.FINGERPRINT, Audit.PUBLIC_KEY, Audit.INPUT_LIST -> given.asDigest();
          case Audit.BALLOT_COUNT -> given.asNumber();
          default -> name.startsWith(AnnouncedVotes.PREFIX) ? given.asNumber() : given.asText();
        };
    Map<String, Expected> more = new HashMap<>(values);
    Expected earlier = more.put(name, value);
    if (earlier != null && !earlier.equals(value)) {
      throw new IllegalArgumentException(name + " is given two different values");
    }
    return new Expectations(more, steps, published, codes);
  }

  public Expectations withStep(Step step) {
    return new Expectations(
        values,
        Stream.concat(steps.stream(), Stream.of(step)).collect(Collectors.toSet()),
        published,
        codes);
  }

  public Expectations withPublished(Path file) {
    return new Expectations(
        values,
        steps,
        Stream.concat(published.stream(), Stream.of(file)).distinct().toList(),
        codes);
  }

  /** Refuses what can be no ballot's code. */
  public Expectations withBallot(String code) {
    BallotCode.toHex(code);
    return new Expectations(
        values,
        steps,
        published,
        Stream.concat(codes.stream(), Stream.of(code.strip())).distinct().toList());
  }

  List<Path> published() {
    return published;
  }

  List<String> codes() {
    return codes;
  }

  /** Adds the comparisons to the audit of a format that has run to its end. */
  public void check(Audit audit, String fingerprint) {
    if (!values.isEmpty()) {
      Map<String, Object> found = new TreeMap<>(audit.identity());
      found.put(Audit.FINGERPRINT, fingerprint);
      compare(audit, found);
    }
    // After a failure, the format may not have come as far as planning a step.
    if (!audit.hasFailure()) {
      for (Step step : steps) {
        Sentence name = BOOK.say("step." + step.name().toLowerCase(Locale.ROOT));
        audit.shortfall(step).ifPresent(how -> audit.doubt(BOOK.say("doubt.required", name, how)));
      }
    }
  }

  /** Anyone can sign under another's name, so blame is only as good as the setup. */
  public void weighBlame(Audit audit) {
    if (!audit.blamesAnyone()) {
      return;
    }
    Expected expected = values.get(Audit.SETUP);
    if (expected == null) {
      audit.account().warn(BOOK.say("blame.unpinned"));
    } else if (expected.compare(audit.identity().getOrDefault(Audit.SETUP, ""))
        != Expected.Outcome.SAME) {
      audit.withdrawBlame();
      audit.account().warn(BOOK.say("blame.withdrawn"));
    }
  }

  private void compare(Audit audit, Map<String, Object> found) {
    List<Check> checks =
        PinCheck.CHAPTER.checks().stream()
            .filter(
                check ->
                    values.keySet().stream().map(Expectations::checkOf).anyMatch(check::equals))
            .toList();
    boolean stoppedShort = !audit.allPassed();
    Stage stage = audit.plan(Step.PARAMETERS, BOOK.say("stage.pins"), checks);
    Set<Check> complete = new LinkedHashSet<>(checks);
    values.forEach(
        (name, expected) -> {
          Object value =
              name.startsWith(AnnouncedVotes.PREFIX)
                  ? AnnouncedVotes.figure(audit.ties().result, name).orElse(null)
                  : found.get(name);
          if (value == null) {
            complete.remove(checkOf(name));
            audit.pin(name, Status.NOT_RUN);
            Sentence lack = BOOK.say("doubt.noValue", Quote.of(name));
            boolean ofVotes = name.startsWith(AnnouncedVotes.PREFIX);
            if (stoppedShort
                || STANDARD.containsKey(name)
                || (ofVotes && audit.ties().result.isEmpty())) {
              audit.doubt(lack);
            } else if (ofVotes) {
              audit.obstacle(
                  lack
                      + ": take the ids of a contest and of one of its options from the JSON report");
            } else {
              audit.obstacle(lack + ": choose from " + String.join(", ", found.keySet()));
            }
          } else {
            Status status = compare(audit, expected, value);
            audit.pin(name, status);
            if (status == Status.FAILED) {
              stage.fail(checkOf(name), new Fault(".", difference(expected, value.toString())));
            } else if (status == Status.NOT_RUN) {
              complete.remove(checkOf(name));
            }
          }
        });
    complete.forEach(stage::finish);
  }

  /** A slip in writing the pin is an obstacle, since it says nothing against the transcript. */
  private static Status compare(Audit audit, Expected expected, Object value) {
    String name = expected.name();
    if (audit.otherSpellings(name).stream()
        .anyMatch(spelling -> expected.compare(spelling) == Expected.Outcome.SAME)) {
      return Status.PASSED;
    }
    return switch (expected.compare(value)) {
      case SAME -> Status.PASSED;
      case OTHER -> Status.FAILED;
      case BEFORE_COMMENT ->
          slip(audit, name + " matches only if # starts a comment: put the value in quotes");
      case CUT_SHORT -> slip(audit, name + " is given only in part: give the whole digest");
      case NO_NUMBER -> slip(audit, name + " must be a number in plain digits");
    };
  }

  private static Status slip(Audit audit, String cause) {
    audit.obstacle("the pinned " + cause);
    return Status.NOT_RUN;
  }

  private static String difference(Expected expected, String value) {
    String both = expected.name() + " is " + shown(value) + ", not " + shown(expected.text());
    if (expected.name().equals(Audit.FINGERPRINT)) {
      return both
          + ". Another version of Scrutineer may have read other files: compare the two lists of files";
    }
    if (checkOf(expected.name()).equals(PinCheck.OTHER) && value.matches("[0-9a-f]{64}")) {
      return both
          + ". If it is the digest of a text file, other line ends or a byte-order mark change it";
    }
    return value.equalsIgnoreCase(expected.text()) ? both + ": the letter case differs" : both;
  }

  private static String shown(String value) {
    return value.matches("[0-9a-f]{1,128}") ? value : Quote.of(value);
  }

  private static Check checkOf(String name) {
    return STANDARD.getOrDefault(
        name, name.startsWith(AnnouncedVotes.PREFIX) ? PinCheck.VOTES : PinCheck.OTHER);
  }
}
