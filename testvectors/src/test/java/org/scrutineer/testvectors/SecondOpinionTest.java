package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A fault in the fast engines' code does not reach the engine {@code reference}. */
class SecondOpinionTest {
  private static final Path ROOT = Path.of(System.getProperty("scrutineer.root"));
  private static final Path BULK =
      ROOT.resolve("verifier-core/src/main/java/org/scrutineer/internal/engine/fast/Bulk.java");

  @Test
  void referenceDisagreesWithAMultiExponentiationThatDropsItsLastRow(@TempDir Path planted)
      throws Exception {
    String right = Files.readString(BULK);
    String wrong =
        right
            .replaceFirst("(byte\\[\\] multiExp\\([^{]*\\{)", "$1 size--;")
            .replaceFirst("int size\\) \\{ size--;", "int rows) { int size = rows - 1;");
    assertThat(wrong).contains("rows - 1");
    Path source = Files.writeString(planted.resolve("Bulk.java"), wrong);
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-encoding",
                    "UTF-8",
                    "-cp",
                    classPath,
                    "-d",
                    planted.toString(),
                    source.toString()))
        .isZero();

    List<URL> places = new ArrayList<>();
    for (String place : (planted + File.pathSeparator + classPath).split(File.pathSeparator, -1)) {
      places.add(Path.of(place).toUri().toURL());
    }
    try (var loader =
        new URLClassLoader(places.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      for (String name : List.of("verificatum/precomputed", "egk/everything")) {
        assertThat(verdict(getClass().getClassLoader(), name, "java")).isEqualTo("VALID");
        assertThat(verdict(loader, name, "java")).isEqualTo("INVALID");
        assertThat(verdict(loader, name, "reference")).isEqualTo("VALID");
      }
    }
  }

  private static String verdict(ClassLoader loader, String name, String engine)
      throws ReflectiveOperationException {
    Class<?> options = loader.loadClass("org.scrutineer.Options");
    Object chosen =
        options
            .getMethod("withEngine", String.class)
            .invoke(options.getMethod("defaults").invoke(null), engine);
    Object report =
        loader
            .loadClass("org.scrutineer.Scrutineer")
            .getMethod("verify", Path.class, options)
            .invoke(null, ROOT.resolve("testvectors/suite").resolve(name), chosen);
    return loader
        .loadClass("org.scrutineer.report.Report")
        .getMethod("verdict")
        .invoke(report)
        .toString();
  }
}
