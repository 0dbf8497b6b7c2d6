package org.scrutineer.internal.input;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Private storage for decoded values, so that a later pass sees exactly what an earlier one did.
 * The first blocks stay in memory and the rest go to a temporary file that only the user can read.
 */
public final class Spool implements AutoCloseable {
  private static final long MEMORY_BYTES = 96 << 20;
  private static final int COPY_BYTES = 1 << 20;

  /** A full block of a tape. */
  interface Block {
    void read(int offset, byte[] target, int at, int length);
  }

  private final AtomicLong memoryLeft;
  private final AtomicLong fileSize = new AtomicLong();
  private final Deque<Closeable> owned = new ArrayDeque<>();
  private @Nullable FileChannel file;

  public Spool() {
    this(Math.min(MEMORY_BYTES, Runtime.getRuntime().maxMemory() / 8));
  }

  public Spool(long memoryBytes) {
    memoryLeft = new AtomicLong(memoryBytes);
  }

  public Tape newTape(int recordBytes) {
    return new Tape(this, recordBytes);
  }

  /** Takes the array over. */
  Block keep(byte[] bytes) {
    if (memoryLeft.addAndGet(-bytes.length) >= 0) {
      return (offset, target, at, length) -> System.arraycopy(bytes, offset, target, at, length);
    }
    long start = fileSize.getAndAdd(bytes.length);
    try {
      FileChannel channel = file();
      for (ByteBuffer buffer = ByteBuffer.wrap(bytes); buffer.hasRemaining(); ) {
        channel.write(buffer, start + buffer.position());
      }
      return (offset, target, at, length) -> read(channel, start + offset, target, at, length);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private static void read(FileChannel channel, long start, byte[] target, int at, int length) {
    try {
      for (ByteBuffer buffer = ByteBuffer.wrap(target, at, length); buffer.hasRemaining(); ) {
        if (channel.read(buffer, start + buffer.position() - at) < 0) {
          throw new EOFException("it has been cut short");
        }
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private synchronized FileChannel file() throws IOException {
    if (file == null) {
      file = newVanishingFile();
    }
    return file;
  }

  /** An empty file that the system removes even if the process is killed. */
  FileChannel newVanishingFile() throws IOException {
    return own(FileChannel.open(newFile(), READ, WRITE, DELETE_ON_CLOSE));
  }

  /** A temporary file with these bytes. Only a failure to read them is an IOException. */
  Path copyOf(InputStream bytes) throws IOException {
    return copyOf(bytes, count -> {});
  }

  /** The same, where each part is paid for before it is written. */
  Path copyOf(InputStream bytes, LongConsumer pay) throws IOException {
    Path copy = newFile();
    for (byte[] part = bytes.readNBytes(COPY_BYTES);
        part.length > 0;
        part = bytes.readNBytes(COPY_BYTES)) {
      pay.accept(part.length);
      try {
        Files.write(copy, part, StandardOpenOption.APPEND);
      } catch (IOException e) {
        throw failure(e);
      }
    }
    return copy;
  }

  /** An empty temporary file, which is deleted with the spool or when the JVM ends. */
  Path newFile() {
    try {
      Path path = Files.createTempFile("scrutineer", null);
      path.toFile().deleteOnExit();
      own(() -> Files.deleteIfExists(path));
      return path;
    } catch (IOException e) {
      throw failure(e);
    }
  }

  synchronized <T extends Closeable> T own(T resource) {
    owned.push(resource);
    return resource;
  }

  private static Unverifiable failure(IOException cause) {
    return new Unverifiable(
        "cannot use a temporary file in " + System.getProperty("java.io.tmpdir"), cause);
  }

  @Override
  public synchronized void close() {
    try {
      while (!owned.isEmpty()) {
        owned.pop().close();
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }
}
