package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.Directory.LIST_CHECKS;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.OUTPUT;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.SHUFFLERS;
import static org.scrutineer.internal.format.verificatum.VerificatumFormat.say;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.report.Step;

/** Follows the list through the parties' shuffles: each one's output is the next one's input. */
final class ShuffleChain {
  private final Directory directory;
  private final Session session;
  private final Audit audit;
  private final Scope scope;
  private final InputFile published;
  private final Map<Integer, Stage> active = new LinkedHashMap<>();
  private final Stage end;
  private final List<Integer> valid = new ArrayList<>();
  private int rejected;
  private InputFile lastFile;

  /** Plans the stages. */
  ShuffleChain(Directory directory, Audit audit, Scope scope, UnaryOperator<Sentence> titles) {
    this.scope = scope;
    this.directory = directory;
    this.session = directory.session();
    this.audit = audit;
    published = directory.file(Arrangement.SHUFFLED);
    lastFile = directory.file(Arrangement.INPUT);
    for (int l = 1; l <= session.lambda_a(); l++) {
      if (directory.layout().hasShuffle(directory.folder(), l)) {
        String party = Directory.party(l);
        active.put(
            l,
            audit
                .plan(
                    Step.SHUFFLE,
                    titles.apply(Directory.shuffleStage(l)),
                    PartyShuffle.checks(session, scope))
                .by(party));
      }
    }
    List<Check> last =
        session.type() == Session.Type.SHUFFLING
            ? Lists.join(List.of(SHUFFLERS, OUTPUT), LIST_CHECKS)
            : List.of(SHUFFLERS);
    end = audit.plan(Step.SHUFFLE, titles.apply(say("stage.output")), last);
  }

  /** The file of the list that {@link #verify} has returned. */
  InputFile lastFile() {
    return lastFile;
  }

  Collection<Stage> partyStages() {
    return active.values();
  }

  /** Verifies only the precomputed commitments, which need no list. */
  static void verifyCommitments(Directory directory, Audit audit) {
    Session session = directory.session();
    int N_0 = session.N_0().orElseThrow();
    Stage end = audit.plan(Step.SHUFFLE, say("stage.commitments"), List.of(SHUFFLERS));
    var h = new Generators(directory, end, N_0);
    int committed = 0;
    for (int l = 1; l <= session.lambda_a(); l++) {
      if (directory.fileOf(l, "PoSCCommitment").exists()
          || directory.fileOf(l, "CCPoSCommitment").exists()) {
        String party = Directory.party(l);
        Stage stage =
            audit.plan(Step.SHUFFLE, Directory.shuffleStage(l), PartyShuffle.COMMITMENT_CHECKS);
        new PartyShuffle(directory, l, stage.by(party), N_0, h).verifyCommitment();
        committed++;
      }
    }
    requireThreshold(directory, end, committed, "committed to a permutation");
  }

  /** Returns the last list, whether or not it was proved, unless it is unreadable. */
  Optional<Ciphertexts> verify(PublicKey pk, Ciphertexts input) {
    int N = input.size();
    var h = new Generators(directory, end, session.N_0().orElse(N));
    Optional<Ciphertexts> w = Optional.of(input);
    boolean endsInPublished = false;
    for (Map.Entry<Integer, Stage> party : active.entrySet()) {
      int l = party.getKey();
      InputFile own = directory.fileOf(l, "Ciphertexts");
      endsInPublished = l == session.lambda_a() && !own.exists() && published.exists();
      var proof = new PartyShuffle(directory, l, party.getValue(), N, h);
      lastFile = endsInPublished ? published : own;
      w = verifyParty(proof, pk, w, lastFile);
    }
    end.count(N);
    countShufflers();
    if (session.type() == Session.Type.SHUFFLING) {
      compareWithPublished(w, endsInPublished ? w : directory.readCiphertexts(end, published, N));
    }
    if (rejected == 0 && end.passed()) {
      audit
          .account()
          .establish(say("shown.shuffle", N, valid.stream().map(Directory::named).toList()));
    }
    return w;
  }

  private Optional<Ciphertexts> verifyParty(
      PartyShuffle proof, PublicKey pk, Optional<Ciphertexts> w, InputFile outputFile) {
    Stage stage = proof.stage();
    int N = proof.N();
    stage.count(N);
    Optional<Ciphertexts> output = directory.readCiphertexts(stage, outputFile, N);
    output.ifPresent(list -> stage.trace("L", list));
    Optional<Shuffle> statement = w.flatMap(in -> output.map(out -> new Shuffle(pk, in, out)));
    boolean complete = proof.verify(statement, scope);
    if (stage.passed()) {
      valid.add(proof.l());
    } else if (complete && output.orElseThrow().differences(w.orElseThrow()).isEmpty()) {
      audit.discard(stage, say("warn.skipped", Directory.named(proof.l())));
    } else {
      rejected++;
    }
    return output;
  }

  private void countShufflers() {
    int lambda = session.info().lambda();
    // If only parties with findings of their own are wanting, this would be no new fault.
    if (valid.size() >= lambda || valid.size() + rejected < lambda) {
      requireThreshold(directory, end, valid.size(), "proved a shuffle");
    }
  }

  private static void requireThreshold(Directory directory, Stage end, int parties, String deed) {
    int lambda = directory.session().info().lambda();
    String found = Count.of(parties, "party", "parties") + " " + deed;
    end.in(directory.file("proofs").name())
        .require(SHUFFLERS, parties >= lambda, found + ", but the threshold is " + lambda);
  }

  private void compareWithPublished(Optional<Ciphertexts> proved, Optional<Ciphertexts> output) {
    if (output.isPresent()) {
      LIST_CHECKS.forEach(end::finish);
    }
    if (output.isPresent() && proved.isPresent()) {
      end.in(published.name())
          .noRows(
              OUTPUT,
              output.get().differences(proved.get()),
              "this is not the ciphertext that the last proof is about");
    }
  }
}
