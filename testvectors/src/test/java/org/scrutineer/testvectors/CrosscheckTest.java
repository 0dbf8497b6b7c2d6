package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.proof.ShuffleCheck;

/** The other verifier here is the shell's {@code test}, which accepts a folder that holds "yes". */
class CrosscheckTest {
  private static final String PEER = "test -f '{}/yes'";

  @TempDir private Path suite;

  @BeforeEach
  void writeSuite() throws IOException {
    assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "needs Unix commands");
    List<Case> cases =
        List.of(
            Case.valid("a/refused", "honest", holding("no")),
            Case.valid("b/accepted", "honest", holding("yes")),
            Case.invalid("b/caught", "false", holding("no"), ShuffleCheck.TW_A),
            Case.valid("b/with-option", "honest", holding("no")).withOptions("-o", "x"),
            Case.invalid("c/missed", "false", holding("yes"), ShuffleCheck.TW_B));
    for (Case vector : cases) {
      vector.writeTo(Files.createDirectories(suite.resolve(vector.id())));
    }
    Files.writeString(suite.resolve("manifest.json"), Publication.manifest(cases));
  }

  private static Case.Writer holding(String name) {
    return (folder, bench) -> Files.writeString(folder.resolve(name), "");
  }

  @Test
  void falseAcceptsComeFirstWithTheirCheck() {
    Cli run = Cli.run("crosscheck", "--suite", suite, "--with", PEER);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .startsWith("False accepts (1)")
        .containsSubsequence(
            "c/missed",
            "spec/shuffle.md#check-twb",
            "False rejects",
            "a/refused",
            "2 agree, 2 disagree, 1 skipped");
  }

  @Test
  void oneFormatWithItsOptions() throws IOException {
    Cli run =
        Cli.run(
            "crosscheck",
            "--suite",
            suite,
            "--with",
            PEER + " {options}",
            "--format=b",
            "--json",
            "--jobs=2");

    assertThat(run.exit()).isZero();
    assertThat(run.report().findValuesAsText("outcome"))
        .containsExactly("agrees", "agrees", "agrees");
  }

  @Test
  void aVerifierThatHangsHasNotRejected() throws IOException {
    Cli run =
        Cli.run(
            "crosscheck",
            "--suite",
            suite,
            "--with",
            "tail -f {}/yes",
            "--format=c",
            "--timeout=1",
            "--json");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.report().findValuesAsText("outcome")).containsExactly("no-verdict");
  }

  @Test
  void noShellReadsTheCommandAndTheSuiteIsOutOfReach() {
    Cli.run("crosscheck", "--suite", suite, "--with", "rm -f {}/yes");
    Cli run = Cli.run("crosscheck", "--suite", suite, "--with", "false {} || true", "--format=c");

    assertThat(suite.resolve("c/missed/yes")).exists();
    assertThat(run.exit()).isZero();
  }

  @Test
  void wrongUsageIsExplained() {
    assertThat(Cli.run("crosscheck", "--suite", suite, "--with", "true").err())
        .contains("needs {}");
    assertThat(Cli.run("crosscheck", "--suite", suite, "--with", "true '{}").err())
        .contains("never closed");
    assertThat(Cli.run("crosscheck", "--suite", suite, "--with", PEER, "--format=z").err())
        .contains("choose a, b, c");
    assertThat(Cli.run("crosscheck", "--suite", suite, "--with", "no-such-program {}").exit())
        .isEqualTo(2);
  }
}
