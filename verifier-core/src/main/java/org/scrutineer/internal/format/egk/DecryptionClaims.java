package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.PLAINTEXT;

import java.util.BitSet;
import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;

/** A list of claims that a ciphertext (α, β) decrypts to an element T, each with its proof. */
final class DecryptionClaims {
  /** One claim as a file has it, not yet known to be made of members. */
  @SuppressWarnings("ArrayRecordComponent") // Only handed on, never compared.
  record Claim(byte[] ciphertext, byte[] T, Scalar c, Scalar r) {
    /** From an entry that keeps its ciphertext and its element under these keys. */
    static Claim read(Codec codec, Json entry, String ciphertextKey, String elementKey) {
      Json proof = entry.get("proof");
      return new Claim(
          codec.ciphertext(entry.get(ciphertextKey)),
          codec.element(entry.get(elementKey)),
          codec.scalar(proof.get("challenge")),
          codec.scalar(proof.get("response")));
    }
  }

  private final Election election;
  private final Origin origin;
  private final CiphertextColumn ciphertexts;
  private final ElementColumn T;
  private final Scalars.Builder c;
  private final Scalars.Builder r;

  DecryptionClaims(Election election, Columns columns, Origin origin) {
    this.election = election;
    this.origin = origin;
    ciphertexts = new CiphertextColumn(columns, election.codec(), origin);
    T = columns.elements(election.encoding(), origin.part("decrypted element"));
    c = election.scalars().builder();
    r = election.scalars().builder();
  }

  void add(Claim claim) {
    ciphertexts.add(claim.ciphertext);
    T.add(claim.T);
    c.add(claim.c);
    r.add(claim.r);
  }

  int size() {
    return T.size();
  }

  /** The claimed elements. This and the methods that follow need the columns to be admitted. */
  ElementVector elements() {
    return T.all();
  }

  /** The pad and the data that a claim is about. */
  List<Element> ciphertext(int claim) {
    return ciphertexts.get(claim);
  }

  void verifyProofs(Stage stage) {
    if (stage.skipsProofs()) {
      return;
    }
    Element K = election.K();
    ElementVector alpha = ciphertexts.pad().all();
    ElementVector beta = ciphertexts.data().all();
    ElementVector M = beta.over(elements());
    BitSet failing =
        ChaumPedersen.failingRows(
            new ChaumPedersen.Statement(election.group().generator(), K, alpha, M),
            new CompactProofs(c.build(), r.build()),
            first ->
                election.hashes().decryptionChallenges(election.He(), K, alpha, beta, M, first));
    stage.settle(DECRYPTION, failing, i -> origin.fault(i, "the proof does not hold"));
  }

  /** Checks T = K^count for each claim. */
  void verifyCounts(Stage stage, ScalarVector counts) {
    BitSet failing = election.K().pow(counts).differences(elements());
    stage.settle(PLAINTEXT, failing, i -> origin.fault(i, "the count is not what was decrypted"));
  }
}
