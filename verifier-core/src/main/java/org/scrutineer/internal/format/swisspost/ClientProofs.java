package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.CLIENT_EQUALITY;
import static org.scrutineer.internal.format.swisspost.AuditCheck.CLIENT_EXPONENTIATION;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.EqualExponents;
import org.scrutineer.internal.proof.EqualPlaintexts;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.ScalarColumn;
import org.scrutineer.report.Step;

/** Verifies the voting client's two proofs for each vote in the first control component's list. */
final class ClientProofs {
  private static final String ENTRY = "$.confirmedEncryptedVotes[#].";

  private final DataSet tally;
  private final ElectionEvent.Box box;
  private final Stage stage;
  private final String file;

  /** Plans the stage. */
  ClientProofs(DataSet tally, ElectionEvent.Box box) {
    this.tally = tally;
    this.box = box;
    file = box.file("controlComponentBallotBoxPayload_1");
    stage =
        tally
            .audit()
            .plan(
                Step.BALLOTS,
                say("stage.client", box.id()),
                List.of(ENCODING),
                Numbers.CHECKS,
                List.of(CLIENT_EXPONENTIATION, CLIENT_EQUALITY));
  }

  /** The columns of the file. */
  private final class Entries {
    final Numbers in = new Numbers(stage, file, tally.group(), Spelling.BASE64);
    final List<String> cards = new ArrayList<>();
    final Rows<ElementColumn> votes =
        Rows.ciphertexts(in, ENTRY + "encryptedVote", box.options().width());
    final Rows<ElementColumn> raised =
        Rows.ciphertexts(in, ENTRY + "exponentiatedEncryptedVote", 1);
    final Rows<ElementColumn> codes =
        Rows.ciphertexts(
            in, ENTRY + "encryptedPartialChoiceReturnCodes", box.options().questions().size());
    final ScalarColumn e = in.scalarsAt(ENTRY + "exponentiationProof.e");
    final ScalarColumn z = in.scalarsAt(ENTRY + "exponentiationProof.z");
    final ScalarColumn equality_e = in.scalarsAt(ENTRY + "plaintextEqualityProof.e");
    final ScalarColumn z_0 = in.scalarsAt(ENTRY + "plaintextEqualityProof.z[0]");
    final ScalarColumn z_1 = in.scalarsAt(ENTRY + "plaintextEqualityProof.z[1]");

    void add(Json entry) {
      cards.add(ElectionEvent.id(entry.get("contextIds").get("verificationCardId")));
      votes.add(entry.get("encryptedVote"));
      raised.add(entry.get("exponentiatedEncryptedVote"));
      codes.add(entry.get("encryptedPartialChoiceReturnCodes"));
      Json exponentiation = entry.get("exponentiationProof").only("e", "z");
      in.addScalar(e, exponentiation.get("e"));
      in.addScalar(z, exponentiation.get("z"));
      Json equality = entry.get("plaintextEqualityProof").only("e", "z");
      List<Json> replies = equality.get("z").items(2);
      in.addScalar(equality_e, equality.get("e"));
      in.addScalar(z_0, replies.get(0));
      in.addScalar(z_1, replies.get(1));
    }
  }

  /** The box's table must have passed its check. */
  void verify(Keys keys, ElementVector R, CardSet cardSet) {
    int psi = box.options().questions().size();
    if (psi > R.size()) {
      stage.fail(
          LENGTH, Keys.FILE, "the return code key is too short for " + Count.of(psi, "selection"));
      return;
    }
    var entries = new Entries();
    Columns columns = entries.in.columns;
    Layout layout = new Layout().items("confirmedEncryptedVotes", entries::add);
    if (!tally.top().has(file) || !columns.completes(() -> layout.read(tally.top().file(file)))) {
      return;
    }
    stage.count(entries.cards.size());
    // A card that the set lacks has no key, and fails another check.
    if (columns.completes(() -> entries.in.limitShort(0))
        && columns.settle()
        && !stage.skipsProofs()
        && cardSet.keys().isPresent()
        && cardSet.places().keySet().containsAll(entries.cards)) {
      verify(
          entries,
          new VoteContext(tally.election().id(), box.cardSet(), box.options(), keys.before(1), R),
          cardSet.keysOf(entries.cards));
    }
  }

  private void verify(Entries entries, VoteContext context, ElementVector cardKeys) {
    MultiCiphertexts votes = Rows.list(entries.votes).orElseThrow();
    MultiCiphertexts raised = Rows.list(entries.raised).orElseThrow();
    MultiCiphertexts codes = Rows.list(entries.codes).orElseThrow();
    ProofHashes hashes = context.hashes(entries.cards, votes, codes);
    Checks checks = stage.in(file);

    EqualExponents.Statement byCard = context.exponentiation(cardKeys, votes, raised);
    checks.noRows(
        CLIENT_EXPONENTIATION,
        EqualExponents.failingRows(
            byCard, entries.e.all(), entries.z.all(), c -> hashes.exponentiation(byCard, c)),
        "the exponentiation proof is false");

    EqualPlaintexts.Statement alike = context.equality(raised, codes);
    checks.noRows(
        CLIENT_EQUALITY,
        EqualPlaintexts.failingRows(
            alike,
            entries.equality_e.all(),
            entries.z_0.all(),
            entries.z_1.all(),
            c -> hashes.equality(alike, c)),
        "the proof of equal plaintexts is false");
  }
}
