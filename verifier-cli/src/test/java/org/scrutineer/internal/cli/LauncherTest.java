package org.scrutineer.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Unix launcher, as it lies in the archive, with a script in the place of Java. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {
  /** Saves classes if asked to, prints those that it is given, and does what the test says. */
  private static final String JAVA =
      """
      #!/bin/sh
      for word; do
        case $word in
          -XX:ArchiveClassesAtExit=*) printf 'whole archive' >"${word#*=}"; exit 100 ;;
          -XX:SharedArchiveFile=*) cat "${word#*=}" ;;
        esac
      done
      eval "$THEN"
      """;

  @TempDir private Path work;

  @BeforeEach
  void install() throws IOException {
    Files.copy(
        Path.of(System.getProperty("scrutineer.root"), "scrutineer"), work.resolve("scrutineer"));
    Files.writeString(Files.createDirectory(work.resolve("lib")).resolve("scrutineer.jar"), "");
    Path java = Files.writeString(Files.createDirectory(work.resolve("bin")).resolve("java"), JAVA);
    assertThat(java.toFile().setExecutable(true)).isTrue();
  }

  private Process start(String then) throws IOException {
    var builder = new ProcessBuilder("sh", work.resolve("scrutineer").toString());
    builder
        .environment()
        .putAll(
            Map.of("JAVA_HOME", work.toString(), "XDG_CACHE_HOME", work + "/cache", "THEN", then));
    return builder.start();
  }

  @ParameterizedTest
  @CsvSource({
    "exit 100, 0",
    "exit 101, 1",
    "exit 102, 2",
    "exit 103, 3",
    "exit 170, 70",
    "exit 130, 130",
    "exit 0, 70",
    "exit 1, 70",
    "exit 2, 70",
    "exit 3, 70",
    "kill -KILL $$, 70"
  })
  void onlyOurOwnStatusesAreVerdicts(String then, int status) throws Exception {
    assertThat(start(then).waitFor()).isEqualTo(status);
  }

  @Test
  void javaRaisesItsStatusUnderALauncherAlone() {
    assertThat(Launcher.exitStatus(1)).isEqualTo(1);
    System.setProperty("scrutineer.launcher", "true");
    try {
      assertThat(Launcher.exitStatus(1)).isEqualTo(101);
    } finally {
      System.clearProperty("scrutineer.launcher");
    }
  }

  @Test
  void aClassArchiveThatIsCutShortIsMadeAnew() throws Exception {
    assertThat(start("exit 100").waitFor()).isZero();
    try (Stream<Path> saved = Files.list(work.resolve("cache/scrutineer"))) {
      Files.writeString(saved.findFirst().orElseThrow(), "whole");
    }
    assertThat(start("exit 100").getInputStream()).hasContent("whole archive");
  }

  @Test
  void javaHasTheLaunchersInputAndEndsWithIt() throws Exception {
    Process launcher = start("read -r line; echo $line; exec sleep 60");
    launcher.outputWriter().append(" and input\n").close();
    assertThat(launcher.inputReader().readLine()).isEqualTo("whole archiveand input");
    List<ProcessHandle> java = launcher.children().toList();
    launcher.destroy();
    assertThat(launcher.waitFor()).isEqualTo(143);
    assertThat(java).hasSize(1).noneMatch(ProcessHandle::isAlive);
  }
}
