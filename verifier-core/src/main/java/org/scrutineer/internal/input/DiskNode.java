package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.format.tripwire.Kind;

/**
 * A file or folder on disk, which is examined and listed once. A link is followed only within what
 * the user named, or a report could quote and list the user's other files.
 */
final class DiskNode extends Node {
  /** What all nodes below one of the user's paths share. */
  private static final class Top {
    private final Path path;

    /** The one file in it that the user named, or "". It may be a link to anywhere. */
    private final String named;

    private final AtomicLong entries = new AtomicLong();

    /** A few links that fan out, level after level, make more paths than could ever be walked. */
    private final AtomicLong linksFollowed = new AtomicLong();

    Top(Path path, String named) {
      this.path = path;
      this.named = named;
    }
  }

  private final Top top;
  private final Path folder;
  private final int depth;

  /** Kept only where the name does not lead back to it: a folder may hold millions of files. */
  private final @Nullable Path path;

  private volatile @Nullable Kind kind;
  private String problem = "";
  private Listing listing = Listing.EMPTY;

  private DiskNode(Top top, Path folder, Path path, int depth) {
    super(Objects.toString(path.getFileName(), ""));
    this.top = top;
    this.folder = folder;
    this.depth = depth;
    this.path = depth == 0 || !isText(name) ? path : null;
  }

  /** A path that the user named, and one file in it that the user named, or "". */
  static DiskNode top(Path path, String named) {
    return new DiskNode(new Top(path, named), path, path, 0);
  }

  /** Java puts U+FFFD for the bytes of a name that it cannot decode. */
  static boolean isText(String name) {
    return name.indexOf('\uFFFD') < 0;
  }

  private Path path() {
    return path == null ? folder.resolve(name) : path;
  }

  @Override
  Kind kind() {
    Kind known = kind;
    return known == null ? examineOnce() : known;
  }

  private synchronized Kind examineOnce() {
    if (kind == null) {
      try {
        kind = examine(path());
      } catch (NoSuchFileException gone) {
        kind = depth == 0 ? Kind.DEVICE : refuse(Kind.BARRED, "vanished during the run");
      } catch (IOException e) {
        kind = refuse(Kind.BARRED, "cannot be read: " + Unverifiable.describe(e));
      } catch (UncheckedIOException e) {
        kind = refuse(Kind.BARRED, "cannot be listed: " + Unverifiable.describe(e));
      }
    }
    return kind;
  }

  private Kind examine(Path place) throws IOException {
    var found = Files.readAttributes(place, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    // A junction of Windows is a folder and "other" at once.
    if (found.isSymbolicLink() || (found.isDirectory() && found.isOther())) {
      boolean named = depth == 0 || (depth == 1 && name.equals(top.named));
      if (!Files.exists(place)) {
        return refuse(Kind.LINK, "is a link that leads to nothing that can be read");
      } else if (!named && !place.toRealPath().startsWith(top.path.toRealPath())) {
        return refuse(
            Kind.LINK,
            "is a link that leads out of the folder that was named: put a copy in its place, or"
                + " name a folder that holds both ends");
      } else if (!named && folder.toRealPath().startsWith(place.toRealPath())) {
        return refuse(Kind.LINK, "is a link to a folder above itself");
      }
      found = Files.readAttributes(place, BasicFileAttributes.class);
      if (found.isDirectory() && top.linksFollowed.incrementAndGet() > Limits.FOLDER_LINKS) {
        return pastLimit(Limits.FOLDER_LINKS, "the number of links to folders");
      }
    }
    if (found.isDirectory()) {
      return depth > Limits.FOLDER_DEPTH ? refuse(Kind.BARRED, tooDeep()) : list(place);
    }
    return found.isRegularFile() ? Kind.FILE : Kind.DEVICE;
  }

  private Kind list(Path place) throws IOException {
    try (Stream<Path> entries = Files.list(place)) {
      Listing found =
          Listing.of(
              entries
                  .takeWhile(entry -> top.entries.incrementAndGet() <= Limits.ENTRIES)
                  .map(entry -> new DiskNode(top, place, entry, depth + 1)));
      if (top.entries.get() > Limits.ENTRIES) {
        return pastLimit(Limits.ENTRIES, "the number of files and folders");
      }
      listing = found;
      return Kind.FOLDER;
    }
  }

  private Kind pastLimit(int limit, String what) {
    return refuse(Kind.BARRED, "is past the limit of " + limit + " on " + what);
  }

  private Kind refuse(Kind as, String why) {
    problem = why;
    return as;
  }

  @Override
  String problem() {
    return isOutOfReach() ? problem : "";
  }

  @Override
  Listing listing() {
    return kind() == Kind.FOLDER ? listing : Listing.EMPTY;
  }

  @Override
  boolean isLink() {
    return Files.isSymbolicLink(path());
  }

  @Override
  long size() throws IOException {
    return Files.size(path());
  }

  @Override
  InputStream open() throws IOException {
    return Files.newInputStream(path());
  }

  @Override
  Optional<Path> onDisk() {
    return Optional.of(path());
  }
}
