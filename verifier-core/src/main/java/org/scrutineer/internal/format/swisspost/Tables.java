package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TABLE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.swisspost.VotingOptions.Option;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;

/** The check that the tables of primes give each plaintext one reading, in every box. */
final class Tables {
  /** Four times what the voting system allows. It bounds the work of testing primes. */
  static final int MOST_OPTIONS = 20_000;

  /** The entries of the tables seen so far, by the name of the option. */
  private final Map<String, Option> earlier = new HashMap<>();

  private final Map<Integer, Boolean> tested = new HashMap<>();

  private Tables() {}

  /** Settles the check, and returns the ids of the boxes that fail it. */
  static Set<String> verify(List<ElectionEvent.Box> boxes, Stage stage) {
    var tables = new Tables();
    Set<String> flawed = new HashSet<>();
    for (int row = 0; row < boxes.size(); row++) {
      ElectionEvent.Box box = boxes.get(row);
      Optional<String> flaw = tables.flaw(box.options());
      if (flaw.isPresent()) {
        flawed.add(box.id());
        stage.fail(TABLE, ElectionEvent.FILE, row, "box " + box.id() + ": " + flaw.get());
      }
    }
    stage.finish(TABLE);
    return flawed;
  }

  private Optional<String> flaw(VotingOptions options) {
    Set<Integer> primes = new HashSet<>();
    for (Option option : options.table()) {
      Option first = earlier.computeIfAbsent(option.name(), name -> option);
      boolean prime = tested.computeIfAbsent(option.prime(), Tables::isPrime);
      Limits.require(
          tested.size(), MOST_OPTIONS, ElectionEvent.FILE, "the number of voting options");
      if (!prime) {
        return Optional.of("the voting option " + option.prime() + " is not prime");
      } else if (!primes.add(option.prime())) {
        return Optional.of("the prime " + option.prime() + " stands for two voting options");
      } else if (!first.equals(option)) {
        String what = first.prime() == option.prime() ? "meanings" : "primes";
        return Optional.of("the voting option " + Quote.of(option.name()) + " has two " + what);
      }
    }
    return options.questions().isEmpty()
        ? Optional.of("no voting option is blank")
        : Optional.empty();
  }

  private static boolean isPrime(int n) {
    for (long divisor = 2; divisor * divisor <= n; divisor++) {
      if (n % divisor == 0) {
        return false;
      }
    }
    return n > 1;
  }
}
