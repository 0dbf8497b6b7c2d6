package org.scrutineer.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.scrutineer.internal.base.FixedWidth;
import org.tukaani.xz.XZInputStream;

/** Lists a tar, whose files are then read in place. */
final class TarReader {
  private static final int BLOCK = 512;

  private record Extent(long start, long size) {}

  private final FileChannel file;
  private final ArchiveIndex index;
  private final boolean paidFor;
  private final Map<List<String>, Extent> files = new HashMap<>();

  private TarReader(FileChannel file, ArchiveIndex index, boolean paidFor) {
    this.file = file;
    this.index = index;
    this.paidFor = paidFor;
  }

  /** Reads every stream of the file, as gzip and xz do. */
  static InputStream decompress(InputStream bytes, boolean isXz) throws IOException {
    var buffered = new BufferedInputStream(bytes);
    return isXz
        ? new XZInputStream(buffered, Limits.XZ_KIBIBYTES)
        : GzipCompressorInputStream.builder()
            .setInputStream(buffered)
            .setDecompressConcatenated(true)
            .get();
  }

  static void readCompressed(Path file, boolean isXz, Spool spool, ArchiveIndex index)
      throws IOException {
    try (InputStream packed = Files.newInputStream(file);
        InputStream plain = decompress(packed, isXz)) {
      Path tar = spool.copyOf(plain, index.allowance::unpack);
      read(spool.own(FileChannel.open(tar)), index, true);
    }
  }

  /** Its size is paid for if it was unpacked from a compressed file. */
  static void read(FileChannel file, ArchiveIndex index, boolean paidFor) throws IOException {
    new TarReader(file, index, paidFor).list();
  }

  private void list() throws IOException {
    var window = new Window(file, 0, Limits.TAR_HEADER_BYTES);
    long end = 0;
    try (var tar = new TarArchiveInputStream(window, UTF_8.name())) {
      for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
        var data = new Extent(window.position(), entry.getSize());
        add(entry, data);
        end = data.start + (data.size + BLOCK - 1) / BLOCK * BLOCK;
        window.endAt(end + Limits.TAR_HEADER_BYTES);
      }
    }
    requireEndAt(end);
  }

  private void add(TarArchiveEntry entry, Extent data) throws IOException {
    List<String> name = index.next(entry.getName().getBytes(UTF_8));
    boolean plain =
        entry.getLinkFlag() == TarArchiveEntry.LF_NORMAL
            || entry.getLinkFlag() == TarArchiveEntry.LF_OLDNORM;
    if (!entry.isCheckSumOK() || data.size > file.size() - data.start) {
      throw index.fault("is damaged or cut short");
    } else if (entry.isSparse() || (data.size > 0 && (!plain || entry.isDirectory()))) {
      throw index.fault("is of a kind that unpackers read in different ways");
    } else if (entry.isDirectory()) {
      index.addFolder(name);
    } else if (plain) {
      index.allowance.unpack(paidFor ? 0 : data.size);
      addFile(name, data);
    } else if (entry.isLink()) {
      // Tar stores the second of two names for one file as a link to the first.
      Extent first = files.get(index.partsOf(entry.getLinkName().getBytes(UTF_8)));
      if (first == null) {
        throw index.fault("is a link to no earlier file");
      }
      index.allowance.unpack(first.size);
      addFile(name, first);
    } else {
      index.addOther(name, entry.isSymbolicLink() ? Node.Kind.LINK : Node.Kind.DEVICE);
    }
  }

  private void addFile(List<String> name, Extent data) throws IOException {
    files.put(name, data);
    index.addFile(name, data.size, () -> new Window(file, data.start, data.size));
  }

  /** The library takes a cut tar for a whole one, and stops where some unpackers go on. */
  private void requireEndAt(long end) throws IOException {
    if (file.size() - end < BLOCK) {
      throw new IOException("it is cut short");
    }
    var rest = new Window(file, end, file.size() - end);
    for (byte[] part = rest.readNBytes(1 << 16); part.length > 0; part = rest.readNBytes(1 << 16)) {
      if (!FixedWidth.isZero(part, 0, part.length)) {
        throw new IOException("what follows its last entry is not the end of a tar");
      }
    }
  }
}
