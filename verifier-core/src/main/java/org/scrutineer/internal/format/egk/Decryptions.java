package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.PLAINTEXT;

import java.util.BitSet;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.CompactProofs;

/** A list of claims that a ciphertext (α, β) decrypts to an element T, each with its proof. */
final class Decryptions {
  /** One claim as a file has it, not yet known to be made of members. */
  @SuppressWarnings("ArrayRecordComponent") // Only handed on, never compared.
  record Claim(byte[] alpha, byte[] beta, byte[] T, Scalar c, Scalar r) {
    /** From an entry that keeps its ciphertext and its element under these keys. */
    static Claim read(Group group, Json entry, String ciphertextKey, String elementKey) {
      Json ciphertext = entry.get(ciphertextKey);
      Json proof = entry.get("proof");
      return new Claim(
          Codec.element(group, ciphertext.get("pad")),
          Codec.element(group, ciphertext.get("data")),
          Codec.element(group, entry.get(elementKey)),
          Codec.scalar(group, proof.get("challenge")),
          Codec.scalar(group, proof.get("response")));
    }
  }

  private final Election election;
  private final Intake.Origin origin;
  private final Intake.Pair ciphertexts;
  private final Intake.Column T;
  private final Scalars.Builder c;
  private final Scalars.Builder r;

  Decryptions(Election election, Intake intake, Intake.Origin origin) {
    this.election = election;
    this.origin = origin;
    ciphertexts = intake.pair(origin);
    T = intake.column(origin.part("decrypted element"));
    c = election.group.scalars().builder();
    r = election.group.scalars().builder();
  }

  void add(Claim claim) {
    ciphertexts.pad().add(claim.alpha);
    ciphertexts.data().add(claim.beta);
    T.add(claim.T);
    c.add(claim.c);
    r.add(claim.r);
  }

  int size() {
    return T.size();
  }

  /**
   * The claimed elements. This and the methods that follow need the intake to have admitted all.
   */
  ElementVector elements() {
    return T.elements();
  }

  /** Whether a claim is about this ciphertext. */
  boolean isAbout(int claim, Element pad, Element data) {
    return ciphertexts.pad().elements().get(claim).equals(pad)
        && ciphertexts.data().elements().get(claim).equals(data);
  }

  boolean isAbout(int claim, Ciphertexts rows, int row, int column) {
    return isAbout(claim, rows.a().get(column).get(row), rows.b().get(column).get(row));
  }

  void verifyProofs(Stage stage) {
    if (stage.skipsProofs()) {
      return;
    }
    Element K = election.K;
    ElementVector alpha = ciphertexts.pad().elements();
    ElementVector beta = ciphertexts.data().elements();
    ElementVector M = beta.over(elements());
    BitSet failing =
        ChaumPedersen.failingRows(
            new ChaumPedersen.Statement(election.group.generator(), K, alpha, M),
            new CompactProofs(c.build(), r.build()),
            first -> election.hashes.decryptionChallenges(election.He, K, alpha, beta, M, first));
    Faults.settle(stage, DECRYPTION, failing, i -> origin.fault(i, "the proof does not hold"));
  }

  /** Checks T = K^count for each claim. */
  void verifyCounts(Stage stage, ScalarVector counts) {
    BitSet failing = election.K.pow(counts).differences(elements());
    Faults.settle(
        stage, PLAINTEXT, failing, i -> origin.fault(i, "the count is not what was decrypted"));
  }
}
