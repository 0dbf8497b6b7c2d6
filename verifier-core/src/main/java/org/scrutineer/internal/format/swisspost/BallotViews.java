package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CARDS;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TURNOUT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VIEWS;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.report.Step;

/** Reads the four control components' lists of a box's confirmed votes, and the box's cards. */
final class BallotViews {
  private static final RecursiveHash ENTRY =
      new RecursiveHash(HashFunction.SHA_256::newDigest, true);

  /**
   * One component's list.
   *
   * @param entries the digest of all that each entry says
   */
  private record View(
      int node,
      String file,
      List<String> cards,
      List<ByteBuffer> entries,
      Optional<MultiCiphertexts> votes) {}

  private final DataSet tally;
  private final ElectionEvent.Box box;
  private final Stage stage;

  /** Plans the stage. */
  BallotViews(DataSet tally, ElectionEvent.Box box) {
    this.tally = tally;
    this.box = box;
    this.stage =
        tally
            .audit()
            .plan(
                Step.BALLOTS,
                say("stage.confirmed", box.id()),
                Payload.CHECKS,
                List.of(LENGTH, MEMBER, VIEWS, CARDS, TURNOUT));
  }

  /** The first list that can be decoded, whether or not the others agree with it. */
  Optional<ConfirmedVotes> verify(Optional<CardSet> ofSetup) {
    Optional<Set<String>> cardSet =
        tally.scope().proofs() ? ofSetup.map(set -> set.places().keySet()) : readCardSet();
    Optional<View> reference = Optional.empty();

    for (int j = 1; j <= ElectionEvent.NODES; j++) {
      Optional<View> view = read(j);
      if (view.isPresent()) {

        reference.ifPresent(first -> compare(first, view.get()));
        if (reference.flatMap(View::votes).isEmpty()) {
          reference = view;
        }
      }
    }
    stage.finishIfAllSeen(Lists.join(Payload.CHECKS, List.of(LENGTH, MEMBER, VIEWS)));
    if (reference.isEmpty()) {
      return Optional.empty();
    }
    View view = reference.get();
    int count = view.cards().size();
    stage.count(count);
    cardSet.ifPresent(cards -> checkCards(view, cards));
    String excess = Count.of(count, "vote") + " of " + Count.of(box.eligible(), "eligible voter");
    stage.in(view.file()).require(TURNOUT, count <= box.eligible(), excess);
    return view.votes().map(votes -> new ConfirmedVotes(view.cards(), votes));
  }

  private Optional<Set<String>> readCardSet() {
    Payload payload =
        Payload.ofContext(tally, stage, CardSet.file(box.cardSet()))
            .naming("verificationCardSetId", box.cardSet(), CONTEXT);
    Set<String> cards = new HashSet<>();
    payload.layout().items("verificationCardIds", card -> cards.add(ElectionEvent.id(card)));
    return payload.read() ? Optional.of(cards) : Optional.empty();
  }

  private Optional<View> read(int j) {
    Payload payload =
        Payload.of(tally, stage, box, "controlComponentBallotBoxPayload_" + j).fromNode(j);
    Numbers in = payload.numbers(stage);
    Rows<ElementColumn> votes =
        Rows.ciphertexts(in, "$.confirmedEncryptedVotes[#].encryptedVote", box.options().width());
    List<String> cards = new ArrayList<>();
    List<ByteBuffer> entries = new ArrayList<>();
    payload
        .layout()
        .items(
            "confirmedEncryptedVotes",
            entry -> {
              Json ids = entry.get("contextIds");
              payload.require(ids.get("electionEventId"), tally.election().id());
              payload.require(ids.get("verificationCardSetId"), box.cardSet());
              String card = ElectionEvent.id(ids.get("verificationCardId"));
              cards.add(card);
              votes.add(entry.get("encryptedVote"));
              entries.add(digest(card, entry));
            });
    if (!payload.read(() -> in.limitShort(0))) {
      return Optional.empty();
    }
    in.columns.admit();
    return Optional.of(new View(j, payload.file(), cards, entries, Rows.list(votes)));
  }

  /** Covers the voting client's proofs too, which are verified in the first list alone. */
  private static ByteBuffer digest(String card, Json entry) {
    return ByteBuffer.wrap(ENTRY.ofList(card, SignedPayload.numbersOfVote(entry)));
  }

  private void compare(View one, View other) {
    listSurplus(one, other);
    listSurplus(other, one);
  }

  /** Fails for each entry of one list that has no partner of its own in the other. */
  private void listSurplus(View view, View other) {
    String message = DataSet.controlComponent(other.node()) + " does not list this entry";
    stage.fail(
        VIEWS,
        Lists.surplus(view.entries(), other.entries()),
        row -> new Fault(view.file(), row, message).by(DataSet.controlComponent(view.node())));
  }

  /** A card stands for a voter, so findings give the row and never the card. */
  private void checkCards(View view, Set<String> cardSet) {
    Set<String> used = new HashSet<>();
    for (int row = 0; row < view.cards().size(); row++) {
      String card = view.cards().get(row);
      if (!cardSet.contains(card)) {
        stage.fail(CARDS, view.file(), row, "the card set lacks this entry's card");
      } else if (!used.add(card)) {
        stage.fail(CARDS, view.file(), row, "an earlier entry has the same card");
      }
    }
    stage.finish(CARDS);
  }
}
