package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One name in a folder, on a disk or in an archive. */
abstract class Node {
  enum Kind {
    FILE,
    FOLDER,
    /** A link that is not followed. It could stand for a file or for a folder. */
    LINK,
    /** A pipe or a device. It counts as absent, since reading one may never end. */
    DEVICE,
    /** It cannot be examined, which must not count as absent. */
    BARRED
  }

  final String name;

  /** Whether any transcript of the run has read this file. */
  volatile boolean read;

  /** Whether this file has been opened as an archive. */
  volatile boolean unpacked;

  /** The top folder of this archive, if it matters to a transcript. */
  volatile @Nullable Node contents;

  Node(String name) {
    this.name = name;
  }

  abstract Kind kind();

  /** Why a {@link Kind#LINK} or a {@link Kind#BARRED} cannot be used, after its name. */
  abstract String problem();

  /** Empty for all but a folder. */
  abstract Listing listing();

  abstract long size() throws IOException;

  abstract InputStream open() throws IOException;

  boolean isLink() {
    return kind() == Kind.LINK;
  }

  /** Where a file can be read in place, if it is on a disk. */
  Optional<Path> onDisk() {
    return Optional.empty();
  }

  /** What the archive that holds this file may still unpack to, if it is in one. */
  Optional<Allowance> allowance() {
    return Optional.empty();
  }

  /** Whether it is, or could be, a file. */
  final boolean passesForFile() {
    return kind() == Kind.FILE || kind() == Kind.LINK;
  }

  final boolean isOutOfReach() {
    return kind() == Kind.LINK || kind() == Kind.BARRED;
  }

  static String tooDeep() {
    return "lies past the limit of " + Limits.FOLDER_DEPTH + " on the depth of folders";
  }
}
