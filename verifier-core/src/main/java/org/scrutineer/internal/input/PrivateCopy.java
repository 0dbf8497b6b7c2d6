package org.scrutineer.internal.input;

import java.io.IOException;
import java.nio.channels.FileChannel;

/**
 * The bytes of a file as they were fingerprinted, for a format that reads its parts in any order
 * and on any threads.
 */
public final class PrivateCopy {
  private final String name;
  private final long size;
  private final FileChannel bytes;

  /** Reads the file. The copy lasts as long as the spool. */
  public PrivateCopy(InputFile file, Spool spool) {
    name = file.name();
    size = file.size();
    bytes = file.read(stream -> spool.own(FileChannel.open(spool.copyOf(stream))));
  }

  public String name() {
    return name;
  }

  public long size() {
    return size;
  }

  /** Parses so many bytes, or as many as there are. */
  public <T> T read(long start, long length, InputFile.Parser<T> parser) {
    try {
      return parser.parse(new Window(bytes, start, length));
    } catch (IOException e) {
      throw new Unverifiable("cannot read the temporary copy of " + name, e);
    }
  }
}
