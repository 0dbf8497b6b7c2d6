package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder on disk. Pipes and devices count as absent, since reading one may never end. */
record DiskTree(Path top) implements Tree {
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
    try (Stream<Path> entries = Files.list(resolve(folder))) {
      return entries.map(entry -> entry.getFileName().toString()).toList();
    }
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
