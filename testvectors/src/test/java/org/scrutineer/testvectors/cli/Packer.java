package org.scrutineer.testvectors.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.scrutineer.testvectors.FileTrees;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Writes archives. */
final class Packer {
  private Packer() {}

  /** A tar, compressed as its name says. */
  static Path tar(Path folder, Path file) throws IOException {
    String name = file.getFileName().toString();
    try (OutputStream plain = Files.newOutputStream(file);
        var tar =
            new TarArchiveOutputStream(
                name.endsWith("gz")
                    ? new GzipCompressorOutputStream(plain)
                    : name.endsWith("xz")
                        ? new XZOutputStream(plain, new LZMA2Options(1))
                        : plain)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Path entry : FileTrees.filesBelow(folder)) {
        tar.putArchiveEntry(new TarArchiveEntry(entry, "./" + folder.relativize(entry)));
        Files.copy(entry, tar);
        tar.closeArchiveEntry();
      }
    }
    return file;
  }

  static Path zip(Map<String, String> texts, Path file) throws IOException {
    try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (Map.Entry<String, String> entry : texts.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }
}
