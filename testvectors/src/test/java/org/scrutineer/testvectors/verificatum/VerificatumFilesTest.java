package org.scrutineer.testvectors.verificatum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.shuffling;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.testvectors.Cli;

/** Files that no honest session has. */
class VerificatumFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "shuffling, Plaintexts.bt",
    "mixing, ShuffledCiphertexts.bt",
    "decryption, ShuffledCiphertexts.bt"
  })
  void aResultThatNoProofCoversIsInconclusive(String type, String file) throws IOException {
    Files.writeString(Sessions.writeCase(folder, type).resolve(Edit.DIRECTORY + file), "any");

    Cli run = Cli.verify(folder);

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.transcript().at("/reasons/0").asText()).contains("no proof is about", file);
  }

  @Test
  void aKeepListPastTheLimitIsNotHeldInMemory() throws IOException {
    int flags = Limits.ROWS + 1;
    Sessions.write(
        folder,
        Edit.text("proofs/maxciph", String.valueOf(flags)).after(shuffling().precomputed(5)));
    try (var file =
        new RandomAccessFile(
            folder.resolve(Edit.DIRECTORY + "proofs/KeepList01.bt").toFile(), "rw")) {
      file.write(1);
      file.writeInt(flags);
      file.setLength(5L + flags);
    }

    assertThat(Cli.verify(folder).transcript().at("/reasons/0").asText())
        .contains("past the limit");
  }
}
