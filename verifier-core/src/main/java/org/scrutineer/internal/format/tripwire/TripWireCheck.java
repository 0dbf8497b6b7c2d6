package org.scrutineer.internal.format.tripwire;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The checks on a trip-wire board. */
public final class TripWireCheck {
  public static final Chapter CHAPTER = new Chapter("tripwire.md");
  private static final Map<Check, Integer> RANKS = new HashMap<>();

  public static final Check SETUP =
      ranked(
          "TRIP.SETUP",
          1,
          "The setup is well formed, and its parties have distinct names and keys.");
  public static final Check POST =
      ranked("TRIP.POST", 1, "Each post is well formed, and the board holds nothing else.");
  public static final Check ORDER = ranked("TRIP.ORDER", 1, "Each post is one that was due.");
  public static final Check SIGNATURE =
      ranked(
          "TRIP.SIGNATURE",
          1,
          "Each post has its author's signature on the whole board up to that post.");
  public static final Check LIST =
      ranked("TRIP.LIST", 1, "Each list file is there, is well formed and has the signed digest.");
  public static final Check KEY =
      ranked("TRIP.KEY", 2, "Each encryption key is a key of the suite's KEM.");
  public static final Check COUNT =
      ranked("TRIP.COUNT", 3, "The list has as many entries as its author signed.");
  public static final Check WIRES =
      ranked(
          "TRIP.WIRES",
          3,
          "The auditor posted the agreed number of trip wires, each as long as an onion.");
  public static final Check MIX =
      ranked(
          "TRIP.MIX",
          4,
          "The output has entries of the right length, no repeats, and no more than came in.");
  public static final Check EXPLICIT_KEY =
      ranked("TRIP.EXPLICIT.KEY", 5, "The revealed seed gives the auditor's explicit key.");
  public static final Check REPLAY =
      ranked(
          "TRIP.REPLAY", 6, "The auditor's output is the decryption of its input, in some order.");
  public static final Check COINS =
      ranked("TRIP.COINS", 7, "The revealed seed gives the auditor's trip wires, in order.");
  public static final Check TRACE =
      ranked("TRIP.TRACE", 8, "Every trip wire that went into the mix came out of it.");
  public static final Check REPETITION_KEY =
      ranked("TRIP.REPETITION.KEY", 9, "The revealed seed gives the auditor's repetition key.");
  public static final Check OUTCOME =
      ranked(
          "TRIP.OUTCOME",
          10,
          "The outcome is the decryption of the last output, less the trip wires.");

  private TripWireCheck() {}

  /** The failure of lowest rank above 1 decides the blame. Rank 1 blames nobody. */
  public static int rank(Check check) {
    return Objects.requireNonNull(RANKS.get(check));
  }

  private static Check ranked(String id, int rank, String sentence) {
    Check check = CHAPTER.add(id, sentence);
    RANKS.put(check, rank);
    return check;
  }
}
