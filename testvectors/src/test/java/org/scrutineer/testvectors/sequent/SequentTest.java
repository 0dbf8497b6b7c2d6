package org.scrutineer.testvectors.sequent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.report.Report;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;

/** A Sequent election as it is published, and as people save it. */
class SequentTest {
  @TempDir Path work;

  private Path election() throws IOException {
    return CommittedCase.copy("sequent/plurality", work.resolve("in"));
  }

  private static void pack(Path folder, OutputStream out) throws IOException {
    try (var tar = new TarArchiveOutputStream(out)) {
      for (Path file : FileTrees.filesBelow(folder)) {
        tar.putArchiveEntry(
            new TarArchiveEntry(
                file, "./" + folder.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, tar);
        tar.closeArchiveEntry();
      }
    }
  }

  /** Moves the result out of the tally, and packs the tally beside it under each of these names. */
  private Path published(String... tallies) throws IOException {
    Path tally = election();
    Path outer = Files.createDirectories(work.resolve("outer"));
    for (String name : List.of("results.json", "config.json")) {
      Files.move(tally.resolve(name), outer.resolve(name));
    }
    for (String name : tallies) {
      pack(tally, new GZIPOutputStream(Files.newOutputStream(outer.resolve(name))));
    }
    pack(outer, Files.newOutputStream(work.resolve("7.tar")));
    return work.resolve("7.tar");
  }

  @Test
  void theTarIsOneTranscriptWithItsResult() throws IOException {
    Report report = Scrutineer.verify(published("7.tar.gz"), Options.defaults());
    assertThat(report.verdict()).isEqualTo(Verdict.VALID);
    assertThat(report.transcripts()).hasSize(1);
    assertThat(report.transcripts().get(0).results().get(0).options())
        .map(option -> option.name() + " " + option.votes())
        .containsExactly("Ash 2", "Birch 1", "Cedar 0");
  }

  @Test
  void aResultOfSeveralTalliesIsNotRecomputed() throws IOException {
    assertThat(
            Scrutineer.verify(published("7.tar.gz", "8.tar.gz"), Options.defaults()).transcripts())
        .map(Transcript::verdict)
        .containsExactly(Verdict.INCONCLUSIVE, Verdict.VALID, Verdict.VALID);
  }

  @Test
  void aTrackerIsFoundWhateverTheLineEnds() throws IOException {
    Path box = election().resolve("ciphertexts_json");
    String text = Files.readString(box);
    String tracker = HashFunction.SHA_256.hex(text.substring(0, text.indexOf('|')).getBytes(UTF_8));
    JsonNode clean = Cli.verify(box.getParent()).transcript();
    for (Path file : List.of(box, box.resolveSibling("0-mix/plaintexts_json"))) {
      Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
    }
    Cli run = Cli.verify(box.getParent(), "--find-ballot=" + tracker);
    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains("counted");
    assertThat(run.transcript().required("identity")).isEqualTo(clean.required("identity"));
    assertThat(Cli.verify(box.getParent(), "--find-ballot=" + "0".repeat(64)).exit()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"$1|$2", "$1 $2", "$2|$1", "$1,\"$2\"", "{$2}"})
  void noReportHasAVotersId(String line) throws IOException {
    Path box = election().resolve("ciphertexts_json");
    Files.writeString(box, Files.readString(box).replaceFirst("(.*)\\|(.*)", line));
    Report report = Scrutineer.verify(box.getParent(), Options.defaults());
    assertThat(report.verdict()).isEqualTo(line.equals("$1|$2") ? Verdict.VALID : Verdict.INVALID);
    assertThat(Scrutineer.toJson(report) + Scrutineer.toHtml(report, "en"))
        .doesNotContain("voter0");
  }
}
