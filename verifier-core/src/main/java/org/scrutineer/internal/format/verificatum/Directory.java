package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.ENCODING;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.LENGTH;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.MEMBER;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.RANGE;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.proof.BatchChallenges;

/** A proof directory whose parameters have been read: what each of its stages starts from. */
public record Directory(
    Folder folder, Session session, Marshalled.NamedGroup named, FiatShamir hashes) {
  /** The checks of reading a stage's lists. */
  static final List<Check> LIST_CHECKS = List.of(ENCODING, LENGTH, MEMBER);

  /** The checks of reading a proof. */
  static final List<Check> PROOF_CHECKS = List.of(ENCODING, LENGTH, MEMBER, RANGE);

  @SafeVarargs
  static List<Check> join(List<Check>... lists) {
    Stream.Builder<Check> all = Stream.builder();
    for (List<Check> list : lists) {
      list.forEach(all);
    }
    return all.build().toList();
  }

  static String party(int l) {
    return "party " + l;
  }

  public Group group() {
    return named.group();
  }

  InputFile file(String name) {
    return folder.file(name);
  }

  InputFile fileOf(int party, String kind) {
    return folder.file(String.format(Locale.ROOT, "proofs/%s%02d.bt", kind, party));
  }

  /** Reads a file, or records in the stage what is wrong with it. */
  <T> Optional<T> read(Stage stage, InputFile file, ValueReader.Layout<T> layout) {
    return stage.attempt(ENCODING, () -> ValueReader.read(file, group(), layout));
  }

  Optional<Ciphertexts> readCiphertexts(Stage stage, InputFile file, int rows) {
    return read(
        stage, file, in -> Ciphertexts.of(in.array("the ciphertexts", session.ciphertext(), rows)));
  }

  /** Derives e and v, and offers the seed and v under the proof's name. */
  BatchChallenges challenges(
      Stage stage, String proof, byte[] seed, int rows, Consumer<TreeWriter> commitment) {
    BigInteger v = hashes.challenge(seed, commitment);
    var challenges =
        new BatchChallenges(hashes.batchingVector(seed, rows), group().scalars().reduce(v));
    stage.trace(proof + ".s", seed);
    stage.trace(proof + ".e", challenges.e());
    stage.trace(proof + ".v", v);
    return challenges;
  }
}
