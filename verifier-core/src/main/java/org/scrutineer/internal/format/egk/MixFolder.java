package org.scrutineer.internal.format.egk;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Names;

/** A mix folder and its configuration. The seed is there if the mix starts from the ballots. */
record MixFolder(Folder folder, String name, BigInteger width, Optional<Scalar> seed) {
  static final String CONFIG_FILE = "mix_config.json";
  static final String PROOF_FILE = "proof_of_shuffle.json";
  static final String JSON_ROWS = "ShuffledBallots.json";
  static final String BINARY_ROWS = "ShuffledBallots.bin";

  static boolean isIn(Folder folder) {
    return Stream.of(CONFIG_FILE, PROOF_FILE, JSON_ROWS, BINARY_ROWS).anyMatch(folder::has);
  }

  /** Less those that a desktop has copied: they have a longer name and the same files. */
  static List<Folder> foldersIn(Folder top) {
    List<Folder> all = top.folders().stream().filter(MixFolder::isIn).toList();
    return all.stream()
        .filter(
            folder ->
                folder.ownName().matches("[\\w-]+")
                    || all.stream().noneMatch(other -> isCopy(folder, other)))
        .toList();
  }

  private static boolean isCopy(Folder folder, Folder other) {
    return other.name().length() < folder.name().length()
        && folder.files(Names.ANY).stream()
            .allMatch(
                file -> other.has(file.ownName()) && file.sameBytesAs(other.file(file.ownName())));
  }
}
