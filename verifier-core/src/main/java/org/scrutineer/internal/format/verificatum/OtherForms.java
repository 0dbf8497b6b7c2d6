package org.scrutineer.internal.format.verificatum;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.PublishedFile;
import org.scrutineer.internal.check.Results;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.check.Ties;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Look;

/**
 * Matches a published key or list, in any form that {@code vmnc} writes, with a session's own.
 *
 * @param around the files in which to look for one of which only the digest is published
 */
record OtherForms(Contents session, List<InputFile> around) implements Ties.Decoder {
  @Override
  public Optional<Results.OfMatch> match(PublishedFile published) {
    Directory directory = session.directory();
    Optional<InputFile> file =
        published
            .contents()
            .or(
                () ->
                    around.stream()
                        .filter(near -> hasDigest(near, published.sha256()))
                        .findFirst());
    BiFunction<InputFile, List<String>, Optional<Results.OfMatch>> match =
        (own, pins) -> Optional.of(new Results.OfMatch(published.name(), own.name(), pins));
    byte[] key = PublishedKey.treeOf(session);
    if (published.sha256().equals(HashFunction.SHA_256.hex(key))
        || holds(file, f -> Arrays.equals(PublishedKey.read(f, directory), key))) {
      return match.apply(directory.keyFile(), List.of(Audit.GROUP, Audit.PUBLIC_KEY));
    } else if (holds(file, this::isInput)) {
      return match.apply(
          directory.file(Arrangement.INPUT), List.of(Audit.INPUT_LIST, Audit.BALLOT_COUNT));
    } else if (session.outputFingerprint().isPresent() && holds(file, this::isOutput)) {
      return match.apply(directory.file(Arrangement.SHUFFLED), List.of());
    } else if (session.plaintexts().isPresent() && holds(file, this::isPlaintexts)) {
      return match.apply(directory.file(Arrangement.PLAINTEXTS), List.of());
    }
    return Optional.empty();
  }

  private static boolean hasDigest(InputFile file, String sha256) {
    return holds(Optional.of(file), any -> file.digestUnread().equals(sha256));
  }

  private boolean isInput(InputFile file) {
    Stage scratch = Stage.detached(List.of(VerificatumCheck.PIN_INPUT));
    PublishedList.compare(file.unlogged(), session, scratch.in(file.name()));
    return scratch.passed();
  }

  private boolean isOutput(InputFile file) {
    return !Collections.disjoint(
        file.read(TextForms::of),
        TextForms.ofCiphertexts(session.directory(), session.output().orElseThrow()));
  }

  private boolean isPlaintexts(InputFile file) {
    return !Collections.disjoint(
        file.read(TextForms::of),
        TextForms.ofPlaintexts(session.directory(), session.plaintexts().orElseThrow()));
  }

  /** A file that cannot be read as one kind may be of another. */
  private static boolean holds(Optional<InputFile> file, Predicate<InputFile> test) {
    return file.flatMap(found -> Look.at(() -> test.test(found))).orElse(false);
  }
}
