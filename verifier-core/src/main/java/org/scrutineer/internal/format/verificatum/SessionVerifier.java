package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.Directory.LIST_CHECKS;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.ENCODING;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.GROUP;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.INFO;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_GENERATOR;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_IDENTITY;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.MEMBER;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.SESSION;

import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.format.verificatum.Marshalled.NamedGroup;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Sha256;
import org.scrutineer.internal.proof.DecryptionCheck;
import org.scrutineer.internal.proof.ShuffleCheck;
import org.scrutineer.report.Step;

/** Verifies one proof directory, from its parameters to its output. */
public final class SessionVerifier {
  /**
   * What the directory says went in and came out. Only the audit tells whether that is proved.
   *
   * @param y the κ parts of the public key
   * @param keyFingerprint the SHA-256 of the byte tree node(group, key)
   * @param inputFingerprint the SHA-256 of the input list's byte tree
   * @param output the last list of the shuffle, which for a shuffling session must equal the
   *     published one; the input if nothing was shuffled; absent if it is unreadable
   * @param plaintexts by column; absent unless their decryption is proved
   */
  public record Contents(
      Session session,
      ElementVector y,
      String keyFingerprint,
      Ciphertexts input,
      String inputFingerprint,
      Optional<Ciphertexts> output,
      Optional<List<ElementVector>> plaintexts) {}

  private final Audit audit;
  private final Compute compute;

  public SessionVerifier(Audit audit, Compute compute) {
    this.audit = audit;
    this.compute = compute;
  }

  /** Returns nothing only after a check on the parameters, the key or the input has failed. */
  public Optional<Contents> verify(InputFile protInfo, Folder folder) {
    return open(protInfo, folder).flatMap(this::verify);
  }

  /** Reads and checks the parameters. Returns nothing only after one of those checks has failed. */
  public Optional<Directory> open(InputFile protInfo, Folder folder) {
    Stage stage = audit.plan(Step.PARAMETERS, "mix-net parameters", List.of(INFO, GROUP, SESSION));
    Optional<ProtocolInfo> info = stage.attempt(INFO, () -> ProtocolInfo.read(protInfo));
    if (info.isEmpty()) {
      return Optional.empty();
    }
    stage.finish(INFO);
    Optional<NamedGroup> group =
        stage.attempt(
            GROUP, () -> Marshalled.group(protInfo.name(), info.get().groupText(), compute));
    stage.finish(GROUP);
    Optional<Session> session = stage.attempt(SESSION, () -> Session.read(info.get(), folder));
    stage.finish(SESSION);
    if (group.isEmpty() || session.isEmpty()) {
      return Optional.empty();
    }
    Group G = group.get().group();
    Strength.assess(audit, G, Math.min(info.get().n_e(), info.get().n_v()));
    var directory =
        new Directory(folder, session.get(), group.get(), new FiatShamir(session.get(), G));
    stage.trace("session", session.get());
    stage.trace("rho", directory.hashes().rho());
    return Optional.of(directory);
  }

  Optional<Contents> verify(Directory directory) {
    Optional<Contents> contents = verifyStages(directory, Scope.ALL);
    // Another rho changes every challenge, so one of these fails in whichever proof there is.
    boolean asIfRehashed =
        audit.hasFailed(ShuffleCheck.TW_A) || audit.hasFailed(DecryptionCheck.DEC_KEY);
    if (asIfRehashed && directory.session().info().hasPaddedText()) {
      audit.warn(
          "<pgroup>, <prg> or <rohash> in the protocol info has white space around its text. That"
              + " text is hashed as it stands, so every proof fails if an editor has re-indented it.");
    }
    return contents;
  }

  /** Verifies some of the proofs. Nothing is planned for the rest, so this gives no verdict. */
  public void verifyPart(Directory directory, Scope scope) {
    if (scope.shuffles() || directory.session().type() == Session.Type.DECRYPTION) {
      verifyStages(directory, scope);
      return;
    }
    Optional<ElementVector> key = readKey(directory, planKey());
    if (scope.commitments()) {
      ShuffleChain.verifyCommitments(directory, audit);
    }
    if (scope.decrypts(directory.session())) {
      InputFile file = directory.fileOf(directory.session().lambda_a(), "Ciphertexts");
      Optional<Ciphertexts> last = readInput(directory, planInput(), file);
      if (key.isPresent() && last.isPresent()) {
        new Decryption(directory, audit).verify(secondHalf(key.get()), last, last.get().size());
      }
    }
  }

  private Optional<Contents> verifyStages(Directory directory, Scope scope) {
    Session session = directory.session();
    Stage keyStage = planKey();
    Stage inputStage = planInput();
    ShuffleChain shuffles =
        session.type() == Session.Type.DECRYPTION
            ? null
            : new ShuffleChain(directory, audit, scope);
    Decryption decryption = scope.decrypts(session) ? new Decryption(directory, audit) : null;

    Optional<ElementVector> key = readKey(directory, keyStage);
    InputFile inputFile = directory.file("Ciphertexts.bt");
    Optional<Ciphertexts> input = readInput(directory, inputStage, inputFile);
    if (key.isEmpty() || input.isEmpty()) {
      return Optional.empty();
    }
    ElementVector y = secondHalf(key.get());
    Optional<Ciphertexts> output =
        shuffles == null
            ? input
            : shuffles.verify(new PublicKey(directory.hashes().widen(y)), input.get());
    Optional<List<ElementVector>> plaintexts =
        decryption == null ? Optional.empty() : decryption.verify(y, output, input.get().size());
    return Optional.of(
        new Contents(
            session,
            y,
            fingerprint(directory.named(), session, key.get()),
            input.get(),
            inputFile.sha256(),
            output,
            plaintexts));
  }

  private Stage planKey() {
    return audit.plan(
        Step.PARAMETERS, "mix-net key", List.of(ENCODING, MEMBER, KEY_GENERATOR, KEY_IDENTITY));
  }

  private Stage planInput() {
    return audit.plan(Step.BALLOTS, "input list", LIST_CHECKS);
  }

  private static ElementVector secondHalf(ElementVector key) {
    return key.slice(key.size() / 2, key.size());
  }

  private Optional<ElementVector> readKey(Directory directory, Stage stage) {
    InputFile file = directory.file("FullPublicKey.bt");
    Optional<ElementVector> key =
        directory.read(stage, file, in -> in.element("the key", directory.session().key()));
    if (key.isEmpty()) {
      return key;
    }
    stage.finish(ENCODING, MEMBER);
    stage.trace("pk", key.get());
    List<Element> parts = key.get().toList();
    int kappa = parts.size() / 2;
    long neutral = parts.subList(kappa, 2 * kappa).stream().filter(Element::isIdentity).count();
    Checks checks = stage.in(file.name());
    if (checks.require(KEY_IDENTITY, neutral < kappa, "y is neutral, so nothing is encrypted")
        && neutral > 0) {
      audit.warn(
          "The mix net's key is neutral in "
              + neutral
              + " of its "
              + kappa
              + " parts, so those columns are public.");
    }
    boolean standard =
        parts.subList(0, kappa).stream().allMatch(directory.group().generator()::equals);
    checks.require(
        KEY_GENERATOR, standard, "the first half of the key is not the group's generator");
    return standard ? key : Optional.empty();
  }

  private Optional<Ciphertexts> readInput(Directory directory, Stage stage, InputFile file) {
    Optional<Ciphertexts> input = directory.readCiphertexts(stage, file, ValueReader.ANY);
    if (input.isPresent()) {
      LIST_CHECKS.forEach(stage::finish);
      stage.count(input.get().size());
      stage.trace("L", input.get());
      long repeats = Repeats.among(input.get().columns());
      if (repeats > 0) {
        audit.warn(
            "The input list has " + Count.of(repeats, "repeat") + " of an earlier ciphertext.");
      }
    }
    return input;
  }

  /** Covers the group too, since the same numbers are another key in another group. */
  private static String fingerprint(NamedGroup group, Session session, ElementVector key) {
    MessageDigest digest = Sha256.newDigest();
    new TreeWriter(digest::update).node(2).subtree(group.tree()).element(session.key(), key);
    return HexFormat.of().formatHex(digest.digest());
  }
}
