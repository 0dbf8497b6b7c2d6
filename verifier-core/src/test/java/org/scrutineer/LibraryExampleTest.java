package org.scrutineer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the example in docs/library.md, and runs it as that page says. */
class LibraryExampleTest {
  private static final Path ROOT = Path.of(System.getProperty("scrutineer.root"));
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir static Path classes;

  @BeforeAll
  static void compile() throws IOException {
    Path source = Files.writeString(classes.resolve("Example.java"), block("java"));
    String[] arguments = {"-proc:none", "-cp", CLASS_PATH, source.toString()};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
  }

  @Test
  void printsWhatThePageShows() throws Exception {
    assertThat(run("3", 0)).isEqualToNormalizingNewlines(block("text"));
    assertThat(classes.resolve("3.html")).content(StandardCharsets.UTF_8).contains("Birch");
  }

  @Test
  void reportsAnotherCount() throws Exception {
    assertThat(run("7", 1)).startsWith("INVALID").contains("ballotCount");
  }

  private static String run(String count, int status) throws IOException, InterruptedException {
    Process example =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classes + File.pathSeparator + CLASS_PATH,
                "Example",
                ROOT.resolve("testvectors/suite/sequent/plurality").toString(),
                count,
                classes.resolve(count + ".html").toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String output = new String(example.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(example.waitFor()).as(output).isEqualTo(status);
    return output;
  }

  private static String block(String language) throws IOException {
    String page = Files.readString(ROOT.resolve("docs/library.md"));
    String fence = "```" + language + "\n";
    int start = page.indexOf(fence) + fence.length();
    return page.substring(start, page.indexOf("```", start));
  }
}
