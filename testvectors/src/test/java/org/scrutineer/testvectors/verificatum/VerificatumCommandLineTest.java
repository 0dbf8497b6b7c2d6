package org.scrutineer.testvectors.verificatum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.mixing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.Cli;

class VerificatumCommandLineTest {
  @TempDir Path folder;

  @Test
  void transcriptsThatVerificatumMadeAreValid() throws IOException {
    Cli run = Cli.verify(Cli.ROOT.resolve("testvectors/real/verificatum"));

    assertThat(run.report().required("transcripts")).hasSize(5);
    assertThat(run.exit()).isZero();
  }

  @Test
  void eachProofDirectoryIsVerifiedAndTheWorstDecides() throws IOException {
    Sessions.write(folder, mixing().auxsid("north")::write);
    Sessions.write(folder, mixing().auxsid("south")::write);
    assertThat(Cli.verify(folder).exit()).isZero();
    Sessions.write(folder, mixing().auxsid("east").cheat(Cheat.CHANGED_BALLOT)::write);

    Cli run = Cli.verify(folder);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.report().required("transcripts"))
        .map(
            t ->
                t.at("/identity/electionId").asText()
                    + " "
                    + t.get("verdict").asText()
                    + " "
                    + t.get("unread"))
        .containsExactly("Test.east invalid []", "Test.north valid []", "Test.south valid []");
  }

  @Test
  void aProofDirectoryAloneNeedsItsProtocolInfo() throws IOException {
    Path directory = Sessions.write(folder, mixing()::write).resolve(Edit.DIRECTORY);
    Path info = Files.move(folder.resolve("protInfo.xml"), folder.resolve("other name.xml"));

    Cli alone = Cli.run("verify", directory);

    assertThat(alone.exit()).isEqualTo(2);
    assertThat(alone.out()).contains("--protinfo");
    assertThat(Cli.run("verify", directory, "--protinfo", info).exit()).isZero();
    assertThat(Cli.run("verify", directory, "--protinfo", folder.resolve("none")).exit())
        .isEqualTo(2);
  }

  @Test
  void aProofDoesNotMoveToAnotherSession() throws IOException {
    Sessions.write(folder, Edit.text("auxsid", "other").after(mixing()));

    assertThat(Cli.verify(folder).failed()).contains("TW.A", "DEC.KEY");
  }

  @ParameterizedTest
  @CsvSource({
    "mixing, 0, VALID, shuffle and decryption",
    "shuffling, 0, VALID, shuffle only",
    "changed-ballot, 1, INVALID, TW.F",
    "truncated, 1, INVALID, PoSReply01.bt",
    "trailing-byte, 1, INVALID, the tree ends here",
    "huge-count, 1, INVALID, 2147483647 children are announced",
    "doctype, 1, INVALID, a DOCTYPE is not allowed",
    "unknown-class, 2, UNVERIFIABLE, unsupported class",
    "weak-challenge, 3, INCONCLUSIVE, 79 bits"
  })
  void theLastLineAndTheExitAgree(String name, int exit, String verdict, String reason)
      throws IOException {
    Cli run = Cli.run("verify", Sessions.writeCase(folder, name));

    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.out().lines()).last().asString().startsWith(verdict);
    assertThat(run.out().replaceAll("\\s+", " ")).contains(reason);
    assertThat(run.err()).isEmpty();
  }

  @Test
  void anEmptyFolderIsUnverifiable() {
    Cli run = Cli.run("verify", folder);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).contains("no transcript");
  }

  @Test
  void theFingerprintIsTheHashOfWhatSha256sumPrints() throws IOException {
    Sessions.write(folder, mixing()::write);
    var lines = new StringBuilder();
    try (Stream<Path> files = Files.walk(folder)) {
      Stream<String> names =
          files
              .filter(Files::isRegularFile)
              .map(file -> folder.relativize(file).toString().replace('\\', '/'));
      for (String name : names.sorted().toList()) {
        lines.append(
            HashFunction.SHA_256.hex(Files.readAllBytes(folder.resolve(name)))
                + "  "
                + name
                + "\n");
      }
    }
    Files.writeString(folder.resolve("notes.txt"), "no part of the proof");

    JsonNode report = Cli.verify(folder).transcript();

    assertThat(report.required("fingerprint").asText())
        .isEqualTo(HashFunction.SHA_256.hex(lines.toString().getBytes(StandardCharsets.UTF_8)));
    assertThat(Sessions.texts(report.required("unread"))).containsExactly("notes.txt");
    assertThat(report.at("/identity/inputList").asText())
        .isEqualTo(
            HashFunction.SHA_256.hex(
                Files.readAllBytes(folder.resolve(Edit.DIRECTORY + "Ciphertexts.bt"))));
  }

  @Test
  void textFilesAsAnEditorSavesThemChangeNothing() throws IOException {
    JsonNode clean = Cli.verify(Sessions.write(folder, mixing()::write)).transcript();
    Edit edit =
        (top, group) -> {
          Edit.info(xml -> "\uFEFF" + xml.replace("\n", "\r\n").replace("   ", "\t"))
              .apply(top, group);
          Edit.text("type", "\uFEFFmixing\r\n").apply(top, group);
          Edit.text(".DS_Store", "x").apply(top, group);
        };

    Cli run =
        Cli.verify(Sessions.write(folder.resolve("election of a mayor"), edit.after(mixing())));

    assertThat(run.exit()).isZero();
    // This one value is the digest of the file's bytes.
    ObjectNode identity = run.transcript().required("identity").deepCopy();
    assertThat(identity.replace("protocolInfo", clean.at("/identity/protocolInfo")))
        .isNotEqualTo(clean.at("/identity/protocolInfo"));
    assertThat(identity).isEqualTo(clean.required("identity"));
  }

  @Test
  void anIndentedGroupIsNamedAsTheCause() throws IOException {
    Sessions.write(
        folder, Edit.info(xml -> xml.replace("<pgroup>", "<pgroup>\n  ")).after(mixing()));

    Cli run = Cli.verify(folder);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.transcript().required("warnings").toString()).contains("white space");
  }
}
