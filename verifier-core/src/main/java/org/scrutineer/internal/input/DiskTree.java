package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A folder on disk. Pipes and devices count as absent, since reading one may never end. */
final class DiskTree implements Tree {
  /** What Java puts for the bytes of a name that it cannot decode. */
  private static final char UNDECODABLE = '\uFFFD';

  private final Path top;

  /** A few links that fan out, level after level, make more paths than could ever be walked. */
  private final Set<String> linksFollowed = ConcurrentHashMap.newKeySet();

  DiskTree(Path top) {
    this.top = top;
  }

  @Override
  public boolean isFile(String path) {
    return Files.isRegularFile(resolve(path));
  }

  @Override
  public boolean isFolder(String path) {
    return Files.isDirectory(resolve(path));
  }

  @Override
  public boolean isLink(String path) {
    return Files.isSymbolicLink(resolve(path));
  }

  @Override
  public List<String> list(String folder) throws IOException {
    if (isLink(folder) && linksFollowed.add(folder)) {
      Limits.require(
          linksFollowed.size(),
          Limits.FOLDER_LINKS,
          top.toString(),
          "the number of links to folders");
    }
    try (Stream<Path> entries = Files.list(resolve(folder))) {
      return entries.map(DiskTree::nameOf).toList();
    }
  }

  /** A name that was not decoded leads to no file, so what lies there would pass unseen. */
  private static String nameOf(Path entry) {
    String name = entry.getFileName().toString();
    if (name.indexOf(UNDECODABLE) >= 0) {
      throw new Unverifiable(
          "the name of "
              + entry
              + " is not text in this system's encoding: rename it, or use a locale that fits it");
    }
    return name;
  }

  @Override
  public long size(String file) throws IOException {
    return Files.size(resolve(file));
  }

  @Override
  public InputStream open(String file) throws IOException {
    return Files.newInputStream(resolve(file));
  }

  Path resolve(String path) {
    try {
      return top.resolve(path);
    } catch (InvalidPathException e) {
      throw new Unverifiable("cannot use the file name " + Quote.of(path), e);
    }
  }
}
