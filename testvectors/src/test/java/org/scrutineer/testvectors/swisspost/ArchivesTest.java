package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.cli.Main;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Password;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.Provers;
import org.scrutineer.testvectors.Slow;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.robust.Child;

/** The encrypted archives. Only the slow tests derive real keys. */
class ArchivesTest {
  static final String ENOUGH_MEMORY = "-Xmx2600m";
  private static final String PASSWORD = "Zürich zählt 2030";
  private static final UnaryOperator<byte[]> CHEAP_KEYS = HashFunction.SHA_256::of;
  private static final Path WHOLE = CommittedCase.SUITE.resolve("swisspost/audit");

  @TempDir Path work;

  @ParameterizedTest
  @ValueSource(strings = {"context/", "context\\"})
  void anArchiveOpensToTheFilesThatWentIn(String prefix) throws IOException {
    String name = "electionEventContextPayload.json";
    try (var spool = new Spool()) {
      Folder top = sealed(prefix).decrypt("it", spool, 1, CHEAP_KEYS).orElseThrow();
      assertThat(WHOLE.resolve("context").resolve(name))
          .hasBinaryContent(top.file("context/" + name).bytes());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 16, 28, 5000, -17, -1})
  void oneChangedByteKeepsItShut(int place) throws IOException {
    InputFile archive = sealed("context/");
    byte[] bytes = archive.bytes();
    bytes[Math.floorMod(place, bytes.length)] ^= 1;
    Files.write(work.resolve("context.zip"), bytes);
    try (var spool = new Spool()) {
      assertThat(archive.decrypt("it", spool, 1, CHEAP_KEYS)).isEmpty();
    }
  }

  @Test
  void aNameThatPointsOutIsRefused() throws IOException {
    InputFile archive = sealed("context/../");
    try (var spool = new Spool()) {
      assertThatThrownBy(() -> archive.decrypt("it", spool, 1, CHEAP_KEYS))
          .isInstanceOf(Unverifiable.class)
          .hasMessageContaining("points outside");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, '', ''",
    "UTF-8, '\uFEFF', '\r\nnote'",
    "UTF-16LE, '\uFEFF', '\r\n'",
    "UTF-16BE, '\uFEFF', '\n'"
  })
  void thePasswordIsTheFirstLineHoweverItWasSaved(String charset, String before, String after)
      throws IOException {
    Password read =
        Password.firstLineOf(
            new ByteArrayInputStream(
                (before + PASSWORD + after).getBytes(Charset.forName(charset))));
    assertThat(read.characters()).isEqualTo(PASSWORD.toCharArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"verify", "inspect"})
  void withoutAPasswordOneIsAskedFor(String command) throws IOException {
    sealed("context/");
    for (Path path : List.of(work, work.resolve("context.zip"))) {
      Cli run = Cli.run(command, path, "--json");
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.transcript().required("needs"))
          .map(JsonNode::asText)
          .containsExactly("password");
      assertThat(run.out()).contains("--password-file");
    }
  }

  @Test
  void tooLittleMemoryIsUnverifiableAndSaysWhatToDo() throws Exception {
    sealed("context/");
    Child run = verify("-Xmx256m", work.resolve("context.zip"), PASSWORD);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.output()).contains("context.zip", ENOUGH_MEMORY);
  }

  @Slow
  @Test
  void realArchivesVerifyAndLeaveNothingBehind() throws Exception {
    Path words = Files.writeString(work.resolve("words.txt"), PASSWORD);
    Path made = work.resolve("made");
    assertThat(
            Child.run(
                    Child.java(
                        ENOUGH_MEMORY,
                        Provers.class.getName(),
                        "swisspost",
                        made,
                        "--votes=2",
                        "--questions=1",
                        "--secret-bits=32",
                        "--password-file",
                        words))
                .exit())
        .isZero();
    Path archives = made.resolve("archives");
    Path record = work.resolve("record.html");

    Child whole =
        verify(
            ENOUGH_MEMORY,
            archives,
            PASSWORD,
            "--trust",
            made.resolve("trust"),
            "--report",
            record);
    assertThat(whole.exit()).as(whole.output()).isZero();
    assertThat(whole.output())
        .contains(
            "with all signatures",
            HashFunction.SHA_256.hex(Files.readAllBytes(archives.resolve("tally.zip"))));
    assertThat(whole.output() + Files.readString(record)).doesNotContain("rich z");
    assertThat(work.resolve("temporary")).isEmptyDirectory();

    Child setup = verify(ENOUGH_MEMORY, archives.resolve("context.zip"), PASSWORD);
    assertThat(setup.exit()).isZero();
    assertThat(setup.output()).contains("setup only");

    Child wrong = verify(ENOUGH_MEMORY, archives.resolve("tally.zip"), PASSWORD + "!");
    assertThat(wrong.exit()).isEqualTo(2);
    assertThat(wrong.output())
        .contains("the password is wrong", "\"password\"")
        .doesNotContain("rich z");
  }

  private Child verify(String memory, Path path, String password, Object... more) throws Exception {
    List<String> command =
        Child.java(
            memory,
            "-Djava.io.tmpdir=" + Files.createDirectories(work.resolve("temporary")),
            Main.class.getName(),
            "verify",
            path,
            "--json",
            "--password-file",
            Files.writeString(work.resolve("password.txt"), password + "\r\n"));
    Stream.of(more).map(String::valueOf).forEach(command::add);
    return Child.run(command);
  }

  private InputFile sealed(String prefix) throws IOException {
    try (var bench = new Workbench("archives")) {
      Sealer.seal(WHOLE.resolve("context"), prefix, work.resolve("context.zip"), CHEAP_KEYS, bench);
    }
    return Folder.onDisk(work).file("context.zip");
  }
}
