package org.scrutineer.testvectors;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** An optional corpus of transcripts made by other systems, which is no part of the project. */
public final class Corpus {
  private static final Path TOP =
      Cli.ROOT.resolve(System.getProperty("scrutineer.corpus", "../shared/corpus"));

  private Corpus() {}

  /** The folder of a format. Without it the calling test is reported as skipped. */
  public static Path of(String format) {
    Path folder = TOP.resolve(format);
    assumeTrue(Files.isDirectory(folder), "no corpus at " + folder);
    return folder;
  }

  /** The folders of a format's cases that hold this file. */
  public static List<Path> cases(String format, String file) throws IOException {
    try (Stream<Path> folders = Files.list(of(format))) {
      return folders.filter(folder -> Files.exists(folder.resolve(file))).sorted().toList();
    }
  }
}
