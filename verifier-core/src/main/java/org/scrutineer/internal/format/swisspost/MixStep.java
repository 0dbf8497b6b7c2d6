package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.DECRYPTION_GAMMA;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.DECRYPTION_PROOF;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.SHAPE;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.ScalarColumn;
import org.scrutineer.report.Step;

/**
 * One party's work on one box: it shuffles, then strips its key from every ciphertext. Steps 1 to 4
 * are the control components', and step 5 is the tally component's.
 */
final class MixStep {
  static final int LAST = ElectionEvent.NODES + 1;

  private final DataSet tally;
  private final ElectionEvent.Box box;
  private final int j;
  private final Stage shuffle;
  private final Stage decryption;
  private final Payload payload;

  // What the file holds. Each is absent until it has been read, and if it has failed a check.
  private Optional<MultiCiphertexts> shuffled = Optional.empty();
  private Optional<ShuffleArgument> argument = Optional.empty();
  private Optional<List<ElementVector>> decrypted = Optional.empty();
  private Optional<List<ScalarVector>> proofs = Optional.empty();

  /** Plans the stages. */
  MixStep(DataSet tally, ElectionEvent.Box box, int j) {
    this.tally = tally;
    this.box = box;
    this.j = j;
    Sentence party = DataSet.party(j);
    shuffle =
        tally
            .audit()
            .plan(
                Step.SHUFFLE,
                say("stage.step", box.id(), party),
                Payload.CHECKS,
                List.of(SHAPE),
                Numbers.CHECKS,
                ShuffleArgument.CHECKS)
            .by(party.toString());
    decryption =
        tally
            .audit()
            .plan(
                Step.DECRYPTION,
                say("stage.decryption", box.id(), party),
                Numbers.CHECKS,
                j == LAST ? List.of(DECRYPTION_PROOF) : List.of(DECRYPTION_GAMMA, DECRYPTION_PROOF))
            .by(party.toString());
    payload =
        j == LAST
            ? Payload.of(tally, shuffle, box, "tallyComponentShufflePayload")
            : Payload.of(tally, shuffle, box, "controlComponentShufflePayload_" + j).fromNode(j);
  }

  String file() {
    return payload.file();
  }

  /** Reads the party's file, in which every list must have N entries. */
  void read(HashRule rule, int N) {
    int width = box.options().width();
    Numbers first = payload.numbers(shuffle);
    Layout mixing = payload.layout().object("verifiableShuffle").closed();
    Rows<ElementColumn> mixed = Rows.ciphertexts(first, mixing, "shuffledCiphertexts", width);
    var reader = new ArgumentReader(mixing.object("shuffleArgument"), first, Dialect.TALLY, width);

    Numbers second = payload.numbers(decryption);
    String key = j == LAST ? "verifiablePlaintextDecryption" : "verifiableDecryptions";
    Layout stripping = payload.layout().object(key).closed();
    Rows<ElementColumn> results =
        j == LAST
            ? Rows.plaintexts(second, stripping, "decryptedVotes", width)
            : Rows.ciphertexts(second, stripping, "ciphertexts", width);
    Rows<ScalarColumn> replies = Rows.proofs(second, stripping, "decryptionProofs", width);
    if (!payload.read(
        () -> {
          first.limitShort(0);
          second.limitShort(j == LAST ? (long) N * width : 0);
        })) {
      return;
    }

    shuffle.count(N);
    shuffle.finish(CONTEXT);
    mixed.requireSize(N);
    if (!second.columns.isWhole()) {
      shuffle.passOver();
    }
    first.columns.settleValues();
    if (reader.requireShape(rule, N, shuffle, file()).isPresent() && first.columns.settle()) {
      argument = Optional.of(reader.argument());
    }
    shuffled = Rows.list(mixed);

    decryption.count(N);
    results.requireSize(N);
    replies.requireSize(N);
    second.columns.settle();
    decrypted = results.columns(ElementColumn::all);
    proofs = replies.columns(ScalarColumn::all);
  }

  /** What a control component passes on. */
  Optional<MultiCiphertexts> output() {
    return decrypted.map(MultiCiphertexts::of);
  }

  /** What the tally component publishes, by column. */
  Optional<List<ElementVector>> plaintexts() {
    return decrypted;
  }

  /** The length of the argument's rows, if it can be verified. */
  Optional<Integer> n() {
    return argument.map(known -> shuffled.orElseThrow().size() / known.m());
  }

  /** No challenge covers the box or the step, so the input must be the step before's output. */
  void verifyShuffle(HashRule rule, Keys keys, CommitmentKey ck, MultiCiphertexts input) {
    ElementVector pk = j == LAST ? keys.of(j).slice(0, input.width()) : keys.before(j);
    var statement = new ShuffleArgument.Statement(pk, input, shuffled.orElseThrow());
    rule.logFirstGenerator(pk.group(), shuffle.log("ck"));
    shuffle.trace("ck", ck.elements());
    argument
        .orElseThrow()
        .verify(
            statement, ck, new ShuffleChallenges(rule, pk, ck, shuffle::log), shuffle.in(file()));
  }

  void verifyDecryption(HashRule rule, Keys keys) {
    if (shuffled.isEmpty() || decrypted.isEmpty()) {
      return;
    }
    Checks checks = decryption.in(file());
    String ee = tally.election().id();
    List<String> aux = List.of(ee, box.id(), "MixDecOffline");
    List<ElementVector> M = decrypted.get();
    if (j < LAST) {
      MultiCiphertexts passedOn = MultiCiphertexts.of(M);
      // The proofs do not cover this γ, and another one would change the plaintext.
      checks.noRows(
          DECRYPTION_GAMMA,
          passedOn.gamma().differences(shuffled.get().gamma()),
          "gamma is not that of the shuffled ciphertext");
      aux = List.of(ee, box.id(), "MixDecOnline", Integer.toString(j));
      M = passedOn.phis();
    }
    if (proofs.isPresent()) {
      ScalarVector e = proofs.get().get(0);
      List<ScalarVector> z = proofs.get().subList(1, proofs.get().size());
      BitSet failing =
          new PartialDecryptions(keys.of(j), shuffled.get(), M, aux).failingRows(rule, e, z);
      checks.noRows(DECRYPTION_PROOF, failing, "the proof of decryption is false");
    }
  }
}
