package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Totals;
import org.scrutineer.internal.format.Frequencies;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Names;

/** Verifies what there is of one count, from the key to the signatures. */
final class CountVerifier {
  private final Job job;
  private final Audit audit;
  private final Bundle files;

  CountVerifier(Job job) {
    this.job = job;
    this.audit = job.audit();
    this.files = new Bundle(job.top(), job.compute().spool(), job.account());
  }

  void verify() {
    Parts.under(job, files).ifPresent(this::verify);
  }

  private void verify(Parts parts) {
    Optional<Box> before = parts.ballotBox();
    Optional<Box> after = parts.mixedBox();
    files.mix().ifPresent(archive -> Mix.verify(archive, parts.key(), before, after, job));
    Optional<Decryptions> counted = parts.counted();
    Optional<Decryptions> refused = parts.refused();
    Optional<Choices> choices = parts.choices();
    Optional<Districts> districts = parts.districts();
    Optional<Declared> declared = parts.declared();
    Optional<Box> last = decryptedBox(before, after, counted, declared);
    Optional<Recount> recount =
        new Counting(audit, last, counted, declared, refused, choices, districts).verify();
    List<InputFile> results = new ResultFiles(audit, files, parts.key(), recount).verify();
    boolean signed = ResultSignatures.verify(audit, files, results);
    Optional<Box> first = files.mix().isPresent() ? before : last.or(() -> before);
    int invalid = declared.map(Declared::size).orElse(0);
    new Summary(audit, files, first, last, counted, invalid, signed).write();
    offerResult(recount, counted, invalid);
    first.ifPresent(box -> compareDigests(first.equals(before) ? Role.BOX : Role.MIXED_BOX));
    Unproved.search(
        job,
        inner ->
            IvxvFormat.namesVoters(inner.ownName()) || IvxvFormat.isOtherCount(job.top(), inner),
        CountVerifier::statesResult);
  }

  /** Without the lists, the votes have no known meaning. */
  private void offerResult(Optional<Recount> recount, Optional<Decryptions> counted, int declared) {
    if (recount.isPresent()) {
      audit.ties().result(recount.get()::totals);
      audit
          .account()
          .namesFrom(
              Stream.of(Role.CHOICES, Role.DISTRICTS)
                  .map(role -> files.one(role).orElseThrow().name())
                  .toList());
    } else {
      counted.ifPresent(proofs -> audit.ties().result(() -> frequencies(proofs, declared)));
    }
  }

  private List<Totals> frequencies(Decryptions proofs, int declared) {
    return Frequencies.of(proofs.ids(), audit.account()).stream()
        .map(totals -> totals.withInvalid(declared))
        .toList();
  }

  private Optional<Box> decryptedBox(
      Optional<Box> before,
      Optional<Box> after,
      Optional<Decryptions> counted,
      Optional<Declared> declared) {
    if (files.mix().isPresent() || files.has(Role.MIXED_BOX)) {
      return after;
    } else if (before.isPresent()
        && counted.isPresent()
        && declared.isPresent()
        && seemsMixed(
            before.get(),
            List.of(counted.get().ballots().digests(), declared.get().ballots().digests()))) {
      audit.doubt(say("doubt.mixMissing"));
      return Optional.empty();
    }
    return before;
  }

  /** Whether as many ballots were decrypted as are in the box, and yet none of them is. */
  private static boolean seemsMixed(Box box, List<Digests> lists) {
    var pool = new Pool(box.digests());
    return box.size() > 0
        && lists.stream().mapToLong(Digests::size).sum() == box.size()
        && lists.stream()
            .allMatch(
                list ->
                    IntStream.range(0, list.size()).allMatch(i -> pool.take(list, i) == Pool.NONE));
  }

  /** IVXV publishes the digest of the box's file beside it. */
  private void compareDigests(Role role) {
    for (InputFile box : audit.allPassed() ? files.all(role) : List.<InputFile>of()) {
      audit.alsoPinnedAs(Audit.INPUT_LIST, box.sha256());
      InputFile digest = job.top().unlogged().file(box.name() + ".sha256sum");
      if (digest.exists() && !Names.fold(digest.text()).startsWith(box.sha256())) {
        audit.doubt(say("doubt.digest", digest.name(), box.name()));
      }
    }
  }

  private static boolean statesResult(InputFile file) {
    return !Collections.disjoint(
        JsonReader.topMembers(file), List.of("byparish", "bydistrict", "proofs", "invalid"));
  }
}
