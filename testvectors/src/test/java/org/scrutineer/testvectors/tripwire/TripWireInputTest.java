package org.scrutineer.testvectors.tripwire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.REPETITION_KEY;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.Options;
import org.scrutineer.internal.format.tripwire.Kind;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.CommittedCase;

class TripWireInputTest {
  @TempDir Path folder;

  private Path small() throws IOException {
    return CommittedCase.copy("tripwire/mlkem768", Files.createTempDirectory(folder, "élection "));
  }

  private static void edit(Path file, UnaryOperator<String> change) throws IOException {
    String before = Files.readString(file);
    assertThat(change.apply(before)).isNotEqualTo(before);
    Files.writeString(file, change.apply(before));
  }

  private static void putSetupLast(Path board) throws IOException {
    var json = new ObjectMapper();
    var tree = (ObjectNode) json.readTree(board.resolve("board.json").toFile());
    JsonNode setup = tree.remove("setup");
    tree.set("setup", setup);
    json.writeValue(board.resolve("board.json").toFile(), tree);
  }

  @Test
  void savingAgainChangesNothing() throws IOException {
    Path board = small();
    Transcript before = Boards.verify(board);
    putSetupLast(board);
    for (String file : before.files().keySet()) {
      edit(
          board.resolve(file),
          text ->
              "\uFEFF" + text.replace("\n", "\r\n\t").replace("/", "\\/").replace("+", "\\u002B"));
    }
    Files.move(board.resolve("outcome-1.json"), board.resolve("result"));
    edit(board.resolve("board.json"), text -> text.replace("outcome-1.json", "result"));

    Transcript after =
        Boards.verify(board.resolve("board.json"), Options.defaults().withThreads(1));

    assertThat(after.verdict()).isEqualTo(Verdict.VALID);
    assertThat(after.identity()).isEqualTo(before.identity());
    assertThat(after.details()).isEqualTo(before.details());
    assertThat(after.unread()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "mlkem768"               | "mlkem512"                     | TRIP.SETUP
          "messageBytes" : 16      | "messageBytes" : 0             | TRIP.SETUP
          "messageBytes" : 16      | "messageBytes" : 16.0          | TRIP.SETUP
          PerAuditor" : 1          | PerAuditor" : 0                | TRIP.SETUP
          PerAuditor" : 1          | PerAuditor" : 2147483648       | TRIP.SETUP
          "name" : "mixer-1"       | "name" : "auditor-1"           | TRIP.SETUP
          "verificationKey" : "    | "verificationKey" : "AAAA      | TRIP.SETUP
          Test election            | \\ud800                        | TRIP.SETUP
          "format" : "tripwire/1", | ''                             | TRIP.SETUP
          Test election            | Other election                 | TRIP.SIGNATURE
          PerAuditor" : 1          | PerAuditor" : 2147483647       | TRIP.SIGNATURE
          "signature" : "          | "signature" : "AAAA            | TRIP.SIGNATURE
          "count" : 2              | "count" : 3                    | TRIP.SIGNATURE
          "count" : 2              | "count" : -2                   | TRIP.POST
          "count" : 2              | "count" : 2, "count" : 2       | TRIP.POST
          "seed" : "               | "seed" : "*                    | TRIP.POST
          "kind" : "coins"         | "kind" : "coin"                | TRIP.POST
          "posts"                  | "extra" : 1, "posts"           | TRIP.POST
          "author" : "mixer-1"     | "author" : "mixer-9"           | TRIP.ORDER
          outcome-1.json           | ..                             | TRIP.LIST
          outcome-1.json           | /outcome-1.json                | TRIP.LIST
          outcome-1.json           | board.json                     | TRIP.LIST
          outcome-1.json           | main-mix-1.json                | TRIP.LIST
          """)
  void anEditedCopyBlamesNobody(String before, String after, String check) throws IOException {
    Path board = small();
    edit(board.resolve("board.json"), text -> text.replace(before, after));

    Transcript report = Boards.verify(board);

    assertThat(Boards.failed(report)).containsExactly(check);
    assertThat(report.blame()).isEmpty();
    assertThat(Boards.accused(report)).isEmpty();
    assertThat(report.reasons()).noneMatch(reason -> reason.contains("has passed"));
  }

  @Test
  void aBoardWithoutSubmissionsIsValidWithAWarning() throws IOException {
    Transcript report = Boards.verify(Boards.write(new Election("mlkem768", 0, 1, 1, 1), folder));

    assertThat(report.verdict()).isEqualTo(Verdict.VALID);
    assertThat(report.warnings()).contains("There are no submissions.");
  }

  @Test
  void aLinkIsNoListFile() throws IOException {
    Path board = small();
    Path list = board.resolve("main-mix-1.json");
    Files.createSymbolicLink(list, Files.move(list, list.resolveSibling("elsewhere.json")));

    assertThat(Boards.failed(Boards.verify(board))).containsExactly("TRIP.LIST");
  }

  @ParameterizedTest
  @CsvSource({
    "tripwire/1, tripwire/2, tripwire/2",
    "Bytes\" : 16, Bytes\" : 2147483647, past the limit"
  })
  void anotherVersionOrAHugeMessageIsUnverifiable(String before, String after, String reason)
      throws IOException {
    Path board = small();
    edit(board.resolve("board.json"), text -> text.replace(before, after));

    assertThat(Boards.verify(board).verdict()).isEqualTo(Verdict.UNVERIFIABLE);
    assertThat(Boards.verify(board).summary()).contains(reason);
  }

  @Test
  void listsWithoutTheirBoardAreNamed() throws IOException {
    Path board = small();
    Files.delete(board.resolve("board.json"));

    assertThat(Boards.verify(board).summary()).contains("but no board.json");
  }

  @Test
  void junkPastALimitHidesNoFaultAndIsNeverValid() throws IOException {
    Path honest = small();
    Path tripped =
        Boards.write(TripWireCases.small().with(Cheat.DROPS_TRIP_WIRE, "mixer-1"), folder);
    for (Path board : List.of(honest, tripped)) {
      edit(
          board.resolve("board.json"),
          text -> text.substring(0, text.lastIndexOf(']')) + "," + "[".repeat(100));
    }

    assertThat(Boards.verify(honest).verdict()).isEqualTo(Verdict.UNVERIFIABLE);
    assertThat(Boards.verify(tripped).blame()).containsExactly("mixer-1");
  }

  @Test
  void aMalformedPostDoesNotHideASetupThatFollowsIt() throws IOException {
    Path board =
        Boards.write(
            TripWireCases.small().with(Cheat.DROPS_TRIP_WIRE, "mixer-1").with(Cheat.UNKNOWN_MEMBER),
            folder);
    putSetupLast(board);

    assertThat(Boards.verify(board).blame()).containsExactly("mixer-1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anEntryLongerThanAnyJsonStringIsDroppedOrBlamed(boolean submitted) throws IOException {
    Election election = TripWireCases.small().oversize(Limits.SMALL_FILE_BYTES + 1);
    election.with(
        submitted ? Cheat.OVERSIZED_SUBMISSION : Cheat.OVERSIZED_ENTRY, submitted ? "" : "mixer-1");

    Transcript report = Boards.verify(Boards.write(election, folder));

    assertThat(report.verdict()).isEqualTo(submitted ? Verdict.VALID : Verdict.INVALID);
    assertThat(report.blame()).isEqualTo(submitted ? List.of() : List.of("mixer-1"));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "OUTCOME")
  void anUnfinishedBoardSaysWhoIsDueAndHowTheAuditStands(Kind last) throws IOException {
    Transcript report = Boards.verify(Boards.write(TripWireCases.pairs().endingWith(last), folder));

    boolean audited = last == Kind.COINS || last == Kind.REPETITION_KEY;
    List<String> due =
        switch (last) {
          case AUDITOR_KEYS, EXPLICIT_MIX -> List.of("mixer-1");
          case MIXER_KEY, SUBMISSIONS -> List.of("auditor-1");
          case TRIP_WIRES, REPETITION_KEY -> List.of("authority");
          default -> List.of("auditor-1", "auditor-2");
        };
    assertThat(report.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(report.details()).containsEntry("due", due);
    assertThat(report.summary())
        .contains(
            (audited ? "ends after" : "ends before the end of")
                + " the audit phase, and every check so far has passed");
    assertThat(report.details().containsKey("delta")).isEqualTo(audited);
    assertThat(report.blame()).isEmpty();
  }

  @Test
  void theReportSaysWhatEachStageDropped() throws IOException {
    Transcript report =
        Boards.verify(Boards.write(TripWireCases.small().with(Cheat.JUNK_SUBMISSIONS), folder));

    assertThat(report.details().get("dropped"))
        .isEqualTo(
            List.of(
                Map.of(
                    "stage", "explicit mix by \"auditor-1\"", "in", 11L, "out", 6, "dropped", 5L),
                Map.of("stage", "main mix by \"mixer-1\"", "in", 6L, "out", 4, "dropped", 2L),
                Map.of("stage", "outcome from \"authority\"", "in", 3L, "out", 3, "dropped", 0L)));
    assertThat(report.summary()).endsWith("δ_0 = 0.9");
  }

  @Test
  void anAuditorWhoDoesNotShuffleDrawsAWarning() throws IOException {
    var election = new Election("mlkem768", 8, 2, 1, 1).with(Cheat.KEEPS_ORDER, "auditor-2");

    assertThat(Boards.verify(Boards.write(election, folder)).warnings())
        .singleElement()
        .matches(warning -> warning.contains("\"auditor-2\" left the order unchanged"));
  }

  @Test
  void aBoardOfManyBatchesIsValidAndItsLastTripWireCounts() throws IOException {
    var election = new Election("mlkem768", 700, 1, 150, 1);
    Options threads = Options.defaults().withThreads(2).withRisk(0.9);

    assertThat(Boards.verify(Boards.write(election, folder), threads).summary())
        .contains("into 700 messages");
    election.with(Cheat.TOO_FEW_TRIP_WIRES, "auditor-1");
    assertThat(Boards.failed(Boards.verify(Boards.write(election, folder), threads)))
        .containsExactly("TRIP.WIRES", "TRIP.COINS");
  }
}
