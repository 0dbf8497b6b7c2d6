package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.render.Language;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.Contest;
import org.scrutineer.report.Report;
import org.scrutineer.report.Transcript;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.Corpus;
import org.scrutineer.testvectors.FileTrees;
import org.scrutineer.testvectors.Slow;

/**
 * The result is that of the published tallies and votes, which are read here without the verifier.
 */
class ResultTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir private Path work;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "egk/everything",
        "ivxv/2025",
        "ivxv/2023",
        "swisspost/tally",
        "swisspost/tally-test-box"
      })
  void theTotalsAreThePublishedOnes(String id) throws IOException {
    assertThat(compare(CommittedCase.SUITE.resolve(id))).isTrue();
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"egk", "ivxv", "swisspost"})
  void soTheyAreInTheCorpus(String format) throws IOException {
    int compared = 0;
    for (Path folder : Corpus.cases(format, "input")) {
      if (JSON.readTree(folder.resolve("case.json").toFile())
          .get("expect")
          .asText()
          .equals("accept")) {
        compared += compare(folder.resolve("input")) ? 1 : 0;
      }
    }
    assertThat(compared).isPositive();
  }

  /** Says whether the folder publishes any figures. */
  private static boolean compare(Path folder) throws IOException {
    Map<String, Long> published = new TreeMap<>();
    for (Path file : FileTrees.filesBelow(folder)) {
      String name = file.getFileName().toString();
      if (name.equals("tally.json")) {
        JSON.readTree(file.toFile())
            .findParents("selection_id")
            .forEach(
                selection ->
                    published.put(
                        selection.get("selection_id").asText(), selection.get("tally").asLong()));
      } else if (name.endsWith(".tally")) {
        JSON.readTree(file.toFile())
            .get("bydistrict")
            .forEach(
                district ->
                    district.forEachEntry(
                        (choice, votes) -> published.merge(choice, votes.asLong(), Long::sum)));
      } else if (name.equals("tallyComponentVotesPayload.json")) {
        addDecoded(JSON.readTree(file.toFile()), folder, published);
      }
    }
    if (published.isEmpty()) {
      return false;
    }
    Transcript transcript = Scrutineer.verify(folder, Options.defaults()).transcripts().get(0);
    Map<String, Long> ours = new TreeMap<>();
    for (Contest contest :
        Stream.concat(transcript.results().stream(), transcript.testResults().stream()).toList()) {
      contest.options().forEach(option -> ours.merge(option.id(), option.votes(), Long::sum));
      ours.merge("invalid", contest.invalid(), Long::sum);
      ours.merge("blank", transcript.format().equals("egk") ? 0 : contest.blank(), Long::sum);
    }
    Stream.of(ours, published).forEach(figures -> figures.values().removeIf(votes -> votes == 0));
    assertThat(ours).as("%s", folder).isEqualTo(published);
    return true;
  }

  private static void addDecoded(JsonNode payload, Path folder, Map<String, Long> counts)
      throws IOException {
    Path context =
        FileTrees.filesBelow(folder).stream()
            .filter(file -> file.endsWith("electionEventContextPayload.json"))
            .findFirst()
            .orElseThrow();
    Map<String, JsonNode> table = new HashMap<>();
    JSON.readTree(context.toFile())
        .findParents("actualVotingOption")
        .forEach(entry -> table.put(entry.get("actualVotingOption").asText(), entry));
    for (JsonNode vote :
        payload.has("decodedVotes")
            ? payload.get("decodedVotes")
            : payload.get("actualSelectedVotingOptions")) {
      for (JsonNode option : vote) {
        String meaning = table.get(option.asText()).get("semanticInformation").asText();
        String id =
            meaning.startsWith("WRITE_IN")
                ? option.asText()
                : option.asText().replaceFirst("(\\|.*)\\|\\d$", "$1");
        counts.merge(meaning.startsWith("BLANK") ? "blank" : id, 1L, Long::sum);
      }
    }
  }

  @Test
  void testBoxesAreKeptApartEverywhere() throws IOException {
    Path votes = work.resolve("votes.jsonl");
    Path totals = work.resolve("totals.csv");
    JsonNode report =
        Cli.verify(
                CommittedCase.SUITE.resolve("swisspost/tally-test-box"),
                "--plaintexts=" + votes,
                "--totals=" + totals)
            .transcript();
    assertThat(report.get("results")).isEmpty();
    assertThat(report.get("testResults")).isNotEmpty();
    assertThat(report.at("/identity/ballotCount").asInt()).isZero();
    assertThat(report.at("/identity/testBallotCount").asInt()).isEqualTo(2);
    assertThat(Files.readAllLines(votes))
        .hasSize(2)
        .allMatch(line -> line.contains("\"test\":true"));
    assertThat(Files.readAllLines(totals).stream().skip(1))
        .isNotEmpty()
        .allMatch(line -> line.startsWith("0,test:"));
  }

  @Test
  void noFigureIsShownUnlessTheVerdictIsValid() throws IOException {
    Path count = Samples.REAL.resolve("ivxv/p384-2025");
    Path totals = work.resolve("totals.csv");
    assertThat(Cli.run("verify", count).out()).contains("MARI MÄND");
    for (String option : List.of("--expect=ballotCount=1", "--expect=votes:0000.1:0000.101=99")) {
      Cli run =
          Cli.run("verify", count, option, "--totals", totals, "--report", work.resolve("r.html"));
      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.out() + Files.readString(work.resolve("r.html"))).doesNotContain("MARI");
      assertThat(Cli.verify(count, option).transcript().has("results")).isFalse();
      assertThat(totals).doesNotExist();
    }
  }

  @Test
  void aNameStaysTextInASpreadsheet() throws IOException {
    Path count = FileTrees.copy(Samples.REAL.resolve("ivxv/p384-2025"), work.resolve("in"));
    Path choices = count.resolve("choices.json");
    Files.writeString(
        choices,
        Files.readString(choices)
            .replace("TIIU TAMM", "=1+1")
            .replace("PEETER", "a,\\\"b\\\";@c\\n"));
    Cli run =
        Cli.run(
            "verify",
            count,
            "--totals",
            work.resolve("t.csv"),
            "--plaintexts",
            work.resolve("v.CSV"));
    assertThat(run.exit()).as(run.out()).isZero();
    assertThat(Files.readString(work.resolve("t.csv")))
        .startsWith("\uFEFFtranscript,contest,")
        .contains(",MARI MÄND,Erakond Õun,", ",'=1+1,", "\"a,\"\"b\"\";'@c\\u000a PÄRN\"");
    assertThat(Files.readString(work.resolve("v.CSV")))
        .startsWith("\uFEFFtranscript,status,district,parish,question,text\r\n0,counted,");
  }

  @Test
  void aTableHasTheColumnsOfEveryTranscriptThatHasVotes() throws IOException {
    Path votes = work.resolve("votes.csv");
    Cli run =
        Cli.run(
            "verify",
            Samples.SHUFFLE,
            Samples.MIX,
            CommittedCase.SUITE.resolve("egk/everything"),
            "--plaintexts",
            votes);
    List<String> lines = Files.readAllLines(votes);
    assertThat(run.exit()).isZero();
    assertThat(lines.get(0))
        .endsWith("transcript,row,text,hex,serial,contest,selection,votes,tally");
    assertThat(lines.get(1)).startsWith("1,0,");
    assertThat(lines).allMatch(line -> line.split(",", -1).length == 9);
  }

  @Test
  void announcedFiguresAreComparedByIdOrName() {
    Path count = Samples.REAL.resolve("ivxv/p384-2025");
    Contest contest =
        Scrutineer.verify(count, Options.defaults()).transcripts().get(0).results().get(0);
    long votes = contest.options().get(0).votes();
    Function<String, Integer> exit = pin -> Cli.verify(count, "--expect=votes:" + pin).exit();
    assertThat(
            Stream.of(
                    "0000.1:0000.101=" + votes,
                    "Ringkond 0000.1:MARI MÄND=" + votes,
                    "0000.1:invalid=" + contest.invalid())
                .map(exit))
        .containsOnly(0);
    assertThat(Stream.of("0000.1:0000.999=0", "0000.1:0000.101=many").map(exit)).containsOnly(2);
    assertThat(Cli.verify(Samples.SHUFFLE, "--expect=votes:a:b=1").exit()).isEqualTo(3);
    assertThat(Cli.verify(Samples.MIX, "--expect=votes:plaintexts:nobody=1").exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void theRecordOfEveryFormatAndVerdictIsInEveryLanguage(Language language) throws IOException {
    for (Report report : reports()) {
      String code = Words.of(language);
      assertThat(Scrutineer.toHtml(report, code))
          .contains(
              "lang=\"" + code + "\"",
              language.say("heading.annex"),
              language.word(report.verdict()))
          .doesNotContain("{0");
      assertThat(Scrutineer.toText(report, code))
          .contains(language.word(report.verdict()).toUpperCase(Locale.ROOT) + ": ");
    }
  }

  private static List<Report> reports;

  private static synchronized List<Report> reports() {
    if (reports == null) {
      reports =
          Stream.of(
                  List.of("egk/everything"),
                  List.of("tripwire/mlkem768"),
                  List.of("verificatum/changed-ballot"),
                  List.of("swisspost/tally-test-box"),
                  List.of("ivxv/2025", "voteproof/one-choice", "ivxv/no-proofs", "absent"))
              .map(
                  ids ->
                      Scrutineer.verify(
                          ids.stream().map(CommittedCase.SUITE::resolve).toList(),
                          Options.defaults()))
              .toList();
    }
    return reports;
  }
}
