package org.scrutineer.testvectors.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.format.verificatum.Asked;
import org.scrutineer.internal.format.verificatum.Scope;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** The stand-in for vmnv verifies each proof that it is asked for, and no other. */
class ScopeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          precomputed                | csd | ''                        | ''
          precomputed                | c-d | ''                        | ''
          precomputed-scaled-matrix  | c-- | ''                        | TW.C
          precomputed-scaled-matrix  | --d | ''                        | ''
          precomputed-changed-ballot | c-- | ''                        | ''
          precomputed-changed-ballot | -s- | ''                        | CCPOS.B
          precomputed-forged-chain   | -s- | ''                        | ''
          changed-plaintext          | --d | ''                        | DEC.PLAINTEXTS
          changed-plaintext          | -s- | ''                        | ''
          decryption                 | --d | ''                        | ''
          precomputed                | c-- | CCPoSCommitment02.bt      | ''
          precomputed                | c-- | PoSCCommitment02.bt       | VMN.ENCODING
          precomputed                | c-- | PoSCCommitment02.bt CCPoSCommitment02.bt | VMN.SHUFFLERS
          precomputed                | --d | FullPublicKey.bt          | VMN.ENCODING
          precomputed                | --d | Ciphertexts02.bt          | VMN.ENCODING
          """)
  void onlyTheProofsInScopeDecide(
      String name, String parts, String missing, String failing, @TempDir Path temporary)
      throws IOException {
    List<String> edits =
        missing.isEmpty()
            ? List.of()
            : missing.replace(' ', '\n').lines().map("delete "::concat).toList();
    Path base = Published.BY_ID.get("verificatum/" + name).input();
    Path input =
        new Alteration(name, base, List.of(), failing, edits).input(temporary.resolve("copy"));
    var scope = new Scope(parts.contains("c"), parts.contains("s"), parts.contains("d"));
    Request request =
        Request.defaults()
            .withThreads(1)
            .with(VerificatumFormat.PROTINFO, input.resolve("protInfo.xml"))
            .with(VerificatumFormat.ASKED, new Asked(session -> scope, (directory, same) -> {}));
    Transcript result =
        Run.verify(List.of(input.resolve("nizkp/default")), request).transcripts().get(0);
    assertThat(result.verdict()).isEqualTo(failing.isEmpty() ? Verdict.VALID : Verdict.INVALID);
    assertThat(result.checks())
        .filteredOn(check -> check.status() == Status.FAILED)
        .allMatch(check -> check.id().equals(failing))
        .hasSize(failing.isEmpty() ? 0 : 1);
  }
}
