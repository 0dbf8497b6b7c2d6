package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MEMBER;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MESSAGE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.RANGE;
import static org.scrutineer.internal.proof.DecryptionProofCheck.DP_KEY;
import static org.scrutineer.internal.proof.DecryptionProofCheck.DP_PLAINTEXT;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.proof.DecryptionProof;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.ScalarColumn;

/** Reads and verifies a file of proofs of decryption. */
final class ProofFile {
  static final List<Check> CHECKS =
      List.of(ENCODING, ELECTION, MESSAGE, RANGE, MEMBER, DP_KEY, DP_PLAINTEXT);

  /** One entry, with its elements as records, and its challenge. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Entry(
      Ballots.Ciphertext ciphertext, byte[] M, byte[] a, byte[] b, BigInteger s, Scalar k) {}

  private final InputFile file;
  private final ElectionKey key;
  private final Stage stage;
  private final Ballots.Builder ciphertexts;
  private final ElementColumn M;
  private final ElementColumn a;
  private final ElementColumn b;
  private final ScalarColumn s;
  private final Scalars.Builder k;

  private ProofFile(InputFile file, ElectionKey key, Stage stage) {
    this.file = file;
    this.key = key;
    this.stage = stage;
    Group group = key.group();
    ciphertexts = new Ballots.Builder(group, file.name(), stage);
    M = ciphertexts.column("M");
    a = ciphertexts.column("a");
    b = ciphertexts.column("b");
    s = ciphertexts.columns.scalars(group.scalars(), Origin.named(file.name(), "s"));
    k = group.scalars().builder();
  }

  /** Returns the claims, whether or not their proofs hold, unless the file is unreadable. */
  static Optional<Decryptions> verify(InputFile file, ElectionKey key, Stage stage) {
    return stage.attemptAlone(ENCODING, new ProofFile(file, key, stage)::readAndVerify);
  }

  private Decryptions readAndVerify() {
    key.document(stage)
        .closed()
        .items("proofs", key.workers(), this::decode, this::keep)
        .read(file);
    stage.finish(ELECTION, MESSAGE);
    stage.count(s.size());
    ciphertexts.columns.settle();
    Ballots ballots = ciphertexts.admit();

    ScalarVector challenges = k.build();
    stage.trace("M", M.all());
    stage.trace("k", challenges);
    if (!stage.skipsProofs()) {
      DecryptionProof.verify(
          new DecryptionProof.Statement(key.y(), ballots.u(), ballots.v(), M.all()),
          new DecryptionProof.Proof(a.all(), b.all(), s.all()),
          challenges,
          stage.in(file.name()));
    }
    return new Decryptions(ballots, M.all(), key.scheme());
  }

  private Entry decode(Json entry) {
    Scheme scheme = key.scheme();
    Scalars scalars = key.group().scalars();
    entry.only("ciphertext", "message", "proof");
    Ballots.Ciphertext ciphertext = Ballots.Ciphertext.read(entry.get("ciphertext"), scheme);
    Scheme.Message message = message(entry.get("message"));

    Json encoded = entry.get("proof");
    Der proof = Der.sequenceOf(encoded.base64(), encoded::malformed);
    byte[] recordOfA = scheme.element(proof);
    byte[] recordOfB = scheme.element(proof);
    byte[] commitments = proof.readSoFar();
    BigInteger reply = proof.integer();
    proof.end();

    HashLog log = entry.path().equals("$.proofs[0]") ? stage.log("k") : HashLog.NONE;
    byte[] seed = Challenge.seed(key, ciphertext.der(), message.D(), commitments, log);
    Scalar challenge = scalars.reduce(Challenge.from(seed, key.group().q()));
    return new Entry(ciphertext, message.M(), recordOfA, recordOfB, reply, challenge);
  }

  private Scheme.Message message(Json message) {
    try {
      return key.scheme().message(message);
    } catch (Malformed e) {
      throw new Rejection(MESSAGE, file.name(), e.problem());
    }
  }

  private void keep(Entry entry) {
    ciphertexts.add(entry.ciphertext());
    M.add(entry.M());
    a.add(entry.a());
    b.add(entry.b());
    s.add(entry.s());
    k.add(entry.k());
  }
}
