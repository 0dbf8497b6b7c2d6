package org.scrutineer.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.Provers;

/** Transcripts from the provers, each made once a run and shared by all forks. */
public final class Inputs {
  /** The system property that names the run's scratch folder. */
  static final String FOLDER = "scrutineer.bench.inputs";

  private Inputs() {}

  public static Path folder() {
    return Path.of(Objects.requireNonNull(System.getProperty(FOLDER), FOLDER));
  }

  /** What this command line of the provers writes. Spaces separate its words. */
  public static Path proved(String arguments) throws IOException, InterruptedException {
    Path done =
        folder().resolve(HashFunction.SHA_256.hex(arguments.getBytes(StandardCharsets.UTF_8)));
    if (Files.exists(done)) {
      return done;
    }
    Path draft = Files.createTempDirectory(folder(), "draft");
    // In a JVM of its own, so that the prover leaves no mark on what the JIT makes of the verifier.
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("--enable-native-access=ALL-UNNAMED");
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Provers.class.getName()));
    command.addAll(List.of(arguments.split(" ", -1)));
    command.add(draft.toString());
    Process prover = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(prover.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (prover.waitFor() != 0) {
      throw new IOException("the prover failed: " + output);
    }
    return Files.move(draft, done);
  }

  static void delete(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      all.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
