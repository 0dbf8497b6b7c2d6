package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.ENCODING;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.LENGTH;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.MEMBER;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.RANGE;
import static org.scrutineer.internal.format.verificatum.VerificatumFormat.say;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.proof.BatchChallenges;

/** A proof directory whose parameters have been read: what each of its stages starts from. */
public record Directory(
    Folder folder,
    Arrangement layout,
    Session session,
    Marshalled.NamedGroup named,
    FiatShamir hashes,
    InfoFields fields) {
  /** The checks of reading a stage's lists. */
  public static final List<Check> LIST_CHECKS = List.of(ENCODING, LENGTH, MEMBER);

  /** The checks of reading a proof. */
  public static final List<Check> PROOF_CHECKS = List.of(ENCODING, LENGTH, MEMBER, RANGE);

  public static String party(int l) {
    return "party " + l;
  }

  /** The name of the stage that holds party l's shuffle, and its traced values. */
  public static Sentence shuffleStage(int l) {
    return say("stage.shuffle", named(l));
  }

  public static Sentence named(int l) {
    return say("party", l);
  }

  public Group group() {
    return named.group();
  }

  public InputFile file(String name) {
    return folder.file(name);
  }

  InputFile keyFile() {
    return file(layout.keyFile());
  }

  public InputFile fileOf(int party, String kind) {
    return folder.file(layout.fileOf(party, kind));
  }

  /** Reads a file, or records in the stage what is wrong with it. */
  public <T> Optional<T> read(Stage stage, InputFile file, ValueReader.Parser<T> parser) {
    return ValueReader.read(file, group(), stage, parser);
  }

  Optional<Ciphertexts> readCiphertexts(Stage stage, InputFile file, int rows) {
    return read(
        stage, file, in -> Ciphertexts.of(in.array("the ciphertexts", session.ciphertext(), rows)));
  }

  /** The hashes for the value that the stage will trace under this name. */
  public FiatShamir hashes(Stage stage, String value) {
    return hashes.logging(stage.log(value));
  }

  /** Derives e and v, and offers the seed and v under the proof's name. */
  public BatchChallenges challenges(
      Stage stage, String proof, byte[] seed, int rows, Consumer<TreeWriter> commitment) {
    Workers.Pair<BigInteger, ScalarVector> both =
        group()
            .workers()
            .both(
                () -> hashes(stage, proof + ".v").challenge(seed, commitment),
                () -> hashes(stage, proof + ".e").batchingVector(seed, rows));
    BigInteger v = both.first();
    var challenges = new BatchChallenges(both.second(), group().scalars().reduce(v));
    stage.trace(proof + ".s", seed);
    stage.trace(proof + ".e", challenges.e());
    stage.trace(proof + ".v", v);
    return challenges;
  }

  Directory with(Session other) {
    return new Directory(folder, layout, other, named, hashes, fields);
  }
}
