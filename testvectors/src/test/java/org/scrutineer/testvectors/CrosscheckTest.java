package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.proof.ShuffleCheck;
import org.scrutineer.report.Verdict;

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
            Case.valid("c/accepted", "honest", holding("yes")),
            Case.of("verificatum/width-past-limit", "large", Verdict.UNVERIFIABLE, holding("yes")),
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
            "3 agree, 2 disagree, 2 skipped");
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
            "sh -c 'test -f $0/yes || sleep 9' {}",
            "--case=b/caught",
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
    assertThat(run.exit()).isEqualTo(2);
  }

  @Test
  void aCommandThatAcceptsNothingIsShownAndScoresNothing() {
    Cli run = Cli.run("crosscheck", "--suite", suite, "--with", "sh no-such-script {}");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("accepts no valid vector", "no-such-script");
  }

  @ParameterizedTest
  @CsvSource({
    "echo INVALID, agrees",
    "echo Traceback; exit 1, no-verdict",
    "echo VALID; exit 1, false-accept"
  })
  void textsTellACrashFromARejection(String otherwise, String outcome) throws IOException {
    Cli run =
        Cli.run(
            "crosscheck",
            "--suite",
            suite,
            "--with",
            "sh -c 'if test -f $0/yes; then echo VALID; else " + otherwise + "; fi' {}",
            "--case=b/caught",
            "--accepts=VALID",
            "--rejects=INVALID",
            "--json");
    assertThat(run.report().findValuesAsText("outcome")).containsExactly(outcome);
  }

  @Test
  void junitXmlHasEachOutcomeWithItsOutputAsText() throws Exception {
    Path xml = suite.resolve("result.xml");
    Cli.run(
        "crosscheck",
        "--suite",
        suite,
        "--with",
        "sh -c 'printf \"<b>\\033\"; test -f $0/yes' {}",
        "--junit",
        xml,
        "--past-limits");
    var document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml.toFile());
    assertThat(document.getElementsByTagName("testcase").getLength()).isEqualTo(7);
    assertThat(document.getElementsByTagName("failure").getLength()).isEqualTo(3);
    assertThat(document.getElementsByTagName("failure").item(0).getTextContent()).contains("> <b>");
  }

  @Test
  void theWordsNameAVectorsOwnFiles() throws IOException {
    Cli run =
        Cli.run(
            "crosscheck",
            "--with",
            "test -f {protinfo} -a -f {nizkp}/FullPublicKey.bt",
            "--format=verificatum",
            "--json");
    assertThat(run.report().findValuesAsText("outcome"))
        .contains("agrees", "skipped")
        .doesNotContain("false-reject");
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
