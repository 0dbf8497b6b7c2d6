package org.scrutineer.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.KeyDerivation;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.Need;

/** Opens the encrypted archives of one run with the user's password. */
final class Unlocking {
  private Optional<KeyDerivation> keys;
  private final Spool spool;
  private int tried;

  Unlocking(Settings settings, Spool spool) {
    this.keys = settings.get(Settings.PASSWORD).map(KeyDerivation::new);
    this.spool = spool;
  }

  /** Nothing if there is no password, or if it does not fit. */
  Optional<Folder> open(InputFile archive, String location, int depth) {
    return keys.flatMap(
        derivation -> {
          Limits.require(
              ++tried,
              Limits.ENCRYPTED_ARCHIVES,
              archive.name(),
              "the number of encrypted archives");
          return archive.decrypt(location, spool, depth, derivation::key);
        });
  }

  /** Gives back the memory that the keys took, when the search is over. */
  void end() {
    keys = Optional.empty();
  }

  /** Stands for an archive that {@link #open} did not open. */
  Find locked(Folder place, InputFile archive) {
    String reason =
        "cannot read the zip "
            + archive.name()
            + (keys.isPresent()
                ? ": the password is wrong, or the file is damaged"
                : ": it has no zip header, so it is encrypted, damaged or no zip. If it is encrypted, give its password (on the command line, with --password-file)");
    return Find.refused(
        place,
        job -> {
          job.account().ask(Need.PASSWORD);
          job.audit().obstacle(reason);
        });
  }

  /** An encrypted archive is one half, or holds halves under their own names and nothing else. */
  static void requireHalves(Folder top, InputFile archive, List<Format> formats) {
    for (Format format : formats) {
      Predicate<Folder> isNamedHalf =
          folder ->
              format
                  .half(folder)
                  .filter(half -> Names.same(half.name(), folder.ownName()))
                  .isPresent();
      if (format.half(top).isPresent()
          || (top.files().isEmpty()
              && !top.folders().isEmpty()
              && top.folders().stream().allMatch(isNamedHalf))) {
        return;
      }
    }
    throw new Unverifiable(
        "the encrypted zip "
            + archive.name()
            + " must hold the halves of a transcript and nothing else; "
            + Hints.contentsOf(top));
  }
}
