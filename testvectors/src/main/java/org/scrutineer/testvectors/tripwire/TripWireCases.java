package org.scrutineer.testvectors.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.COINS;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.COUNT;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.EXPLICIT_KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.LIST;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.MIX;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.ORDER;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.OUTCOME;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.POST;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.REPETITION_KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.REPLAY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.SETUP;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.SIGNATURE;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.TRACE;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.WIRES;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.tripwire.Kind;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;

/** The trip-wire cases. Keys and signatures are large, so each board ends as early as it can. */
public final class TripWireCases {
  public static final String SEED = "tripwire";

  private static final String AUDITOR = "auditor-1";
  private static final String MIXER = "mixer-1";
  private static final String AUTHORITY = Election.AUTHORITY;

  private final List<Case> cases = new ArrayList<>();

  private TripWireCases() {}

  public static List<Case> all() {
    var all = new TripWireCases();
    all.accepted();
    all.damagedCopies();
    all.signedFaults();
    return List.copyOf(all.cases);
  }

  /** Two senders, and one each of auditors, trip wires and mixers. */
  public static Election small() {
    return new Election("mlkem768", 2, 1, 1, 1);
  }

  /** The same with two auditors and two mixers. */
  public static Election pairs() {
    return new Election("mlkem768", 2, 2, 1, 2);
  }

  private void accepted() {
    valid("mlkem768", "An honest run, in which one message is all zero bytes.", small());
    valid("mlkem1024", "An honest run.", new Election("mlkem1024", 1, 1, 1, 1));
    valid("frodo976", "An honest run.", new Election("frodo976", 1, 1, 1, 1));
    valid("frodo1344", "An honest run.", new Election("frodo1344", 1, 1, 1, 1));
    valid(
        "reveals-in-reverse",
        "Two auditors reveal their seeds in reverse order.",
        new Election("mlkem768", 1, 2, 1, 1).with(Cheat.REVEALS_IN_REVERSE));
    valid(
        "junk-submissions",
        "Repeated, invalid, short and oversized submissions are dropped.",
        small().with(Cheat.JUNK_SUBMISSIONS).with(Cheat.OVERSIZED_SUBMISSION).oversize(4000));
    valid(
        "lucky-mixer",
        "A mixer replaces a ballot and misses the trip wire, as the bound allows.",
        small().with(Cheat.REPLACES_BALLOT, MIXER));
    inconclusive(
        "one-trip-wire",
        "One trip wire among 20 submissions is under the floor.",
        new Election("mlkem768", 20, 1, 1, 1));
    inconclusive(
        "ends-after-audit",
        "The repetition key is not yet released.",
        small().endingWith(Kind.COINS));
  }

  private void damagedCopies() {
    invalid(
        "shared-signing-key",
        "The parties have one verification key.",
        small().with(Cheat.SHARED_SIGNING_KEY).endingWith(Kind.AUDITOR_KEYS),
        SETUP);
    invalid(
        "unknown-member",
        "A post has a member that nothing signs.",
        small().with(Cheat.UNKNOWN_MEMBER).endingWith(Kind.AUDITOR_KEYS),
        POST);
    invalid(
        "posts-reordered",
        "Two posts change places.",
        small().with(Cheat.POSTS_REORDERED).endingWith(Kind.MIXER_KEY),
        ORDER);
    invalid(
        "bad-signature",
        "A post carries another post's signature.",
        small().with(Cheat.BAD_SIGNATURE).endingWith(Kind.MIXER_KEY),
        SIGNATURE);
    invalid(
        "list-changed",
        "A list differs from its signed digest.",
        small().with(Cheat.LIST_CHANGED).endingWith(Kind.TRIP_WIRES),
        LIST);
    invalid(
        "list-path",
        "A list is named by a path.",
        small().with(Cheat.LIST_PATH).endingWith(Kind.TRIP_WIRES),
        LIST);
  }

  private void signedFaults() {
    invalid(
        "malformed-key",
        "A mixer's key has a coefficient out of range.",
        small().with(Cheat.MALFORMED_KEY, MIXER).endingWith(Kind.MIXER_KEY),
        KEY);
    invalid(
        "short-key",
        "An auditor's key lacks a byte.",
        small().with(Cheat.SHORT_KEY, AUDITOR).endingWith(Kind.AUDITOR_KEYS),
        KEY);
    invalid(
        "wrong-count",
        "An auditor signs a false count.",
        small().with(Cheat.WRONG_COUNT, AUDITOR).endingWith(Kind.TRIP_WIRES),
        COUNT);
    invalid(
        "too-few-trip-wires",
        "An auditor posts one trip wire too few.",
        small().with(Cheat.TOO_FEW_TRIP_WIRES, AUDITOR).endingWith(Kind.TRIP_WIRES),
        WIRES);
    invalid(
        "mix-repeats",
        "An auditor overwrites a ballot with another entry.",
        small().with(Cheat.REPEATS, AUDITOR).endingWith(Kind.EXPLICIT_MIX),
        MIX);
    invalid(
        "mixer-stuffs",
        "A mixer adds a ballot.",
        small().with(Cheat.STUFFS, MIXER).endingWith(Kind.MAIN_MIX),
        MIX);
    invalid(
        "wrong-explicit-key",
        "An auditor reveals another key.",
        small().with(Cheat.WRONG_EXPLICIT_KEY, AUDITOR).endingWith(Kind.COINS),
        EXPLICIT_KEY);
    invalid(
        "auditor-replaces-ballot",
        "An auditor replaces a ballot while mixing.",
        small().with(Cheat.REPLACES_BALLOT, AUDITOR).endingWith(Kind.COINS),
        REPLAY);
    invalid(
        "wrong-coins",
        "An auditor reveals other coins to frame the mixer.",
        small().with(Cheat.WRONG_COINS, AUDITOR).endingWith(Kind.COINS),
        COINS);
    invalid(
        "mixer-trips",
        "A mixer replaces a trip wire.",
        small().with(Cheat.REPLACES_TRIP_WIRE, MIXER).endingWith(Kind.COINS),
        TRACE);
    invalid(
        "wrong-repetition-key",
        "An auditor reveals another repetition key.",
        small().with(Cheat.WRONG_REPETITION_KEY, AUDITOR).endingWith(Kind.REPETITION_KEY),
        REPETITION_KEY);
    invalid(
        "zero-vote-removed",
        "A message of zero bytes is removed as if it were a trip wire.",
        small().with(Cheat.ZERO_VOTE_REMOVED, AUTHORITY),
        OUTCOME);
    invalid(
        "trips-and-broken-json",
        "A mixer trips, and broken JSON is appended to hide it.",
        small()
            .with(Cheat.REPLACES_TRIP_WIRE, MIXER)
            .with(Cheat.BROKEN_JSON)
            .endingWith(Kind.COINS),
        POST,
        TRACE);
  }

  private void valid(String name, String description, Election election) {
    cases.add(Case.valid("tripwire/" + name, description, writer(election)));
  }

  private void inconclusive(String name, String description, Election election) {
    cases.add(Case.of("tripwire/" + name, description, Verdict.INCONCLUSIVE, writer(election)));
  }

  private void invalid(String name, String description, Election election, Check... failing) {
    cases.add(Case.invalid("tripwire/" + name, description, writer(election), failing));
  }

  private static Case.Writer writer(Election election) {
    return (folder, bench) -> election.writeTo(folder, SEED);
  }
}
