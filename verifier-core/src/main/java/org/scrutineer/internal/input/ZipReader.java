package org.scrutineer.internal.input;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.ChecksumInputStream;

/** Lists a zip, whose files are then read in place. */
final class ZipReader {
  private static final Set<Integer> METHODS =
      Set.of(
          ZipMethod.STORED.getCode(),
          ZipMethod.DEFLATED.getCode(),
          ZipMethod.ENHANCED_DEFLATED.getCode());

  private ZipReader() {}

  static void read(FileChannel file, ArchiveIndex index) throws IOException {
    var metered = new MeteredChannel(file, index.allowance.directoryBytes());
    ZipFile zip =
        ZipFile.builder()
            .setSeekableByteChannel(metered)
            .setUseUnicodeExtraFields(false)
            .setIgnoreLocalFileHeader(true)
            .get();
    metered.liftLimit();
    var stream = new ZipAsStream(file, zip, index);
    for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
      List<String> name = nameOf(entry, index);
      if (entry.getGeneralPurposeBit().usesEncryption()) {
        throw index.fault("is encrypted");
      } else if (!METHODS.contains(entry.getMethod())) {
        throw index.fault("is packed by the unsupported method " + entry.getMethod());
      }
      index.allowance.unpack(entry.getSize());
      stream.requireNext(entry);
      if (entry.isDirectory() || entry.getName().endsWith("\\")) {
        index.addFolder(name);
      } else if (entry.isUnixSymlink()) {
        index.addOther(name, Node.Kind.LINK);
      } else {
        index.addFile(name, entry.getSize(), () -> open(zip, entry));
      }
    }
    stream.requireEnd();
  }

  /** Some tools add the name in Unicode, and only some unpackers prefer that one. */
  private static List<String> nameOf(ZipArchiveEntry entry, ArchiveIndex index) throws IOException {
    List<String> plain = index.next(entry.getRawName());
    if (!(entry.getExtraField(UnicodePathExtraField.UPATH_ID)
        instanceof UnicodePathExtraField extra)) {
      return plain;
    }
    List<String> unicode = index.partsOf(extra.getUnicodeName());
    String written = String.join("/", plain);
    if (US_ASCII.newEncoder().canEncode(written)
        && !lettersOf(written).equals(lettersOf(String.join("/", unicode)))) {
      throw index.fault("has two different names");
    }
    index.reserve(plain, unicode);
    return unicode;
  }

  private static String lettersOf(String name) {
    return name.replaceAll("[^A-Za-z0-9./]", "");
  }

  /** A damaged copy must not count as a false transcript, so the checksum is compared. */
  private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
    synchronized (zip) {
      return ChecksumInputStream.builder()
          .setInputStream(zip.getInputStream(entry))
          .setChecksum(new CRC32())
          .setExpectedChecksumValue(entry.getCrc())
          .setCountThreshold(Math.max(1, entry.getSize()))
          .get();
    }
  }
}
