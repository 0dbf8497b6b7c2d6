package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.InputStreamStatistics;

/**
 * Some unpackers read a zip from its start and never look at its directory. This shows that they
 * meet exactly the entries that the directory lists. The offsets are those of APPNOTE.TXT, 4.3.7.
 */
final class ZipAsStream {
  private static final int ENTRY = 0x04034b50;
  private static final int DESCRIPTOR = 0x08074b50;
  private static final Set<Integer> DIRECTORY = Set.of(0x02014b50, 0x06054b50, 0x06064b50);
  private static final Set<Integer> SPLIT_MARKS = Set.of(DESCRIPTOR, 0x30304b50);
  private static final int HEADER_BYTES = 30;
  private static final int HAS_DESCRIPTOR = 8;
  private static final int SEE_ZIP64 = -1;

  private final FileChannel file;
  private final ZipFile zip;
  private final ArchiveIndex index;

  /** The places at which the next header may begin: a descriptor has one of two lengths. */
  private List<Long> next;

  ZipAsStream(FileChannel file, ZipFile zip, ArchiveIndex index) throws IOException {
    this.file = file;
    this.zip = zip;
    this.index = index;
    next = List.of(SPLIT_MARKS.contains(signatureAt(0)) ? 4L : 0L);
  }

  void requireNext(ZipArchiveEntry entry) throws IOException {
    long start = entry.getLocalHeaderOffset();
    if (!next.contains(start)) {
      throw index.fault("overlaps another, or follows data that the directory does not list");
    }
    byte[] name = entry.getRawName();
    ByteBuffer header = read(start, HEADER_BYTES + name.length);
    boolean streamed = (header.getShort(6) & HAS_DESCRIPTOR) != 0;
    if (header.getInt(0) != ENTRY
        || header.getChar(8) != entry.getMethod()
        || header.getChar(26) != name.length
        || !header.slice(HEADER_BYTES, name.length).equals(ByteBuffer.wrap(name))
        || !agrees(header.getInt(18), entry.getCompressedSize(), streamed)
        || !agrees(header.getInt(22), entry.getSize(), streamed)) {
      throw index.fault("has another name, method or size in its header than in the directory");
    }
    if (streamed || header.getInt(18) == SEE_ZIP64) {
      requireNoSlack(entry);
    }
    long end = start + header.limit() + header.getChar(28) + entry.getCompressedSize();
    end += streamed && signatureAt(end) == DESCRIPTOR ? 4 : 0;
    next = streamed ? List.of(end + 12, end + 20) : List.of(end);
  }

  void requireEnd() throws IOException {
    for (long place : next) {
      if (DIRECTORY.contains(signatureAt(place))) {
        return;
      }
    }
    throw new IOException("it has data after the last entry that its directory lists");
  }

  private static boolean agrees(int inHeader, long inDirectory, boolean streamed) {
    return Integer.toUnsignedLong(inHeader) == inDirectory
        || inHeader == SEE_ZIP64
        || (streamed && inHeader == 0);
  }

  /** Without a size, a stream takes the entry to end where its packed data does. */
  private void requireNoSlack(ZipArchiveEntry entry) throws IOException {
    try (InputStream data = zip.getInputStream(entry)) {
      data.skipNBytes(entry.getSize());
      if (data.read() >= 0
          || ((InputStreamStatistics) data).getCompressedCount() != entry.getCompressedSize()) {
        throw index.fault("does not end where the directory says");
      }
    }
  }

  private int signatureAt(long position) throws IOException {
    return read(position, Integer.BYTES).getInt(0);
  }

  /** Zeros stand for what lies past the end. */
  private ByteBuffer read(long position, int length) throws IOException {
    byte[] bytes = new byte[length];
    new Window(file, position, length).readNBytes(bytes, 0, length);
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
