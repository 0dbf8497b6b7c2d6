package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.BOX_COPIES;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.KEY;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.KEY_COPIES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Sha256;
import org.scrutineer.report.Step;

/** Verifies what there is of one count, from the key to the signatures, and says how far it got. */
final class Chain {
  private static final int LEAST_MODULUS_BITS = 2048;

  private final Job job;
  private final Audit audit;
  private final Bundle files;

  Chain(Job job) {
    this.job = job;
    this.audit = job.audit();
    this.files = new Bundle(job.top(), job.compute().spool(), audit);
  }

  void verify() {
    readKey().ifPresent(this::verifyUnder);
  }

  private Optional<ElectionKey> readKey() {
    List<InputFile> copies = new ArrayList<>(files.all(Role.ELECTION_KEY));
    copies.addAll(files.all(Role.ARCHIVED_KEY));
    InputFile first = copies.remove(0);
    List<Check> checks = copies.isEmpty() ? List.of(KEY) : List.of(KEY, KEY_COPIES);
    Stage stage = audit.plan(Step.PARAMETERS, "election key", checks);
    Optional<ElectionKey> read = stage.attempt(KEY, () -> ElectionKey.read(first, job.compute()));
    if (read.isEmpty()) {
      return read;
    }
    ElectionKey key = read.get();
    boolean allRead = true;
    for (InputFile copy : copies) {
      Optional<Boolean> same = stage.attempt(KEY, () -> key.isIn(copy));
      allRead &= same.isPresent();
      if (same.equals(Optional.of(false))) {
        stage.fail(KEY_COPIES, new Fault(copy.name(), "this is not the key in " + first.name()));
      }
    }
    if (allRead) {
      checks.forEach(stage::finish);
    }
    Group group = key.group();
    audit.identify(Audit.ELECTION_ID, key.election());
    audit.identify(Audit.PUBLIC_KEY, Sha256.hex(key.der()));
    Strength.assess(audit, group, group.q().bitLength());
    if (group instanceof ModularGroup && group.p().bitLength() < LEAST_MODULUS_BITS) {
      audit.forgeable("the modulus has under " + LEAST_MODULUS_BITS + " bits");
    }
    return read;
  }

  private void verifyUnder(ElectionKey key) {
    Optional<Folder> mix = files.mix();
    Optional<Box> before = readBox(Role.BOX, "ballot box", "BallotBox.json", key);
    Optional<Box> after = readBox(Role.MIXED_BOX, "mixed box", "ShuffledBallotBox.json", key);
    mix.ifPresent(archive -> Mix.verify(archive, key, before, after, job));
    boolean mixed = mix.isPresent() || files.has(Role.MIXED_BOX);

    Optional<Decryptions> counted = verifyProofs(Role.PROOFS, "proofs of decryption", key);
    Optional<Decryptions> refused =
        verifyProofs(Role.INVALID_PROOFS, "proofs of invalid votes", key);
    Optional<Choices> choices =
        readList(Role.CHOICES, "choices", (f, stage) -> Choices.read(f, key, stage));
    Optional<Districts> districts =
        readList(Role.DISTRICTS, "districts", (f, stage) -> Districts.read(f, key, stage));
    Optional<Declared> declared = readDeclared(key);

    Optional<Box> box = mixed ? after : before;
    if (!mixed && box.isPresent() && seemsMixed(box.get(), counted, declared)) {
      audit.doubt(
          "none of the decrypted ballots is in the box, as if a mix is missing between them");
      box = Optional.empty();
    }
    Optional<Recount> recount =
        new Counting(audit, box, counted, declared, refused).verify(choices, districts);
    new ResultFiles(audit, files, key).verify(recount);
    boolean signed = Signatures.verify(audit, files);

    Optional<Box> first = mix.isPresent() ? before : box.or(() -> before);
    int invalid = declared.map(Declared::size).orElse(0);
    new Summary(audit, files, new Summary.Extent(first, box, counted, invalid, signed)).write();
  }

  /** A mix needs both its boxes, so with one there the absence of a box is a fault. */
  private Optional<Box> readBox(Role role, String name, String archived, ElectionKey key) {
    List<InputFile> copies = files.all(role);
    if (copies.isEmpty() && files.mix().isPresent()) {
      copies = List.of(files.mix().get().file(archived));
    } else if (copies.isEmpty()) {
      return Optional.empty();
    }
    List<Check> checks = new ArrayList<>(Ballots.CHECKS);
    if (copies.size() > 1) {
      checks.add(BOX_COPIES);
    }
    Stage stage = audit.plan(Step.BALLOTS, name, checks);
    Optional<Box> first = Optional.empty();
    for (InputFile file : copies) {
      Optional<Box> copy = stage.attempt(ENCODING, () -> Box.read(file, key, stage));
      if (copy.isEmpty()) {
        return copy;
      } else if (first.isEmpty()) {
        first = copy;
      } else if (!copy.get().fingerprint().equals(first.get().fingerprint())) {
        stage.fail(
            BOX_COPIES,
            new Fault(file.name(), "these are not the ballots of " + first.get().file()));
      }
    }
    checks.forEach(stage::finish);
    stage.count(first.orElseThrow().size());
    return first;
  }

  private Optional<Decryptions> verifyProofs(Role role, String name, ElectionKey key) {
    return files
        .one(role)
        .flatMap(
            f -> ProofFile.verify(f, key, audit.plan(Step.DECRYPTION, name, ProofFile.CHECKS)));
  }

  /** Empty only if the list is unreadable. */
  private Optional<Declared> readDeclared(ElectionKey key) {
    Optional<InputFile> file = files.one(Role.DECLARED);
    if (file.isEmpty()) {
      return Optional.of(Declared.none(key));
    }
    Stage stage = audit.plan(Step.DECRYPTION, "ballots declared invalid", Ballots.CHECKS);
    Optional<Declared> list = stage.attempt(ENCODING, () -> Declared.read(file.get(), key, stage));
    if (list.isPresent()) {
      Ballots.CHECKS.forEach(stage::finish);
      stage.count(list.get().size());
    }
    return list;
  }

  private <T> Optional<T> readList(Role role, String name, BiFunction<InputFile, Stage, T> reader) {
    Optional<InputFile> file = files.one(role);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    Stage stage = audit.plan(Step.PARAMETERS, "list of " + name, List.of(ENCODING, ELECTION));
    Optional<T> list = stage.attempt(ENCODING, () -> reader.apply(file.get(), stage));
    list.ifPresent(unused -> stage.finish(ENCODING, ELECTION));
    return list;
  }

  /** Whether as many ballots were decrypted as are in the box, and yet none of them is. */
  private static boolean seemsMixed(
      Box box, Optional<Decryptions> counted, Optional<Declared> declared) {
    if (counted.isEmpty() || declared.isEmpty() || box.size() == 0) {
      return false;
    }
    List<Digests> lists =
        List.of(counted.get().ballots().digests(), declared.get().ballots().digests());
    var pool = new Pool(box.digests());
    return lists.stream().mapToLong(Digests::size).sum() == box.size()
        && lists.stream()
            .allMatch(
                l -> IntStream.range(0, l.size()).allMatch(i -> pool.take(l, i) == Pool.NONE));
  }
}
