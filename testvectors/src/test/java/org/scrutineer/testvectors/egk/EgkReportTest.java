package org.scrutineer.testvectors.egk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.testvectors.egk.Records.findings;
import static org.scrutineer.testvectors.egk.Records.verify;
import static org.scrutineer.testvectors.egk.Records.write;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.format.egk.EgkFormat;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.internal.run.Request;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Provers;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine;

/** What a report says beyond its verdict, and what must not change it. */
class EgkReportTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  @TempDir Path work;

  @ParameterizedTest
  @CsvSource({
    "kept-pads, leaves 15 pads as it found them",
    "repeated-serial, 1 repeat of an earlier serial number",
    "early-dialect, the early rule",
    "one-mix, ''"
  })
  void eachWarningHasItsCause(String name, String warning) throws IOException {
    List<String> warnings = verify(write(work, name)).warnings();

    assertThat(warnings).hasSize(warning.isEmpty() ? 0 : 1).allMatch(w -> w.contains(warning));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          outside-subgroup  | mix1/ShuffledBallots.json, $.rows[1].elems[2]: its data is not in the group
          ballot-off-curve  | eballot-ballot0.json, selection "option0" of contest "contest0": its pad is
          renamed-candidate | $.manifest_hash: does not follow from manifest.json, which is hashed byte for
          vote-reply        | 001.json, selection "option0" of contest "contest0": the proof does not hold
          long-reply        | mix1/proof_of_shuffle.json, $.kB.elems: expected 3 entries, found 4
          """)
  void aFindingGivesItsPlace(String name, String finding) throws IOException {
    assertThat(findings(verify(write(work, name)))).first().asString().contains(finding);
  }

  @Test
  void aPaperBallotWithoutARowIsInconclusive() throws IOException {
    try (var bench = new Workbench("paper")) {
      new Blueprint().decrypted(0).write(work, bench);
    }
    Documents.edit(work.resolve("pballot_table.json"), "/entries/0", entry -> entry.put("sn", 7));

    assertThat(verify(work).reasons()).singleElement().asString().contains("has 1 serial number");
  }

  @Test
  void theReportSaysHowFarItReaches() throws IOException {
    Transcript transcript =
        Scrutineer.verify(
                write(work, "unchecked-overvote"), Options.defaults().withBallotProofs(false))
            .transcripts()
            .get(0);

    assertThat(transcript.summary()).isEqualTo("shuffle only, 3 cast ballots, 1 mix");
    assertThat(transcript.notChecked()).anyMatch(line -> line.contains("--no-ballot-proofs"));
    assertThat(transcript.checks()).noneMatch(check -> check.id().equals("EGK.BALLOTS.PROOF"));
  }

  @Test
  void aBadMixHidesNoOtherFailure() throws IOException {
    try (var bench = new Workbench("two faults")) {
      new Blueprint().mixes("a", "b").cheat(Cheat.CHANGED_PLAINTEXT).write(work, bench);
    }
    Files.delete(work.resolve("a/proof_of_shuffle.json"));

    Transcript transcript = verify(work);

    assertThat(transcript.checks().stream().filter(check -> check.status() == Status.FAILED))
        .extracting(check -> check.stage() + " " + check.id())
        .containsExactly("mix a EGK.ENCODING", "mix b TW.F");
    assertThat(transcript.established()).isEmpty();
  }

  @Test
  void theLibraryTakesBothOptions() throws IOException {
    Path overvote = write(work.resolve("a"), "overvote");
    Path unordered = write(work.resolve("b"), "given-order");
    Options options = Options.defaults();

    assertThat(Scrutineer.verify(overvote, options.withBallotProofs(true)).verdict())
        .isEqualTo(Verdict.INVALID);
    assertThat(Scrutineer.verify(unordered, options.withMixOrder(List.of("b", "c", "a"))).verdict())
        .isEqualTo(Verdict.VALID);
  }

  @Test
  void aResavedRecordIsTheSameRecord() throws IOException {
    Path record = write(work.resolve("election 2026"), "everything");
    Transcript clean = verify(record);
    for (Path file : Records.files(record)) {
      if (file.toString().endsWith(".json") && !file.endsWith("manifest.json")) {
        String text = reversed(MAPPER.readTree(file.toFile())).toPrettyString();
        Files.writeString(file, "\uFEFF" + text.replaceAll("\\R", "\r\n"));
      }
    }
    Files.writeString(record.resolve("encrypted_ballots/.DS_Store"), "");
    Files.writeString(record.resolve("encrypted_ballots/device0/._eballot-ballot0.json"), "");

    Transcript resaved = verify(record);

    assertThat(resaved.verdict()).isEqualTo(Verdict.VALID);
    assertThat(resaved.identity()).isEqualTo(clean.identity());
    assertThat(resaved.unread()).isEmpty();
    assertThat(resaved.warnings()).singleElement().asString().contains("Several styles");
  }

  private static JsonNode reversed(JsonNode node) {
    if (node.isArray()) {
      return MAPPER.createArrayNode().addAll(node.valueStream().map(n -> reversed(n)).toList());
    } else if (!node.isObject()) {
      return node;
    }
    List<Map.Entry<String, JsonNode>> members = new ArrayList<>(node.properties());
    Collections.reverse(members);
    ObjectNode copy = MAPPER.createObjectNode();
    members.forEach(member -> copy.set(member.getKey(), reversed(member.getValue())));
    return copy;
  }

  @Test
  void anyFileCutShortIsNamed() throws IOException {
    try (var bench = new Workbench("cut")) {
      new Blueprint().ballots(1).width(3).devices().decrypted(1).tally().write(work, bench);
    }
    for (Path file : Records.files(work)) {
      byte[] whole = Files.readAllBytes(file);
      Files.write(file, Arrays.copyOf(whole, whole.length / 2));
      String name = work.relativize(file).toString().replace('\\', '/');

      assertThat(findings(verify(work)))
          .singleElement()
          .asString()
          .startsWith("EGK.ENCODING, " + name);

      Files.write(file, whole);
    }
  }

  @Test
  void aMixFolderAloneIsNoRecord() {
    Path record = Records.REAL.resolve("int4096-w4-2mix-everything");

    assertThat(verify(record.resolve("mix2")).summary()).contains("give the folder above it");
    assertThat(verify(Records.REAL.resolve("p256-w4-1mix/manifest.json")).verdict())
        .isEqualTo(Verdict.VALID);
  }

  @ParameterizedTest
  @ValueSource(strings = {"integer-group", "outside-subgroup", "changed-plaintext", "overvote"})
  void everyEngineAndTheExactPathAgree(String name) throws IOException {
    Path record = write(work, name);
    Request request = Request.defaults().with(EgkFormat.BALLOT_PROOFS, true);
    Transcript exact = verify(record, request.withEngine("java").withExact(true).withThreads(1));

    for (String engine : Engines.present()) {
      assertThat(verify(record, request.withEngine(engine))).as(engine).isEqualTo(exact);
    }
  }

  @Test
  void theProverRepeatsItselfAndItsVotesAreOffered() throws IOException {
    for (String copy : List.of("a", "b")) {
      String[] words = {
        "egk", "" + work.resolve(copy), "--ballots=2", "--width=4", "--decrypt=2", "--tally"
      };
      assertThat(new CommandLine(Provers.class).execute(words)).isZero();
    }
    Path votes = work.resolve("votes.jsonl");

    Cli run = Cli.verify(work.resolve("a"), "--plaintexts", votes.toString());

    assertThat(run.transcript().required("fingerprint").asText())
        .isEqualTo(verify(work.resolve("b")).fingerprint());
    List<String> offered = new ArrayList<>();
    for (String line : Files.readAllLines(votes)) {
      JsonNode vote = MAPPER.readTree(line);
      offered.add(vote.findPath("serial").asText("") + vote.findValuesAsText("votes"));
    }
    assertThat(offered)
        .containsExactlyInAnyOrder(
            "9000000000000000001[1, 0]", "9000000000000000002[0, 1]", "[1, 1]");
  }
}
