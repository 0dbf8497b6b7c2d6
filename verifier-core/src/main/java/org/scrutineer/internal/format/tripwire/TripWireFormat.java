package org.scrutineer.internal.format.tripwire;

import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;

/** The board of a decryption mix net with trip wires: board.json and a file for each list. */
public final class TripWireFormat extends Format {
  /** The winner's lead in votes, which chooses the k of the bound. */
  public static final Settings.Key<Integer> LEAD = new Settings.Key<>("lead", Integer.class);

  /** An upper bound on the number of honest senders. */
  public static final Settings.Key<Integer> HONEST_SENDERS =
      new Settings.Key<>("honest-senders", Integer.class);

  /** The largest δ under which a board is valid. */
  public static final Settings.Key<Double> RISK = new Settings.Key<>("risk", Double.class);

  /** For a lead or a number of senders. */
  public static int requirePositive(String name, int count) {
    if (count < 1) {
      throw new IllegalArgumentException(name + " must be at least 1");
    }
    return count;
  }

  public static double requireRisk(String name, double risk) {
    if (!(risk > 0 && risk < 1)) {
      throw new IllegalArgumentException(name + " must be above 0 and below 1, such as 0.01");
    }
    return risk;
  }

  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(TripWireFormat.class).say(key, arguments);
  }

  public TripWireFormat() {
    super("tripwire", TripWireCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    return folder.has(BoardFile.NAME) ? List.of(job -> new BoardVerifier(job).verify()) : List.of();
  }

  @Override
  protected boolean standsForFolder(Folder folder, String file) {
    return file.equalsIgnoreCase(BoardFile.NAME);
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    return folder.files().stream()
        .filter(file -> file.matches("(?i)(trip-wires|explicit-mix|main-mix)-\\d+\\.json"))
        .findFirst()
        .map(file -> "it has the trip-wire list " + file + " but no " + BoardFile.NAME);
  }
}
