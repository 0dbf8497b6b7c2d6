package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.OWNER;
import static org.scrutineer.internal.format.belenios.BeleniosFormat.say;

import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.proof.BatchChallenges;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.report.Step;

/** Verifies the shuffles in turn. Each takes the output of the one before. */
final class ShuffleSteps {
  private static final int MOST_PROOFS = 1_000;

  private final Definition election;
  private final Trustees trustees;
  private final Audit audit;
  private Optional<ElementVector> generators = Optional.empty();

  ShuffleSteps(Definition election, Trustees trustees, Audit audit) {
    this.election = election;
    this.trustees = trustees;
    this.audit = audit;
  }

  /** The tally after all of them, unless one could not be read. */
  Optional<EncryptedTally> verify(List<Event> events, EncryptedTally tally) {
    Limits.require(
        (long) events.size() * election.mixed().size(),
        MOST_PROOFS,
        "the archive",
        "the number of proofs of shuffle");
    Optional<EncryptedTally> last = Optional.of(tally);
    for (int i = 0; i < events.size() && last.isPresent(); i++) {
      last = verify(i + 1, events.get(i), last.get());
    }
    return last;
  }

  private Optional<EncryptedTally> verify(int number, Event event, EncryptedTally before) {
    Stage stage =
        audit.plan(Step.SHUFFLE, say("stage.shuffle", number), StageValues.CHECKS, List.of(OWNER));
    stage.count(before.N());
    return stage
        .attempt(ENCODING, () -> read(event, before.N(), stage))
        .map(
            proofs -> {
              EncryptedTally after = before;
              for (int i = 0; i < proofs.size(); i++) {
                Question question = election.mixed().get(i);
                Stage equations =
                    audit.plan(
                        Step.SHUFFLE,
                        say("stage.shuffleOf", number, question.number()),
                        TereliusWikstrom.SHUFFLE_CHECKS);
                equations.count(before.N());
                verify(
                    before.entries().get(question.index()),
                    proofs.get(i),
                    event.content(),
                    equations);
                after = after.with(question, proofs.get(i).outputs());
              }
              return after;
            });
  }

  private List<ShuffleProof> read(Event event, int N, Stage stage) {
    stage
        .in(event.payload().file())
        .require(OWNER, trustees.ownerOf(event).isPresent(), "the owner is no trustee");
    var values = new StageValues(election.notation(), stage);
    List<ShuffleProof> proofs =
        Lists.of(
            election.mixed().size(), i -> new ShuffleProof(event.content().file(), i, N, values));
    event
        .content()
        .read(
            new Layout()
                    .member(
                        "ciphertexts",
                        Forms.tuple(proofs.stream().map(ShuffleProof::outputReader).toList()))
                    .member(
                        "proofs",
                        Forms.tuple(proofs.stream().map(ShuffleProof::proofReader).toList()))
                ::read);
    values.columns.settleOrStop();
    return proofs;
  }

  private void verify(Ciphertexts inputs, ShuffleProof read, Member member, Stage stage) {
    var hashes = new HashInputs(election.notation(), stage);
    ElementVector h = generators.orElseGet(() -> hashes.generators(inputs.size()));
    generators = Optional.of(h);
    var shuffle = new Shuffle(new PublicKey(election.y().asVector()), inputs, read.outputs());
    TereliusWikstrom.Proof proof = read.proof();
    String fingerprint = election.fingerprint();
    TereliusWikstrom.verifyShuffle(
        shuffle,
        new TereliusWikstrom.Bases(election.group().generator(), h.get(0), h.slice(1, h.size())),
        proof,
        new BatchChallenges(
            hashes.u(fingerprint, shuffle, proof.u()),
            hashes.v(fingerprint, shuffle, proof.u(), proof.commitment(), proof.Fp())),
        stage.in(member.file()));
  }
}
