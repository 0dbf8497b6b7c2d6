package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_CARDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_EVENT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_FOLDER;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_GROUP;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_SETS;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.report.Step;

/** Reads all card sets, and holds them against the election event and each other. */
final class CardSets {
  private final DataSet tally;
  private final Stage stage;
  private final List<Check> ofEachFile;
  private final Set<String> earlierCards = new HashSet<>();

  /** Plans the stage. */
  CardSets(DataSet tally) {
    this.tally = tally;
    ofEachFile =
        Lists.join(
            List.of(ENCODING),
            tally.scope().ofPlaces(SETUP_GROUP, SETUP_EVENT, SETUP_FOLDER),
            List.of(LENGTH, MEMBER, SETUP_CARDS));
    stage =
        tally.audit().plan(Step.PARAMETERS, say("stage.cards"), List.of(SETUP_SETS), ofEachFile);
  }

  /** Those that can be read, by id. */
  Map<String, CardSet> verify() {
    Set<String> folders = CardSet.foldersIn(tally.top());
    Map<String, CardSet> sets = new HashMap<>();
    for (ElectionEvent.Box box : tally.election().boxes()) {
      if (folders.remove(box.cardSet())) {
        read(box).ifPresent(set -> sets.put(box.cardSet(), set));
      } else {
        stage.fail(
            SETUP_SETS,
            CardSet.FOLDER,
            "the card set " + box.cardSet() + " is missing, or is listed twice");
        stage.passOver();
      }
    }
    for (String stray : folders) {
      stage.fail(
          SETUP_SETS, CardSet.FOLDER, "the election event has no card set " + Quote.of(stray));
    }
    stage.finish(SETUP_SETS);
    stage.finishIfAllSeen(ofEachFile);
    return sets;
  }

  private Optional<CardSet> read(ElectionEvent.Box box) {
    String file = CardSet.file(box.cardSet());
    Payload payload =
        Payload.ofContext(tally, stage, file)
            .naming("verificationCardSetId", box.cardSet(), tally.scope().ofPlace(SETUP_FOLDER));
    Numbers in = payload.numbers(stage);
    List<String> cards = payload.layout().list("verificationCardIds", ElectionEvent::id);
    ElementColumn keys = in.elementsAt("$.verificationCardPublicKeys[#]");
    payload
        .layout()
        .items("verificationCardPublicKeys", key -> in.addElement(keys, key.items(1).get(0)));
    if (!payload.read(() -> in.limitShort(0))) {
      return Optional.empty();
    }

    Map<String, Integer> places = new HashMap<>();
    for (int row = 0; row < cards.size(); row++) {
      places.put(cards.get(row), row);
      if (!earlierCards.add(cards.get(row))) {
        stage.fail(SETUP_CARDS, file, row, "this card occurs earlier, in this set or in another");
      }
    }
    if (cards.size() != box.eligible()) {
      stage.fail(
          SETUP_CARDS,
          file,
          Count.of(cards.size(), "card") + " for " + Count.of(box.eligible(), "eligible voter"));
    }
    keys.requireSize(cards.size());
    return Optional.of(
        new CardSet(places, in.columns.admit() ? Optional.of(keys.all()) : Optional.empty()));
  }
}
