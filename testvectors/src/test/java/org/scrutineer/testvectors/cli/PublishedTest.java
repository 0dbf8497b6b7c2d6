package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;

/** Pins in the authority's terms: its files, its digests, and the codes that it gave to voters. */
class PublishedTest {
  private static final Path EGK = CommittedCase.SUITE.resolve("egk/challenged-ballot");
  private static final Path BOX = Samples.MIX.resolve("nizkp/default/Ciphertexts.bt");

  @TempDir private Path work;

  private static String digest(Path file) throws IOException {
    return HashFunction.SHA_256.hex(Files.readAllBytes(file));
  }

  @Test
  void aFileWithTheSameBytesPinsWhatFollowsFromIt() throws IOException {
    JsonNode report =
        Cli.verify(
                Samples.MIX,
                "--published=" + Files.copy(BOX, work.resolve("urne.bin")),
                "--published=" + Samples.MIX.resolve("protInfo.xml"))
            .transcript();
    assertThat(report.at("/published/0").toString())
        .isEqualTo(
            "{\"file\":\"urne.bin\",\"matches\":\"nizkp/default/Ciphertexts.bt\",\"pins\":[\"inputList\",\"ballotCount\"]}");
    assertThat(report.get("takenOnTrust").toString()).isEqualTo("[\"electionId\",\"publicKey\"]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s  Ciphertexts.bt\n",
        "\uFEFF%S *box\r\n\r\n",
        "%s",
        "# minutes\nSHA256 (a/box) = %s\n"
      })
  void aDigestMayBeSavedAsPeopleSaveThem(String form) throws IOException {
    Path list = Files.writeString(work.resolve("Box.SHA256SUM"), form.formatted(digest(BOX)));
    assertThat(
            Cli.verify(Samples.MIX, "--published=" + list)
                .transcript()
                .at("/pins/inputList")
                .asText())
        .isEqualTo("passed");
  }

  @Test
  void aListMayHaveFilesThatAreNotReadButNoOtherBallotBox() throws IOException {
    Path input = FileTrees.copy(Samples.MIX, work.resolve("in"));
    Files.writeString(input.resolve("README.txt"), "notes");
    Files.writeString(Files.createDirectory(input.resolve("old")).resolve("auxsid"), "");
    String good = digest(BOX) + "  Ciphertexts.bt\n";
    String other = "ab".repeat(32);
    Map<String, Integer> exits =
        Map.of(
            good + other + "  README.txt",
            0,
            other + "  README.txt",
            1,
            good + other + "  auxsid",
            1,
            good + other + "  absent.bt",
            1,
            "no digest",
            2,
            "",
            2);
    for (Map.Entry<String, Integer> list : exits.entrySet()) {
      assertThat(
              Cli.verify(
                      input,
                      "--published=" + Files.writeString(work.resolve("SHA256SUMS"), list.getKey()))
                  .exit())
          .as(list.getKey())
          .isEqualTo(list.getValue());
    }
  }

  @Test
  void oneTranscriptOfTheRunMustMatch() {
    assertThat(Cli.run("verify", Samples.SHUFFLE, Samples.MIX, "--published", BOX).exit()).isZero();
    assertThat(Cli.run("verify", Samples.SHUFFLE, "--published", BOX).out())
        .contains("INVALID: PIN.PUBLISHED failed");
    assertThat(
            Cli.run("verify", Samples.SHUFFLE, work.resolve("absent"), "--published", BOX).exit())
        .isEqualTo(2);
    assertThat(Cli.run("verify", Samples.MIX, "--published", work.resolve("absent")).exit())
        .isEqualTo(2);
  }

  @Test
  void theDigestOfAnArchivePinsAllThatIsInIt() throws IOException {
    Path zip = Samples.zip(Samples.MIX, "", work.resolve("election.zip"));
    Path list =
        Files.writeString(work.resolve("election.zip.sha256sum"), digest(zip) + "  election.zip\n");
    JsonNode report = Cli.verify(zip, "--published=" + list).transcript();
    assertThat(report.get("verdict").asText()).isEqualTo("valid");
    assertThat(report.get("takenOnTrust")).isEmpty();
  }

  @Test
  void plaintextsMatchByTheirValuesAndInTheirOrder() throws IOException {
    List<String> texts = new ArrayList<>();
    Scrutineer.verify(
        Samples.MIX,
        Options.defaults().withVotes((index, vote) -> texts.add((String) vote.get("text"))));
    Path file = Files.writeString(work.resolve("votes.txt"), String.join("\r\n", texts));
    assertThat(
            Cli.verify(Samples.MIX, "--published=" + file)
                .transcript()
                .at("/published/0/matches")
                .asText())
        .endsWith("Plaintexts.bt");
    Files.writeString(file, texts.get(0) + "\n" + texts.get(0));
    assertThat(Cli.verify(Samples.MIX, "--published=" + file).exit()).isEqualTo(1);
  }

  @Test
  void eachBallotGetsItsAnswerInEverySpellingOfItsCode() throws IOException {
    Set<String> answers = new HashSet<>();
    List<String> options = new ArrayList<>();
    for (Path file : FileTrees.filesBelow(EGK.resolve("encrypted_ballots"))) {
      JsonNode ballot = new ObjectMapper().readTree(file.toFile());
      if (ballot.has("state")) {
        String answer =
            Map.of("CAST", "counted", "CHALLENGED", "challenged", "UNKNOWN", "rejected")
                .get(ballot.get("state").asText());
        byte[] code = ballot.get("confirmation_code").binaryValue();
        for (String typed :
            List.of(
                ballot.get("confirmation_code").asText(),
                HexFormat.ofDelimiter(" ").withUpperCase().formatHex(code))) {
          options.add("--find-ballot=" + typed);
          answers.add(typed + " " + answer);
        }
      }
    }
    JsonNode report = Cli.verify(EGK, options.toArray(String[]::new)).transcript();
    assertThat(report.get("verdict").asText()).isEqualTo("valid");
    assertThat(
            report
                .get("ballots")
                .valueStream()
                .map(found -> found.get("code").asText() + " " + found.get("answer").asText()))
        .containsExactlyInAnyOrderElementsOf(answers)
        .anyMatch(answer -> answer.endsWith("challenged"));
  }

  @Test
  void aCodeThatCannotBeSoughtAccusesNobody() {
    assertThat(Cli.run("verify", EGK, "--find-ballot=abcd").err()).contains("is no ballot's code");
    assertThat(Cli.run("verify", Samples.MIX, "--find-ballot=" + "ab".repeat(32)).out())
        .contains("UNVERIFIABLE", "gives voters no code");
  }

  @Test
  void aRunCanBeFollowedAndCancelled() {
    var last = new AtomicReference<Double>();
    assertThat(
            Scrutineer.verify(
                    Samples.MIX, Options.defaults().withThreads(1).withProgress(last::set))
                .verdict())
        .isEqualTo(Verdict.VALID);
    assertThat(last).hasValue(1.0);
    last.set(null);
    assertThatThrownBy(
            () ->
                Scrutineer.verify(
                    Samples.MIX,
                    Options.defaults()
                        .withProgress(last::set)
                        .withCancellation(() -> last.get() != null)))
        .isInstanceOf(CancellationException.class);
  }
}
