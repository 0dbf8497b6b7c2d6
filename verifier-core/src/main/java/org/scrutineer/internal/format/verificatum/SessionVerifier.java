package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.Directory.LIST_CHECKS;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.ENCODING;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.GROUP;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.INFO;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_GENERATOR;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_GROUP;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_IDENTITY;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.MEMBER;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.SESSION;
import static org.scrutineer.internal.format.verificatum.VerificatumFormat.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.format.verificatum.Marshalled.NamedGroup;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.proof.CommitmentConsistentShuffle;
import org.scrutineer.internal.proof.DecryptionCheck;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;

/**
 * Verifies one proof directory, from its parameters to its output.
 *
 * @param titles names the stages of one of several sessions in a transcript
 */
public record SessionVerifier(Audit audit, Compute compute, UnaryOperator<Sentence> titles) {

  /** The ids of the equations that have a challenge. */
  private static final Set<String> CHALLENGED =
      Lists.join(
              TereliusWikstrom.SHUFFLE_CHECKS,
              CommitmentConsistentShuffle.CHECKS,
              List.of(DecryptionCheck.DEC_KEY, DecryptionCheck.DEC_FACTORS))
          .stream()
          .map(Check::id)
          .collect(Collectors.toSet());

  public SessionVerifier(Audit audit, Compute compute) {
    this(audit, compute, title -> title);
  }

  /** Returns nothing only after a check on the parameters, the key or the input has failed. */
  public Optional<Contents> verify(InputFile protInfo, Folder folder) {
    return open(protInfo.name(), () -> InfoFields.read(protInfo), Arrangement.STANDARD, folder)
        .flatMap(directory -> verify(directory, Scope.ALL));
  }

  /**
   * Verifies a question of the fork as far as its last shuffle. Its decryption is not
   * Verificatum's.
   */
  public Optional<Contents> verifyFork(Folder folder) {
    InputFile protInfo = folder.file(InfoFile.USUAL_NAME);
    return open(protInfo.name(), () -> InfoFields.readFork(protInfo), Arrangement.FORK, folder)
        .flatMap(this::verifyForkStages);
  }

  private Optional<Contents> verifyForkStages(Directory opened) {
    Optional<ElementVector> key = readKey(opened, planKey(opened));
    InputFile inputFile = opened.fileOf(0, "Ciphertexts");
    Optional<Ciphertexts> input = readInput(opened, planInput(), inputFile);
    if (key.isEmpty() || input.isEmpty()) {
      return Optional.empty();
    }
    int maxciph =
        opened.fields().has("maxciph")
            ? opened.fields().number("maxciph", 0, Integer.MAX_VALUE)
            : 0;
    Session session = opened.session().precomputedFor(maxciph == 0 ? input.get().size() : maxciph);
    Directory directory = opened.with(session);
    ElementVector y = secondHalf(key.get());
    var shuffles = new ShuffleChain(directory, audit, Scope.ALL, titles);
    Optional<Ciphertexts> output =
        shuffles.verify(new PublicKey(directory.hashes().widen(y)), input.get());
    if (failsThroughout(List.copyOf(shuffles.partyStages()))) {
      audit.account().warn(say("warn.infoBytes", directory.fields().file()));
    }
    return Optional.of(
        new Contents(
            directory,
            y,
            input.get(),
            inputFile.sha256(),
            output,
            Optional.empty(),
            Optional.empty()));
  }

  /** Reads and checks the parameters. Returns nothing only after one of those checks has failed. */
  Optional<Directory> open(
      String protInfo, Supplier<InfoFields> fields, Arrangement layout, Folder folder) {
    layout.refuseBraid(folder);
    Stage stage =
        audit.plan(
            Step.PARAMETERS, titles.apply(say("stage.parameters")), List.of(INFO, GROUP, SESSION));
    Optional<InfoFields> texts = stage.attempt(INFO, fields);
    Optional<ProtocolInfo> info =
        texts.flatMap(read -> stage.attempt(INFO, () -> ProtocolInfo.of(protInfo, read, layout)));
    if (info.isEmpty()) {
      return Optional.empty();
    }
    stage.finish(INFO);
    boolean fork = layout == Arrangement.FORK;
    String groupText = info.get().groupText();
    Optional<NamedGroup> group =
        stage.attempt(
            GROUP,
            () ->
                fork
                    ? Marshalled.forkGroup(protInfo, groupText, compute)
                    : Marshalled.group(protInfo, groupText, compute));
    stage.finish(GROUP);
    if (group.isEmpty()) {
      return Optional.empty();
    }
    Group G = group.get().group();
    Optional<Session> session =
        stage.attempt(SESSION, () -> Session.of(info.get(), G, layout, folder));
    stage.finish(SESSION);
    if (session.isEmpty()) {
      return Optional.empty();
    }
    Strength.assess(audit, G, Math.min(info.get().n_e(), info.get().n_v()));
    byte[] rho =
        fork
            ? FiatShamir.forkPrefix(
                info.get(), folder.file(InfoFile.USUAL_NAME).bytes(), stage.log("rho"))
            : FiatShamir.prefixOf(session.get(), stage.log("rho"));
    var directory =
        new Directory(
            folder,
            layout,
            session.get(),
            group.get(),
            new FiatShamir(session.get(), group.get(), rho),
            texts.orElseThrow());
    audit
        .account()
        .nameParties(
            IntStream.rangeClosed(1, info.get().k()).mapToObj(Directory::named).toList(),
            directory.fields().parties());
    stage.trace("session", session.get());
    stage.trace("rho", directory.hashes().rho());
    return Optional.of(directory);
  }

  /** Returns nothing if the scope leaves the input out, or if it or the key is unreadable. */
  Optional<Contents> verify(Directory directory, Scope scope) {
    if (scope.shuffles() || directory.session().type() == Session.Type.DECRYPTION) {
      return verifyStages(directory, scope);
    }
    verifyWithoutInput(directory, scope);
    audit.account().reach(say("reach.asked"));
    return Optional.empty();
  }

  private void verifyWithoutInput(Directory directory, Scope scope) {
    Optional<ElementVector> key = readKey(directory, planKey(directory));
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
    Stage keyStage = planKey(directory);
    Stage inputStage = planInput();
    ShuffleChain shuffles =
        session.type() == Session.Type.DECRYPTION
            ? null
            : new ShuffleChain(directory, audit, scope, titles);
    Decryption decryption = scope.decrypts(session) ? new Decryption(directory, audit) : null;

    Optional<ElementVector> key = readKey(directory, keyStage);
    InputFile inputFile = directory.file(Arrangement.INPUT);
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
    List<Stage> proofs = new ArrayList<>(shuffles == null ? List.of() : shuffles.partyStages());
    if (decryption != null) {
      proofs.add(decryption.stage());
    }
    hintAtOtherSession(session, proofs);
    return Optional.of(
        new Contents(
            directory,
            y,
            input.get(),
            inputFile.sha256(),
            output,
            Optional.ofNullable(shuffles)
                .filter(chain -> output.isPresent())
                .map(chain -> chain.lastFile().sha256()),
            plaintexts));
  }

  /** Another rho changes every challenge, and so fails every equation that has one. */
  private static boolean failsThroughout(List<Stage> proofs) {
    Set<Status> outcomes =
        proofs.stream()
            .flatMap(stage -> stage.result().checks().stream())
            .filter(check -> CHALLENGED.contains(check.id()))
            .map(CheckResult::status)
            .collect(Collectors.toSet());
    return outcomes.contains(Status.FAILED) && !outcomes.contains(Status.PASSED);
  }

  private void hintAtOtherSession(Session session, List<Stage> proofs) {
    if (!failsThroughout(proofs)) {
      return;
    }
    audit.account().warn(say("warn.otherSession"));
    if (session.info().hasPaddedText()) {
      audit.account().warn(say("warn.padded"));
    }
  }

  private Stage planKey(Directory directory) {
    List<Check> own = directory.layout().keyNamesGroup() ? List.of(KEY_GROUP) : List.of();
    return audit.plan(
        Step.PARAMETERS,
        titles.apply(say("stage.key")),
        List.of(ENCODING, MEMBER, KEY_GENERATOR, KEY_IDENTITY),
        own);
  }

  private Stage planInput() {
    return audit.plan(Step.BALLOTS, titles.apply(say("stage.input")), LIST_CHECKS);
  }

  private static ElementVector secondHalf(ElementVector key) {
    return key.slice(key.size() / 2, key.size());
  }

  private Optional<ElementVector> readKey(Directory directory, Stage stage) {
    boolean withGroup = directory.layout().keyNamesGroup();
    InputFile file = directory.keyFile();
    Optional<ElementVector> key =
        directory.read(
            stage,
            file,
            in -> {
              if (withGroup) {
                boolean same = in.node(2).matches(PublishedKey.keyGroup(directory));
                Rejection.unless(
                    same, KEY_GROUP, file.name(), "it names another group than the protocol info");
                stage.finish(KEY_GROUP);
              }
              return in.element("the key", directory.session().key());
            });
    if (key.isEmpty()) {
      return key;
    }
    stage.finish(ENCODING, MEMBER);
    stage.trace("pk", key.get());
    List<Element> parts = key.get().toList();
    int kappa = parts.size() / 2;
    int neutral = secondHalf(key.get()).identities();
    Checks checks = stage.in(file.name());
    checks.require(KEY_IDENTITY, neutral < kappa, "y is neutral, so nothing is encrypted");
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
      if (directory.layout() != Arrangement.FORK) { // There a repeat is a weight.
        Repeats.warn(audit.account(), say("inputList"), input.get().columns());
      }
    }
    return input;
  }
}
