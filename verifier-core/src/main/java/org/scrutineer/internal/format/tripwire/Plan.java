package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.COINS;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.COUNT;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.EXPLICIT_KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.MIX;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.OUTCOME;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.REPETITION_KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.REPLAY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.TRACE;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.WIRES;
import static org.scrutineer.internal.format.tripwire.TripWireFormat.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.tripwire.Setup.Party;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.report.Step;

/** The stages of a complete board. They follow from the setup, so a missing post passes nothing. */
final class Plan {
  private record Slot(Kind kind, String author) {}

  private final Map<Slot, Stage> stages = new HashMap<>();
  private final Audit audit;
  private final Setup setup;

  Plan(Setup setup, Audit audit) {
    this.audit = audit;
    this.setup = setup;
    add(Kind.AUDITOR_KEYS, Step.PARAMETERS, KEY);
    add(Kind.MIXER_KEY, Step.PARAMETERS, KEY);
    add(Kind.TRIP_WIRES, Step.BALLOTS, COUNT, WIRES, COINS);
    add(Kind.SUBMISSIONS, Step.BALLOTS, COUNT);
    add(Kind.EXPLICIT_MIX, Step.SHUFFLE, COUNT, MIX, EXPLICIT_KEY, REPLAY, TRACE);
    add(Kind.MAIN_MIX, Step.SHUFFLE, COUNT, MIX, TRACE);
    add(Kind.REPETITION_KEY, Step.DECRYPTION, REPETITION_KEY);
    add(Kind.OUTCOME, Step.DECRYPTION, COUNT, OUTCOME);
  }

  private void add(Kind kind, Step step, Check... checks) {
    for (Party party : kind.authors(setup)) {
      Stage stage =
          audit.plan(step, say("post." + kind.word(), Quote.of(party.name())), List.of(checks));
      stages.put(new Slot(kind, party.name()), stage.by(party.name()));
    }
  }

  /** A seed of the audit phase belongs to the stage that it opens. */
  Stage of(Post post) {
    Kind kind =
        switch (post.kind()) {
          case EXPLICIT_KEY -> Kind.EXPLICIT_MIX;
          case COINS -> Kind.TRIP_WIRES;
          default -> post.kind();
        };
    return Objects.requireNonNull(stages.get(new Slot(kind, post.author())));
  }
}
