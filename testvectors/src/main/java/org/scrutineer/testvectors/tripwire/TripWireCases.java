package org.scrutineer.testvectors.tripwire;

import static org.scrutineer.internal.check.TripWireCheck.COINS;
import static org.scrutineer.internal.check.TripWireCheck.COUNT;
import static org.scrutineer.internal.check.TripWireCheck.EXPLICIT_KEY;
import static org.scrutineer.internal.check.TripWireCheck.KEY;
import static org.scrutineer.internal.check.TripWireCheck.LIST;
import static org.scrutineer.internal.check.TripWireCheck.MIX;
import static org.scrutineer.internal.check.TripWireCheck.ORDER;
import static org.scrutineer.internal.check.TripWireCheck.OUTCOME;
import static org.scrutineer.internal.check.TripWireCheck.POST;
import static org.scrutineer.internal.check.TripWireCheck.REPETITION_KEY;
import static org.scrutineer.internal.check.TripWireCheck.REPLAY;
import static org.scrutineer.internal.check.TripWireCheck.SETUP;
import static org.scrutineer.internal.check.TripWireCheck.SIGNATURE;
import static org.scrutineer.internal.check.TripWireCheck.TRACE;
import static org.scrutineer.internal.check.TripWireCheck.WIRES;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.tripwire.Kind;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;

/** The trip-wire cases. They share one seed, so that most of their files are the same. */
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
    all.unfinished();
    all.damagedCopies();
    all.signedFaults();
    all.severalFaults();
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
        pairs().with(Cheat.REVEALS_IN_REVERSE));
    valid("no-submissions", "Nobody voted.", new Election("mlkem768", 0, 1, 1, 1));
    valid(
        "junk-submissions",
        "Repeated, invalid, short and oversized submissions are dropped.",
        small().with(Cheat.JUNK_SUBMISSIONS).with(Cheat.OVERSIZED_SUBMISSION));
    valid(
        "lucky-mixer",
        "A mixer replaces a ballot and misses the trip wire, as the bound allows.",
        small().with(Cheat.REPLACES_BALLOT, MIXER));
  }

  private void unfinished() {
    inconclusive(
        "ends-before-audit",
        "The board ends with the last mix.",
        small().endingWith(Kind.MAIN_MIX));
    inconclusive(
        "ends-after-audit",
        "The repetition key is not yet released.",
        small().endingWith(Kind.COINS));
    cases.add(
        Case.of(
                "tripwire/risk-too-high",
                "An honest board with too few trip wires for the accepted risk.",
                Verdict.INCONCLUSIVE,
                writer(small()))
            .withOptions("--lead", "2", "--risk", "0.5"));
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
        small().with(Cheat.UNKNOWN_MEMBER),
        POST);
    invalid(
        "broken-json",
        "A complete board is followed by broken JSON.",
        small().with(Cheat.BROKEN_JSON),
        POST);
    invalid(
        "posts-reordered",
        "Two posts change places.",
        small().with(Cheat.POSTS_REORDERED).endingWith(Kind.MIXER_KEY),
        ORDER);
    invalid("junk-post", "The last post is repeated.", small().with(Cheat.JUNK_POST), ORDER);
    invalid(
        "share-before-audit",
        "The repetition key is released before the audit.",
        small().with(Cheat.SHARE_BEFORE_AUDIT),
        ORDER);
    invalid(
        "bad-signature",
        "A post carries another post's signature.",
        small().with(Cheat.BAD_SIGNATURE),
        SIGNATURE);
    invalid(
        "list-changed",
        "A list differs from its signed digest.",
        small().with(Cheat.LIST_CHANGED),
        LIST);
    invalid("list-path", "A list is named by a path.", small().with(Cheat.LIST_PATH), LIST);
    invalid("list-missing", "A list file is absent.", small().with(Cheat.LIST_MISSING), LIST);
    invalid(
        "list-bad-base64",
        "An entry has stray bits in its base64.",
        small().with(Cheat.LIST_BAD_BASE64),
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
        "The authority signs a false count.",
        small().with(Cheat.WRONG_COUNT, AUTHORITY).endingWith(Kind.SUBMISSIONS),
        COUNT);
    invalid(
        "too-few-trip-wires",
        "An auditor posts one trip wire too few.",
        small().with(Cheat.TOO_FEW_TRIP_WIRES, AUDITOR).endingWith(Kind.TRIP_WIRES),
        WIRES);
    invalid(
        "long-trip-wire",
        "A trip wire has a byte too many.",
        small().with(Cheat.LONG_TRIP_WIRE, AUDITOR).endingWith(Kind.TRIP_WIRES),
        WIRES);
    invalid(
        "mixer-repeats",
        "A mixer overwrites a ballot with another entry.",
        small().with(Cheat.REPEATS, MIXER).endingWith(Kind.MAIN_MIX),
        MIX);
    invalid(
        "mixer-stuffs",
        "A mixer adds a ballot.",
        small().with(Cheat.STUFFS, MIXER).endingWith(Kind.MAIN_MIX),
        MIX);
    invalid(
        "mixer-oversized",
        "A mixer puts out an oversized entry.",
        small().with(Cheat.OVERSIZED_ENTRY, MIXER).endingWith(Kind.MAIN_MIX),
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
        "auditor-drops-ballot",
        "An auditor drops a ballot while mixing.",
        small().with(Cheat.DROPS_BALLOT, AUDITOR).endingWith(Kind.COINS),
        REPLAY);
    invalid(
        "auditor-drops-trip-wire",
        "An auditor drops a trip wire to frame the mixer.",
        small().with(Cheat.DROPS_TRIP_WIRE, AUDITOR).endingWith(Kind.COINS),
        REPLAY,
        TRACE);
    invalid(
        "wrong-coins",
        "An auditor reveals other coins to frame the mixer.",
        small().with(Cheat.WRONG_COINS, AUDITOR).endingWith(Kind.COINS),
        COINS);
    invalid(
        "copied-trip-wires",
        "An auditor copies another's trip wires and seed.",
        pairs().with(Cheat.COPIED_TRIP_WIRES, AUDITOR).endingWith(Kind.COINS),
        COINS);
    invalid(
        "mixer-trips",
        "A mixer replaces a trip wire.",
        small().with(Cheat.REPLACES_TRIP_WIRE, MIXER).endingWith(Kind.COINS),
        TRACE);
    invalid(
        "wrong-repetition-key",
        "An auditor reveals another repetition key.",
        small().with(Cheat.WRONG_REPETITION_KEY, AUDITOR),
        REPETITION_KEY);
    invalid(
        "expanded-key-as-seed",
        "A revealed seed is as long as an expanded key.",
        small().with(Cheat.EXPANDED_KEY_AS_SEED, AUDITOR),
        REPETITION_KEY);
    invalid(
        "wrong-outcome",
        "One message is changed.",
        small().with(Cheat.WRONG_OUTCOME, AUTHORITY),
        OUTCOME);
    invalid(
        "outcome-reordered",
        "The messages are in another order.",
        small().with(Cheat.OUTCOME_REORDERED, AUTHORITY),
        OUTCOME);
    invalid(
        "zero-vote-removed",
        "A message of zero bytes is removed as if it were a trip wire.",
        small().with(Cheat.ZERO_VOTE_REMOVED, AUTHORITY),
        OUTCOME);
  }

  private void severalFaults() {
    invalid(
        "trips-and-broken-json",
        "A mixer trips, and broken JSON is appended to hide it.",
        small()
            .with(Cheat.REPLACES_TRIP_WIRE, MIXER)
            .with(Cheat.BROKEN_JSON)
            .endingWith(Kind.COINS),
        POST,
        TRACE);
    invalid(
        "trips-and-withholds",
        "A mixer drops a trip wire, and the other auditor withholds its coins.",
        pairs().with(Cheat.DROPS_TRIP_WIRE, "mixer-2").with(Cheat.WITHHOLDS_COINS, "auditor-2"),
        TRACE);
    invalid(
        "two-cheats",
        "An auditor signs false counts, and a mixer trips.",
        small()
            .with(Cheat.WRONG_COUNT, AUDITOR)
            .with(Cheat.REPLACES_TRIP_WIRE, MIXER)
            .endingWith(Kind.COINS),
        COUNT,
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
