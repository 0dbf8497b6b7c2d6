package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.BOX_COPIES;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.KEY;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.KEY_COPIES;
import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.report.Step;

/**
 * Reads each part of a count in a stage of its own. A part is empty if it is absent, or has been
 * reported as unreadable.
 */
record Parts(Audit audit, Bundle files, ElectionKey key) {
  private static final int LEAST_MODULUS_BITS = 2048;

  /** Reads one kind of file. */
  @FunctionalInterface
  interface Reader<T> {
    T read(InputFile file, ElectionKey key, Stage stage);
  }

  static Optional<Parts> under(Job job, Bundle files) {
    Audit audit = job.audit();
    List<InputFile> copies =
        Stream.of(Role.ELECTION_KEY, Role.ARCHIVED_KEY)
            .flatMap(role -> files.all(role).stream())
            .toList();
    List<Check> checks = copies.size() == 1 ? List.of(KEY) : List.of(KEY, KEY_COPIES);
    Stage stage = audit.plan(Step.PARAMETERS, say("stage.key"), checks);
    Optional<ElectionKey> read =
        stage.attempt(KEY, () -> ElectionKey.read(copies.get(0), job.compute(), stage));
    if (read.isEmpty()) {
      return Optional.empty();
    }
    ElectionKey key = read.get();
    for (InputFile copy : copies) {
      if (stage.attemptAlone(KEY, () -> key.isIn(copy)).equals(Optional.of(false))) {
        stage.fail(KEY_COPIES, copy.name(), "this is not the key in " + copies.get(0).name());
      }
    }
    stage.finishIfAllSeen(checks);
    describe(audit, key, stage.passed() ? copies : List.of());
    return Optional.of(new Parts(audit, files, key));
  }

  private static void describe(Audit audit, ElectionKey key, List<InputFile> copies) {
    audit
        .from(copies.stream().limit(1).map(InputFile::name).toArray(String[]::new))
        .settles(Audit.GROUP)
        .identify(Audit.ELECTION_ID, key.election())
        .identify(Audit.PUBLIC_KEY, HashFunction.SHA_256.hex(key.der()));
    copies.forEach(copy -> audit.alsoPinnedAs(Audit.PUBLIC_KEY, copy.sha256()));
    Strength.assess(audit, key.group(), key.group().q().bitLength());
    if (key.group().modulusBits().orElse(LEAST_MODULUS_BITS) < LEAST_MODULUS_BITS) {
      audit.forgeable(say("doubt.modulus", LEAST_MODULUS_BITS));
    }
  }

  Optional<Box> ballotBox() {
    return box(Role.BOX, say("stage.box"), "BallotBox.json");
  }

  Optional<Box> mixedBox() {
    return box(Role.MIXED_BOX, say("stage.mixedBox"), "ShuffledBallotBox.json");
  }

  Optional<Decryptions> counted() {
    return proofs(Role.PROOFS, say("stage.proofs"));
  }

  Optional<Decryptions> refused() {
    return proofs(Role.INVALID_PROOFS, say("stage.invalidProofs"));
  }

  Optional<Choices> choices() {
    return read(
        Role.CHOICES,
        Step.PARAMETERS,
        say("stage.choices"),
        List.of(ENCODING, ELECTION),
        Choices::read);
  }

  Optional<Districts> districts() {
    return read(
        Role.DISTRICTS,
        Step.PARAMETERS,
        say("stage.districts"),
        List.of(ENCODING, ELECTION),
        Districts::read);
  }

  /** An absent list declares no ballot. */
  Optional<Declared> declared() {
    return !files.has(Role.DECLARED)
        ? Optional.of(Declared.none(key))
        : read(
            Role.DECLARED, Step.DECRYPTION, say("stage.declared"), Ballots.CHECKS, Declared::read);
  }

  /** A mix needs both its boxes, so with one there the absence of a box is a fault. */
  private Optional<Box> box(Role role, Sentence name, String archived) {
    List<InputFile> copies =
        files.has(role)
            ? files.all(role)
            : files.mix().map(mix -> mix.file(archived)).stream().toList();
    if (copies.isEmpty()) {
      return Optional.empty();
    }
    List<Check> checks =
        Lists.join(Ballots.CHECKS, copies.size() > 1 ? List.of(BOX_COPIES) : List.of());
    Stage stage = audit.plan(Step.BALLOTS, name, checks);
    List<Box> boxes =
        copies.stream()
            .flatMap(
                file -> stage.attemptAlone(ENCODING, () -> Box.read(file, key, stage)).stream())
            .toList();
    if (boxes.size() < copies.size()) {
      return Optional.empty();
    }
    Box first = boxes.get(0);
    for (Box copy : boxes.subList(1, boxes.size())) {
      if (!copy.fingerprint().equals(first.fingerprint())) {
        stage.fail(BOX_COPIES, copy.file(), "these are not the ballots of " + first.file());
      }
    }
    stage.finishIfAllSeen(checks);
    stage.count(first.size());
    return Optional.of(first);
  }

  private Optional<Decryptions> proofs(Role role, Sentence name) {
    return files
        .one(role)
        .flatMap(
            file ->
                ProofFile.verify(file, key, audit.plan(Step.DECRYPTION, name, ProofFile.CHECKS)));
  }

  private <T> Optional<T> read(
      Role role, Step step, Sentence name, List<Check> checks, Reader<T> reader) {
    return files
        .one(role)
        .flatMap(
            file -> {
              Stage stage = audit.plan(step, name, checks);
              Optional<T> value = stage.attemptAlone(ENCODING, () -> reader.read(file, key, stage));
              stage.finishIfAllSeen(checks);
              return value;
            });
  }
}
