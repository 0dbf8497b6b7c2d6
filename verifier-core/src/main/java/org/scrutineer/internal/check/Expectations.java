package org.scrutineer.internal.check;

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
  public static final Expectations NONE = new Expectations(Map.of(), Set.of());

  private static final Map<String, Check> STANDARD =
      Map.of(
          Audit.FINGERPRINT, PinCheck.FINGERPRINT,
          Audit.ELECTION_ID, PinCheck.ELECTION,
          Audit.PUBLIC_KEY, PinCheck.KEY,
          Audit.INPUT_LIST, PinCheck.INPUT,
          Audit.BALLOT_COUNT, PinCheck.COUNT);
  private static final String DIGEST = "[0-9a-f]{64,}";

  private final Map<String, String> values;
  private final Set<Step> steps;

  private Expectations(Map<String, String> values, Set<Step> steps) {
    this.values = new TreeMap<>(values);
    this.steps = new TreeSet<>(steps);
  }

  /** Refuses a value that could match no transcript, so that a slip does not read as fraud. */
  public Expectations withValue(String name, String text) {
    String value =
        switch (name) {
          case Audit.FINGERPRINT, Audit.PUBLIC_KEY, Audit.INPUT_LIST ->
              require(name, asHex(text), "([0-9a-f]{32}){2,4}", "a whole digest in hex");
          case Audit.BALLOT_COUNT ->
              require(name, text, "0|[1-9][0-9]*", "a number in plain digits");
          default -> require(name, text, "(?s).+", "given a value");
        };
    Map<String, String> more = new HashMap<>(values);
    String earlier = more.put(name, value);
    if (earlier != null && !earlier.equals(value)) {
      throw new IllegalArgumentException(name + " is given two different values");
    }
    return new Expectations(more, steps);
  }

  public Expectations withStep(Step step) {
    return new Expectations(
        values, Stream.concat(steps.stream(), Stream.of(step)).collect(Collectors.toSet()));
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
        String demand = "the " + step.name().toLowerCase(Locale.ROOT) + " stage is required, but ";
        audit.shortfall(step).ifPresent(how -> audit.doubt(demand + how));
      }
    }
  }

  /** Anyone can sign under another's name, so blame is only as good as the setup. */
  public void weighBlame(Audit audit) {
    if (!audit.blamesAnyone()) {
      return;
    }
    String expected = values.get(Audit.SETUP);
    if (expected == null) {
      audit.warn(
          "Blame falls on whoever holds the key that this setup gives the name, and anyone can make"
              + " a setup. Pin setup before you act on it.");
    } else if (!matches(Audit.SETUP, String.valueOf(audit.identity().get(Audit.SETUP)), expected)) {
      audit.withdrawBlame();
      audit.warn("Nobody is blamed: this is not the pinned setup, so its names prove nothing.");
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
    Stage stage = audit.plan(Step.PARAMETERS, "pinned values", checks);
    Set<Check> complete = new LinkedHashSet<>(checks);
    values.forEach(
        (name, expected) -> {
          Object value = found.get(name);
          if (value == null) {
            complete.remove(checkOf(name));
            audit.pin(name, Status.NOT_RUN);
            String lack = "the transcript gives no " + Quote.of(name) + " to compare";
            if (stoppedShort || STANDARD.containsKey(name)) {
              audit.doubt(lack);
            } else {
              audit.obstacle(lack + ": choose from " + String.join(", ", found.keySet()));
            }
          } else if (matches(name, value.toString(), expected)
              || audit.otherSpellings(name).stream().anyMatch(v -> matches(name, v, expected))) {
            audit.pin(name, Status.PASSED);
          } else {
            audit.pin(name, Status.FAILED);
            String problem = name + " is " + shown(value.toString()) + ", not " + shown(expected);
            stage.fail(checkOf(name), new Fault(".", problem));
          }
        });
    complete.forEach(stage::finish);
  }

  private static boolean matches(String name, String value, String expected) {
    boolean digest = value.matches(DIGEST) && !name.equals(Audit.ELECTION_ID);
    return value.equals(digest ? asHex(expected) : expected);
  }

  /** Published digests come in either case, and in groups. */
  private static String asHex(String text) {
    return text.replaceAll("[\\h:]", "").toLowerCase(Locale.ROOT);
  }

  private static String shown(String value) {
    return value.matches("[0-9a-f]{1,128}") ? value : Quote.of(value);
  }

  private static Check checkOf(String name) {
    return STANDARD.getOrDefault(name, PinCheck.OTHER);
  }

  private static String require(String name, String value, String pattern, String kind) {
    if (!value.matches(pattern)) {
      throw new IllegalArgumentException(name + " must be " + kind + ", not " + Quote.of(value));
    }
    return value;
  }
}
