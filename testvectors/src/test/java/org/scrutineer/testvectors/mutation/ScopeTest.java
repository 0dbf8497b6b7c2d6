package org.scrutineer.testvectors.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.format.verificatum.Scope;
import org.scrutineer.internal.format.verificatum.SessionVerifier;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.report.Status;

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
    var audit = new Audit(Observer.NONE);
    audit.reach("a part");

    try (var workers = new Workers(1);
        var spool = new Spool()) {
      var compute = new Compute(Engines.named(Engines.AUTO), workers, spool, false);
      var verifier = new SessionVerifier(audit, compute);
      Folder top = Folder.onDisk(input);
      verifier.verifyPart(
          verifier.open(top.file("protInfo.xml"), top.folder("nizkp/default")).orElseThrow(),
          new Scope(parts.contains("c"), parts.contains("s"), parts.contains("d")));
    }

    assertThat(audit.allPassed()).isEqualTo(failing.isEmpty());
    assertThat(audit.conclude("", "", Map.of(), List.of()).checks())
        .filteredOn(check -> check.status() == Status.FAILED)
        .allMatch(check -> check.id().equals(failing))
        .hasSize(failing.isEmpty() ? 0 : 1);
  }
}
