package org.scrutineer.testvectors.robust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.cli.Main;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;
import org.scrutineer.testvectors.Slow;

/** Faults of the machine end in a message, and its settings change no report. */
class SurroundingsTest {
  private static final Path HONEST = CommittedCase.SUITE.resolve("verificatum/one-ballot");

  @TempDir private Path work;

  @Test
  void aFileThatChangesDuringTheRunIsUnverifiable() throws IOException {
    Path manifest = CommittedCase.copy("egk/one-ballot", work).resolve("manifest.json");
    // The manifest is parsed before this value is derived, and hashed after.
    var editor =
        new Observer() {
          @Override
          public void value(String stage, String name, Object value) {
            try {
              Files.writeString(manifest, " ", StandardOpenOption.APPEND);
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        };

    Transcript result =
        Run.verify(List.of(work), Request.defaults().withObserver(editor)).transcripts().get(0);

    assertThat(result.verdict()).isEqualTo(Verdict.UNVERIFIABLE);
    assertThat(result.summary()).isEqualTo("manifest.json changed while it was being read");
  }

  @Test
  void aVerdictThatNobodyCouldReadIsNoSuccess() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    var err = new StringWriter();

    int exit =
        Main.run(
            new String[] {"verify", HONEST.toString()},
            new PrintWriter(closed),
            new PrintWriter(err));

    assertThat(exit).isEqualTo(2);
    assertThat(err.toString().strip()).isEqualTo("scrutineer: cannot write to standard output");
  }

  @Test
  void theOrderOfEntriesChangesNothing() throws IOException {
    Path folder = CommittedCase.SUITE.resolve("egk/early-dialect");
    List<Path> files = new ArrayList<>(FileTrees.filesBelow(folder));
    Cli forwards = Cli.verify(Copies.zip(folder, files, work.resolve("a.zip")));
    Collections.reverse(files);

    Cli backwards = Cli.verify(Copies.zip(folder, files, work.resolve("a.zip")));

    assertThat(backwards.exit()).isZero();
    assertThat(backwards).isEqualTo(forwards);
  }

  /** Swiss Post's boxes and steps are the stages that otherwise run side by side. */
  @Test
  void threadsDoNotChangeATrace() {
    Path tally = CommittedCase.SUITE.resolve("swisspost/tally-padded");
    for (int threads : List.of(1, 5)) {
      Cli run =
          Cli.verify(tally, "--threads=" + threads, "--trace=" + work.resolve(threads + ".json"));
      assertThat(run.exit()).isZero();
    }

    assertThat(work.resolve("5.json")).hasSameBinaryContentAs(work.resolve("1.json"));
  }

  /** The second run also differs in threads, engine and batching. */
  @Test
  @Slow
  void localeAndTimeZoneChangeNothing() throws Exception {
    List<Object> verify = new ArrayList<>(List.of("verify", "--json", "--ballot-proofs"));
    for (String id : Copies.oneOfEachFormat()) {
      Path honest = CommittedCase.SUITE.resolve(id);
      verify.add(honest);
      // Every twentieth case of the format, most of which are false.
      try (Stream<Path> cases = Files.list(honest.getParent())) {
        List<Path> all = cases.filter(Files::isDirectory).sorted().toList();
        all.stream().filter(path -> all.indexOf(path) % 20 == 0).forEach(verify::add);
      }
    }
    Cli usual = Cli.run(verify.toArray());
    verify.addAll(List.of("--threads=5", "--engine=java", "--exact"));

    // Turkish has another capital of i, and this variant of it writes Arabic-Indic digits.
    Child other =
        scrutineer(
            List.of(
                "-Duser.language=tr",
                "-Duser.country=TR",
                "-Duser.extensions=u-nu-arab",
                "-Duser.timezone=Pacific/Kiritimati",
                "-Dfile.encoding=ISO-8859-9"),
            verify.toArray());

    assertThat(other.exit()).isEqualTo(1).isEqualTo(usual.exit());
    assertThat(Copies.JSON.readTree(other.output()).get("transcripts").toPrettyString())
        .isEqualTo(usual.report().get("transcripts").toPrettyString());
  }

  @Test
  @Slow
  void noMemoryIsNoVerdict() throws Exception {
    Path input = PastLimit.JSON_VALUES.writeTo(work);

    assertThat(scrutineer(List.of("-Xmx16m"), "verify", input))
        .isEqualTo(
            new Child(
                70,
                "scrutineer: no verdict: out of memory; allow more, for example with JAVA_OPTS=-Xmx4g\n"));
  }

  @Test
  @Slow
  void aBrokenLibgmpIsNamed() throws Exception {
    // A library that loads, and has none of the functions.
    Path other = Path.of(System.getProperty("java.home"), "lib", "libjsig.so");
    assumeTrue(Files.exists(other), "needs Linux");
    Files.copy(other, work.resolve("libgmp.so.10"));

    Child run = scrutineer(List.of("-Djna.library.path=" + work), "verify", HONEST, "--engine=gmp");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.output()).hasLineCount(1).contains("the GMP library", "use --engine java");
  }

  @Test
  @Slow
  void whereNoNativeCodeMayRunTheJavaEngineTakesOver() throws Exception {
    Child auto = withTemporaryDisk("noexec", "verify", HONEST, "--json");
    Child named = withTemporaryDisk("noexec", "verify", HONEST, "--engine=simd");

    assertThat(auto.exit()).isZero();
    assertThat(Copies.JSON.readTree(auto.output()).get("engine").asText()).isEqualTo("java");
    assertThat(named.exit()).isEqualTo(2);
    assertThat(named.output()).hasLineCount(1).contains("use --engine java", "java.io.tmpdir");
  }

  @Test
  @Slow
  void aReportThatDoesNotFitOnTheDiskIsNoSuccess() throws Exception {
    Child run =
        withTemporaryDisk(
            "size=4k", "verify", HONEST, "-q", "--report", work.resolve("disk/r.html"));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.output()).hasLineCount(2).contains("cannot write", "r.html");
  }

  @Test
  @Slow
  void aFullDiskDoesNotHideAZipBesideAGoodTranscript() throws Exception {
    Path box = work.resolve("box");
    CommittedCase.copy("verificatum/one-ballot", box.resolve("north"));
    Path south = CommittedCase.SUITE.resolve("swisspost/shuffle-free-generator");
    Copies.zip(south, FileTrees.filesBelow(south), box.resolve("south.dat"));
    Path all = Copies.zip(box, FileTrees.filesBelow(box), work.resolve("all.zip"));

    Child run = withTemporaryDisk("size=4k", "verify", all, "-q");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.output()).contains("cannot use a temporary file in").doesNotContain("\tat ");
  }

  private static List<String> command(List<String> options, Object... arguments) {
    List<Object> words = new ArrayList<>(options);
    words.addAll(List.of("-XX:TieredStopAtLevel=1", Main.class.getName()));
    Collections.addAll(words, arguments);
    return Child.java(words.toArray());
  }

  private static Child scrutineer(List<String> options, Object... arguments) throws Exception {
    return Child.run(command(options, arguments));
  }

  /** The disk is mounted for that process alone, and goes with it. */
  private Child withTemporaryDisk(String mountOptions, Object... arguments) throws Exception {
    String disk = Files.createDirectories(work.resolve("disk")).toString();
    String script = "mount -t tmpfs -o \"$1\" none \"$2\" && shift 2 && exec \"$@\"";
    List<String> words =
        new ArrayList<>(
            List.of("env", "unshare", "-m", "sh", "-c", script, "sh", mountOptions, disk));
    assumeTrue(
        Child.run(Stream.concat(words.stream(), Stream.of("true")).toList()).exit() == 0,
        "needs the right to mount");
    words.addAll(command(List.of("-Djava.io.tmpdir=" + disk), arguments));
    return Child.run(words);
  }
}
