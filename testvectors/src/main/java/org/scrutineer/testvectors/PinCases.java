package org.scrutineer.testvectors;

import java.nio.file.Files;
import java.util.List;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.PinCheck;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.egk.EgkCases;
import org.scrutineer.testvectors.verificatum.MixNet;

/** An honest shuffle that is not the one that the auditor expects. */
final class PinCases {
  private static final String OTHER_DIGEST = "ab".repeat(32);
  private static final Case.Writer SHUFFLE =
      (folder, bench) ->
          new MixNet().type(Session.Type.SHUFFLING).sid("Town").ballots(3).write(folder, bench);

  private PinCases() {}

  static List<Case> all() {
    return List.of(
        Case.valid("pin/match", "Every expectation is met.", SHUFFLE)
            .withOptions(
                "--expect=electionId=Town.default", "--expect=ballotCount=3", "--require=shuffle"),
        mismatch("fingerprint", OTHER_DIGEST, PinCheck.FINGERPRINT),
        mismatch("electionId", "town.default", PinCheck.ELECTION),
        mismatch("publicKey", OTHER_DIGEST, PinCheck.KEY),
        mismatch("inputList", OTHER_DIGEST, PinCheck.INPUT),
        mismatch("ballotCount", "4", PinCheck.COUNT),
        mismatch("group", "P-384", PinCheck.OTHER),
        Case.invalid(
                "pin/other-votes",
                "Three votes are announced for a plaintext that no ballot has.",
                (folder, bench) -> new MixNet().ballots(2).write(folder, bench),
                PinCheck.VOTES)
            .withOptions("--expect=votes:plaintexts:yes=3"),
        Case.invalid(
                "pin/other-file",
                "The published file is none of the transcript's.",
                (folder, bench) -> {
                  SHUFFLE.write(folder, bench);
                  Files.writeString(folder.resolve("box.sha256sum"), OTHER_DIGEST + "  box\n");
                },
                PinCheck.PUBLISHED)
            .withOptions("--published=" + Case.FOLDER + "/box.sha256sum"),
        Case.invalid(
                "pin/absent-ballot",
                "No ballot has the voter's code.",
                EgkCases.all().get(0).writer(),
                PinCheck.BALLOT)
            .withOptions("--find-ballot=" + OTHER_DIGEST),
        Case.of("pin/unknown-name", "A name is misspelt.", Verdict.UNVERIFIABLE, SHUFFLE)
            .withOptions("--expect=publickey=" + OTHER_DIGEST),
        Case.of("pin/stops-short", "A decryption is required.", Verdict.INCONCLUSIVE, SHUFFLE)
            .withOptions("--require=decryption"));
  }

  private static Case mismatch(String name, String value, Check check) {
    return Case.invalid("pin/other-" + name, "Another " + name + " is expected.", SHUFFLE, check)
        .withOptions("--expect=" + name + "=" + value);
  }
}
