package org.scrutineer.testvectors.egk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.testvectors.egk.Records.findings;
import static org.scrutineer.testvectors.egk.Records.verify;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.report.Transcript;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Workbench;

/**
 * Records of degenerate or lopsided shape end in a verdict, and at a cost in line with their size.
 */
class EgkShapesTest {
  private static final String BALLOT = "encrypted_ballots/eballot-ballot0.json";

  @TempDir Path work;
  @TempDir Path output;

  @ParameterizedTest
  @CsvSource({
    "election_initialized.json, '', guardians, EGK.GUARDIANS",
    "election_initialized.json, /guardians/0, coefficient_proofs, EGK.GUARDIANS",
    "manifest.json, '', contests, EGK.BALLOTS.STYLE",
    "manifest.json, '', ballot_styles, EGK.BALLOTS.STYLE",
    BALLOT + ", '', contests, EGK.BALLOTS.STYLE",
    "mix1/ShuffledBallots.json, '', rows, EGK.MIX.SHAPE",
    "mix1/proof_of_shuffle.json, /u, elems, EGK.MIX.SHAPE",
    "decrypted_sns.json, '', decryptedSnJsons, EGK.SERIALS.ROWS",
    "decrypted_ballots/dballot-9000000000000000001.json, '', contests, EGK.VOTES.LINK",
    "encrypted_tally.json, '', contests, EGK.TALLY.COVER",
    "tally.json, '', contests, EGK.TALLY.COVER"
  })
  void anEmptyListProvesNothing(String file, String pointer, String list, String check)
      throws IOException {
    write(new Blueprint().ballots(1).width(3).decrypted(1).tally());
    Documents.edit(work.resolve(file), pointer, object -> object.putArray(list));
    assertThat(findings(verify(work))).anyMatch(finding -> finding.startsWith(check + ","));
  }

  @Test
  void theFirstInputIsMadeOnlyForAnOutputOfItsShape() throws IOException {
    write(new Blueprint().ballots(1).width(3));
    assertThat(trace()).contains("\"name\":\"r\"");
    Documents.edit(work.resolve("mix1/ShuffledBallots.json"), "", file -> file.putArray("rows"));
    assertThat(trace()).contains("\"name\":\"He\"").doesNotContain("\"name\":\"r\"");
  }

  @Test
  void aStyleIsHeldToTheLimitEvenIfNoBallotFitsIt() throws IOException {
    write(new Blueprint().ballots(1).width(3));
    Documents.edit(
        work.resolve("manifest.json"),
        "/contests/0",
        contest -> {
          ArrayNode selections = contest.putArray("ballot_selections");
          for (int m = 0; m < Limits.WIDTH - 1; m++) {
            selections.addObject().put("object_id", "option" + m).put("sequence_order", m);
          }
        });
    Cli run = Cli.verify(work);
    assertThat(run.transcript().toString()).contains("the width of a row is 4097");
  }

  @Test
  void anUnprovedStyleQualifiesTheDecryptedBallots() throws IOException {
    write(new Blueprint().ballots(2).width(7).twoStyles().decrypted(1));
    Transcript transcript = verify(work);
    assertThat(transcript.established())
        .anyMatch(line -> line.contains("if that row has the style"));
    assertThat(transcript.notChecked()).anyMatch(line -> line.contains("which style"));
  }

  private void write(Blueprint plan) throws IOException {
    try (var bench = new Workbench("shapes")) {
      plan.write(work, bench);
    }
  }

  private String trace() throws IOException {
    Path file = output.resolve("trace.json");
    Files.deleteIfExists(file);
    Cli.verify(work, "--trace", file.toString());
    return Files.readString(file);
  }
}
