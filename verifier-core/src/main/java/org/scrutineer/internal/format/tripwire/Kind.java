package org.scrutineer.internal.format.tripwire;

import java.util.List;
import java.util.Locale;
import org.scrutineer.internal.format.tripwire.Setup.Party;

/** The kinds of post, in the order of the protocol. */
public enum Kind {
  AUDITOR_KEYS(1),
  MIXER_KEY(2),
  TRIP_WIRES(3),
  SUBMISSIONS(4),
  EXPLICIT_MIX(5),
  MAIN_MIX(6),
  EXPLICIT_KEY(7),
  COINS(7),
  REPETITION_KEY(8),
  OUTCOME(9);

  final int phase;

  Kind(int phase) {
    this.phase = phase;
  }

  /** The name on a board. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The signed members that hold bytes, in the order of hashing. A list's count precedes them. */
  public List<String> fields() {
    return switch (this) {
      case AUDITOR_KEYS -> List.of("explicitKey", "repetitionKey");
      case MIXER_KEY -> List.of("key");
      case EXPLICIT_KEY, COINS, REPETITION_KEY -> List.of("seed");
      case TRIP_WIRES, SUBMISSIONS, EXPLICIT_MIX, MAIN_MIX, OUTCOME -> List.of("digest");
    };
  }

  boolean isList() {
    return fields().contains("digest");
  }

  /** Seeds come in any order, so that no auditor can hold back another's evidence. */
  boolean isSeed() {
    return fields().contains("seed");
  }

  List<Party> authors(Setup setup) {
    return switch (this) {
      case MIXER_KEY, MAIN_MIX -> setup.mixers();
      case SUBMISSIONS, OUTCOME -> List.of(setup.authority());
      default -> setup.auditors();
    };
  }
}
