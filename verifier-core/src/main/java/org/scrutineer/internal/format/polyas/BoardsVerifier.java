package org.scrutineer.internal.format.polyas;

import static org.scrutineer.internal.format.polyas.PolyasCheck.KEY;
import static org.scrutineer.internal.format.polyas.PolyasCheck.MEMBER;
import static org.scrutineer.internal.format.polyas.PolyasCheck.RANGE;
import static org.scrutineer.internal.format.polyas.PolyasFormat.say;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.Schnorr;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.report.Step;

/** Verifies one export, from the registry to the count. */
final class BoardsVerifier {
  private static final int CHALLENGE_BITS = 256;
  private static final String REGISTRY_DIGEST = "registry";
  private static final Pattern AUTHORITY =
      Names.pattern("(mixing-mix|decryption-decrypt)-.*\\.json");
  private static final Pattern STATES_VOTES =
      Names.pattern("(ballot-box|ballot-flagged|mixing-input-packets|registry)\\W.*json");

  private final Job job;
  private final Audit audit;
  private final CurveGroup curve;
  private final Registry registry = new Registry();

  BoardsVerifier(Job job) {
    this.job = job;
    this.audit = job.audit();
    this.curve = CurveGroup.named("secp256k1", job.compute()).orElseThrow();
  }

  void verify() {
    refuseOtherAuthorities();
    Strength.assess(audit, curve, CHALLENGE_BITS);
    Stage ofRegistry = audit.plan(Step.PARAMETERS, say("stage.registry"), Registry.CHECKS);
    Stage ofKey =
        audit.plan(
            Step.PARAMETERS, say("stage.key"), BulletinBoard.CHECKS, List.of(MEMBER, RANGE, KEY));
    Stage ofBox = audit.plan(Step.BALLOTS, say("stage.box"), FlaggedBox.CHECKS);
    Stage ofInput = audit.plan(Step.BALLOTS, say("stage.input"), Packet.CHECKS);
    Stage ofMix = audit.plan(Step.SHUFFLE, say("stage.mix"), Shuffles.CHECKS);
    Stage ofDecryption =
        audit.plan(Step.DECRYPTION, say("stage.decryption"), PacketDecryptions.CHECKS);
    Optional<OpenedElection> opened = readRegistry(ofRegistry) ? readKey(ofKey) : Optional.empty();
    if (opened.isEmpty()) {
      return;
    }
    OpenedElection election = opened.get();
    var box = new FlaggedBox(election, ofBox);
    Optional<String> boxDigest = box.verify();
    boxDigest.ifPresent(digest -> describe(box, digest));
    // A row that is wrongly flagged as good may have any label and width.
    Optional<List<Packet>> inputs =
        boxDigest
            .filter(any -> !ofBox.failed())
            .flatMap(any -> Packet.verifyInput(election, box.goodRows(), ofInput));
    inputs
        .filter(packets -> packets.stream().allMatch(Packet::isRectangular))
        .flatMap(
            packets ->
                new Shuffles(election, packets, ofMix)
                    .verify()
                    .flatMap(
                        outputs ->
                            new PacketDecryptions(election, packets, outputs, ofDecryption)
                                .verify()))
        .filter(any -> audit.allPassed())
        .ifPresent(messages -> conclude(new SheetTally(registry, messages), box));
    Unproved.search(job, any -> true, file -> STATES_VOTES.matcher(file.ownName()).matches());
  }

  private void refuseOtherAuthorities() {
    for (InputFile file : job.top().files(AUTHORITY)) {
      if (Stream.of(BulletinBoard.MIX, BulletinBoard.DECRYPTION)
          .map(board -> job.top().file(board.file()))
          .noneMatch(
              own -> own.exists() && (own.name().equals(file.name()) || own.sameBytesAs(file)))) {
        throw new Unverifiable(
            file.name()
                + " is the board of another authority, or a changed copy of a board. Only elections with one authority are read");
      }
    }
  }

  private String fileOf(BulletinBoard board) {
    return job.nameOf(board.file());
  }

  private boolean readRegistry(Stage stage) {
    Optional<BulletinBoard.Ends> ends =
        BulletinBoard.REGISTRY.readOne(job.top(), stage, registry::read);
    if (ends.isEmpty()) {
      return false;
    }
    BulletinBoard.REGISTRY.warnOfStart(ends.get(), registry.electionId, job.account());
    audit
        .from(fileOf(BulletinBoard.REGISTRY))
        .identify(Audit.ELECTION_ID, registry.electionId)
        .identify(REGISTRY_DIGEST, ends.get().first())
        .identify("voters", registry.voters.size());
    job.account().title(Sentence.verbatim(registry.title));
    job.account().detail("dialect", registry.hasPseudonyms ? "enhanced privacy" : "classic");
    var values = new Values(curve, stage);
    values.points(
        new Values.Place(fileOf(BulletinBoard.REGISTRY), "the voters' credentials"),
        registry.voters.stream().map(Registry.Voter::credential).toList());
    boolean members = values.settle(stage);
    return registry.verify(stage, fileOf(BulletinBoard.REGISTRY)) && members;
  }

  private Optional<OpenedElection> readKey(Stage stage) {
    List<Point> keys = new ArrayList<>();
    List<Proof> proofs = new ArrayList<>();
    Optional<BulletinBoard.Ends> ends =
        BulletinBoard.KEY.readOne(
            job.top(),
            stage,
            json ->
                new Layout()
                    .value("publicKey", key -> keys.add(Point.of(key)))
                    .value("zkp", proof -> proofs.add(Proof.of(proof)))
                    .read(json));
    if (ends.isEmpty()) {
      return Optional.empty();
    }
    BulletinBoard.KEY.warnOfStart(ends.get(), registry.electionId, job.account());
    var values = new Values(curve, stage);
    Supplier<ElementVector> K =
        values.points(new Values.Place(fileOf(BulletinBoard.KEY), "the key"), keys);
    values.scalars(
        new Values.Place(fileOf(BulletinBoard.KEY), "the proof"),
        List.of(proofs.get(0).c(), proofs.get(0).f()));
    if (!values.settle(stage)) {
      return Optional.empty();
    }
    var election =
        new OpenedElection(
            job.top(),
            audit,
            curve,
            registry,
            K.get().get(0),
            Point.allOf(curve, curve.generator().asVector()).get(0),
            keys.get(0));
    List<Point> commitment =
        Point.allOf(
            curve,
            Schnorr.commitments(
                curve.generator(), K.get(), Proof.negated(curve.scalars(), proofs)));
    Checks checks = stage.in(fileOf(BulletinBoard.KEY));
    checks.require(KEY, !election.K().isIdentity(), "the key is neutral, so nothing is encrypted");
    checks.require(
        KEY,
        proofs.get(0).c().equals(election.oracle().U(Point.bytes(commitment))),
        "the proof of knowledge is false");
    audit
        .from(fileOf(BulletinBoard.KEY))
        .settles(Audit.GROUP)
        .identify(Audit.PUBLIC_KEY, HashFunction.SHA_256.hex(keys.get(0).bytes()))
        .identify("electionKey", keys.get(0).hex());
    return Optional.of(election);
  }

  private void describe(FlaggedBox box, String digest) {
    Account account = job.account();
    long good = box.count(FlaggedBox.Flag.OK);
    long incorrect = box.count(FlaggedBox.Flag.INCORRECT);
    long revoked = box.count(FlaggedBox.Flag.REVOKED);
    audit
        .from(fileOf(BulletinBoard.BOX))
        .identify(Audit.INPUT_LIST, HexFormat.of().formatHex(Base64.getDecoder().decode(digest)))
        .identify(Audit.BALLOT_COUNT, box.size());
    audit.identify("mixed", good);

    audit.ties().ballotsBy(box::fateOf);
    account.detail("incorrect", incorrect);
    account.detail("revoked", revoked);
    if (incorrect + revoked > 0) {
      account.warn(say("warn.leftOut", incorrect, revoked));
    }
    Assurance.WHOLE.giveTo(account);
    account.reach(say("reach", box.size(), good));
    account.unlessPinned(REGISTRY_DIGEST, say("unchecked.registry"));
    account.unlessPinned(Audit.INPUT_LIST, say("unchecked.box"));
    account.unlessPinned(Audit.PUBLIC_KEY, say("unchecked.key"));
    Stream.of("unchecked.voters", "unchecked.vendor", "unchecked.announced")
        .map(PolyasFormat::say)
        .forEach(account::notChecked);
  }

  private void conclude(SheetTally tally, FlaggedBox box) {
    job.account().establish(say("shown.flags"));
    job.account().establish(say("shown.messages", box.count(FlaggedBox.Flag.OK)));
    job.account().establish(say("shown.count"));
    job.account().detail("cast", tally.cast());
    if (registry.sheets.values().stream().anyMatch(Sheet::derivesVotes)) {
      job.account().warn(say("warn.derived"));
    }
    audit.ties().result(tally::totals);
    job.account().offer(tally::offer);
  }
}
