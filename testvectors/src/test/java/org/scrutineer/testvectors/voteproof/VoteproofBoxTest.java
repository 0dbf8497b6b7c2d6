package org.scrutineer.testvectors.voteproof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_BALLOT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_DISTINCT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_MEMBERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_SCALARS;
import static org.scrutineer.internal.proof.BulletproofCheck.BP_INNER;
import static org.scrutineer.internal.proof.BulletproofCheck.BP_POLYNOMIAL;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_FIRST;
import static org.scrutineer.testvectors.voteproof.Boxes.EXAMPLE;
import static org.scrutineer.testvectors.voteproof.Boxes.findings;
import static org.scrutineer.testvectors.voteproof.Boxes.messages;
import static org.scrutineer.testvectors.voteproof.Boxes.status;
import static org.scrutineer.testvectors.voteproof.Boxes.verify;
import static org.scrutineer.testvectors.voteproof.Boxes.write;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.voteproof.SmallBatches;
import org.scrutineer.internal.format.voteproof.SoundProfile;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

class VoteproofBoxTest {
  @TempDir private Path folder;

  private static String line() throws IOException {
    return Files.readString(EXAMPLE.resolve(SoundProfile.BOX)).strip();
  }

  private Transcript boxOf(String text) throws IOException {
    Files.writeString(
        folder.resolve("params.json"), Files.readString(EXAMPLE.resolve("params.json")));
    Files.writeString(folder.resolve(SoundProfile.BOX), text);
    return verify(folder);
  }

  @Test
  void everyBadBallotIsNamedHoweverTheBoxIsCut() throws IOException {
    write(
        Box.sound("P-256", 36)
            .with(Cheat.ABOVE_RANGE, 0, 18)
            .with(Cheat.NEGATED_U, 3)
            .with(Cheat.OTHER_PLAINTEXT, 17)
            .with(Cheat.WRONG_END, 35),
        folder);
    for (Transcript result :
        List.of(
            verify(folder),
            verify(folder, Request.defaults().withExact(true)),
            SmallBatches.verify(folder, 18))) {

      assertThat(findings(result))
          .containsExactly(
              "VP.MEMBERS 3",
              "BP.POLYNOMIAL 0",
              "BP.POLYNOMIAL 18",
              "BP.INNER 35",
              "CGE.CIPHERTEXT 17");
      assertThat(messages(result, BP_POLYNOMIAL)).allMatch(m -> m.startsWith("upper range proof"));
      assertThat(messages(result, BP_INNER)).allMatch(m -> m.startsWith("lower range proof"));
      assertThat(result.details()).containsEntry("ballotsPassed", 31);
      assertThat(status(result, CGE_FIRST)).as("row 3 never reached it").isEqualTo(Status.NOT_RUN);
    }
  }

  @Test
  void aBoxThatIsFalseThroughoutHasEveryRowNamed() throws IOException {
    // A batch that is long enough to be probed, and one after it that is tested singly.
    int[] all = IntStream.range(0, 34).toArray();
    write(Box.sound("P-256", 34).with(Cheat.OTHER_LOWER, all), folder);
    Transcript result = SmallBatches.verify(folder, 32);

    assertThat(findings(result))
        .isEqualTo(IntStream.of(all).mapToObj(row -> "CGE.FIRST " + row).toList());
  }

  @Test
  void aRepeatIsFoundAcrossBatches() throws IOException {
    boxOf(line() + "\n\n" + line());
    Transcript result = SmallBatches.verify(folder, 1);

    assertThat(findings(result)).containsExactly("VP.DISTINCT 2");
    assertThat(messages(result, VP_DISTINCT)).containsExactly("u is the same as in row 0");
  }

  @Test
  void unreadableLinesHideNoOther() throws IOException {
    Transcript result =
        boxOf(
            String.join(
                "\r\n",
                line().substring(0, 100),
                "x".repeat(200_000),
                "[".repeat(100),
                line().replace("\"voter\"", "\"note\":1,\"voter\""),
                line().replace("\"V\":\"A", "\"V\":\"B"),
                line().replace("voter-0", ""),
                line()));

    assertThat(findings(result))
        .containsExactly("VP.BALLOT 0", "VP.BALLOT 1", "VP.BALLOT 3", "VP.BALLOT 4", "VP.BALLOT 5");
    assertThat(messages(result, VP_BALLOT).get(1)).isEqualTo("line 2 is longer than 65536 bytes");
    assertThat(result.reasons()).singleElement().asString().contains("past a limit", "line 3");
    assertThat(result.details()).containsEntry("ballotsPassed", 1);
    assertThat(result.identity()).doesNotContainKey(Audit.INPUT_LIST);
  }

  @Test
  void aFloodOfShortLinesEndsTheReading() throws IOException {
    Transcript result = boxOf(("[".repeat(100) + "\n").repeat(30) + "1\n".repeat(100_000) + line());

    assertThat(result.verdict()).isEqualTo(Verdict.INVALID);
    assertThat(messages(result, VP_BALLOT)).hasSizeBetween(10_000, 20_000);
    assertThat(result.notChecked()).anyMatch(line -> line.contains("cannot be read"));
  }

  @Test
  void aLinePastALimitLeavesNothingPassed() throws IOException {
    Transcript result = boxOf(line() + "\n" + "[".repeat(100));

    assertThat(result.verdict()).isEqualTo(Verdict.UNVERIFIABLE);
    assertThat(result.stages().get(1).checks()).allMatch(c -> c.status() == Status.NOT_RUN);
  }

  @Test
  void compressedPointsMustBeOnTheCurveAndReduced() throws IOException {
    var ballot = (ObjectNode) new ObjectMapper().readTree(line());
    // No point of P-256 has x = 1. One has x = 0, which must not be written as p.
    BigInteger p =
        new BigInteger("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff", 16);
    BigInteger even = BigInteger.TWO.shiftLeft(256);
    ballot.withObject("/lower").put("S", FixedWidth.of(33, even.add(BigInteger.ONE)));
    ballot.withObject("/link").put("Kb", FixedWidth.of(33, even.add(p)));
    ballot.withObject("/upper").put("mu", FixedWidth.of(32, p));

    Transcript result = boxOf(ballot.toString());

    assertThat(messages(result, VP_MEMBERS))
        .containsExactly("lower.S is not a point of the curve", "Kb is not a point of the curve");
    assertThat(messages(result, VP_SCALARS)).singleElement().asString().startsWith("upper.mu");
  }

  @Test
  void resavingChangesNothing() throws IOException {
    var json = new ObjectMapper();
    String reordered = json.writeValueAsString(json.readValue(line(), TreeMap.class));
    Files.writeString(folder.resolve(".DS_Store"), "x");

    Transcript result = boxOf("\uFEFF" + reordered.replace(",", " ,\t") + "\r\n \r\n");

    assertThat(result.verdict()).isEqualTo(Verdict.VALID);
    assertThat(result.identity()).isEqualTo(verify(EXAMPLE).identity());
  }

  @Test
  void inspectingPassesNoBallot() {
    Transcript result = Run.inspect(List.of(EXAMPLE), Request.defaults()).transcripts().get(0);

    assertThat(result.identity()).isEqualTo(verify(EXAMPLE).identity());
    assertThat(status(result, BP_INNER)).isEqualTo(Status.NOT_RUN);
    assertThat(result.details()).doesNotContainKey("ballotsPassed");
  }

  @Test
  void aMissingFileIsNeverValid() throws IOException {
    boxOf(line());
    Files.move(folder.resolve(SoundProfile.BOX), folder.resolve("other.jsonl"));
    assertThat(findings(verify(folder))).containsExactly("VP.BALLOT ballots.jsonl");

    Files.move(folder.resolve("other.jsonl"), folder.resolve(SoundProfile.BOX));
    Files.delete(folder.resolve("params.json"));
    assertThat(verify(folder).verdict()).isEqualTo(Verdict.UNVERIFIABLE);
    assertThat(verify(folder).summary()).contains("no params.json");
  }

  @Test
  void anotherProgramsParametersAreNotClaimed() throws IOException {
    Files.writeString(folder.resolve("params.json"), "{\"format\": \"other\"}");

    assertThat(verify(folder).summary()).contains("found no transcript");
  }

  @Test
  void prototypeBallotsAreNamedByFile() throws IOException {
    write(
        Box.prototype("P-256", 10).with(Cheat.WRONG_GENERATOR, 4).with(Cheat.WRONG_MU, 9), folder);
    Files.writeString(folder.resolve(PrototypeForm.fileOf(1)), "{");
    Files.copy(folder.resolve(PrototypeForm.fileOf(2)), folder.resolve("copy.JSON"));

    assertThat(findings(verify(folder)))
        .containsExactly(
            "VP.BALLOT ballot-000001.json",
            "VP.DISTINCT copy.JSON",
            "VP.COPY.GENERATORS ballot-000004.json",
            "VP.COPY.VECTORS ballot-000009.json");

    Transcript one = verify(folder.resolve(PrototypeForm.fileOf(0)));
    assertThat(one.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(one.files()).containsOnlyKeys("params.json", "ballot-000000.json");
  }

  /** Shows that the cases of these names test the challenges, and not a slip of the prover. */
  @Test
  void theForgeriesSatisfyTheEquationsWhereChallengesAreUnbound() throws IOException {
    Box box =
        Box.prototype("P-256", 3)
            .with(Cheat.LATE_CIPHERTEXT, 0)
            .with(Cheat.REENCRYPTED, 1)
            .with(Cheat.MERGED_CHALLENGES, 2);

    Transcript result = verify(write(box, folder));

    assertThat(result.checks()).allMatch(check -> check.status() == Status.PASSED);
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.established()).isEmpty();
  }
}
