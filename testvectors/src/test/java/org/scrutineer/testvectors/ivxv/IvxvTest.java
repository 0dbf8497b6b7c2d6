package org.scrutineer.testvectors.ivxv;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Step;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.Corpus;
import org.scrutineer.testvectors.Workbench;

class IvxvTest {
  @TempDir Path folder;

  private Path written(String name) throws IOException {
    return CommittedCase.copy("ivxv/" + name, folder.resolve(name));
  }

  private static void write(Case.Writer writer, Path target) throws IOException {
    try (var bench = new Workbench("test")) {
      writer.write(target, bench);
    }
  }

  /** The challenges of the counted votes, in the order of their file. */
  private static List<BigInteger> challengesIn(Path input) {
    List<BigInteger> challenges = new ArrayList<>();
    Observer observer =
        new Observer() {
          @Override
          public void value(String stage, String name, Object value) {
            if (stage.equals("proofs of decryption") && name.equals("k")) {
              ((ScalarVector) value).forEach(k -> challenges.add(k.value()));
            }
          }
        };
    Run.verify(List.of(input), Request.defaults().withObserver(observer));
    return challenges;
  }

  @Test
  void challengesAreThoseOfTheCorpus() throws IOException {
    List<Path> traced = Corpus.cases("ivxv", "trace.txt");
    assertThat(traced).isNotEmpty();
    for (Path corpusCase : traced) {
      List<BigInteger> expected =
          Files.readAllLines(corpusCase.resolve("trace.txt")).stream()
              .map(line -> new BigInteger(line.substring(line.lastIndexOf(' ') + 1), 16))
              .toList();
      // The key and the proofs suffice, and spare the test the mix.
      Path part = Files.createDirectories(folder.resolve(corpusCase.getFileName().toString()));
      try (Stream<Path> files = Files.walk(corpusCase.resolve("input"))) {
        for (Path file :
            files.filter(f -> f.toString().matches(".*(-pub\\.pem|-proof)")).toList()) {
          Files.copy(file, part.resolve(file.getFileName().toString()));
        }
      }
      assertThat(challengesIn(part)).startsWith(expected.toArray(BigInteger[]::new));
    }
  }

  @Test
  void theExampleOfTheSpecificationHolds() throws IOException {
    Path input = written("proofs-only");
    String spec = Files.readString(Cli.ROOT.resolve("spec/ivxv.md")).replaceAll("\\s", "");
    JsonNode entry = JsonFile.MAPPER.readTree(input.resolve("TEST-proof").toFile()).at("/proofs/0");
    for (JsonNode member : entry) {
      assertThat(spec)
          .contains(HexFormat.of().formatHex(Base64.getDecoder().decode(member.asText())));
    }
    assertThat(spec)
        .contains("k" + String.format("%096x", challengesIn(input).get(0)))
        .contains("publicKey" + Cli.verify(input).transcript().at("/identity/publicKey").asText());
  }

  @Test
  void honestFilesFitTheirSchemas() throws IOException {
    Path input = written("twins");
    Map<String, String> schemas =
        Map.of(
            Edits.BOX,
            "box",
            Edits.PROOFS,
            "proofs",
            Edits.INVALID_PROOFS,
            "proofs",
            Edits.DECLARED,
            "invalid",
            Edits.TALLY,
            "tally",
            Edits.PLAIN_LIST,
            "plain",
            "choices.json",
            "choices",
            "districts.json",
            "districts");
    for (Map.Entry<String, String> file : schemas.entrySet()) {
      var schema =
          SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
              .getSchema(
                  Files.readString(
                      Cli.ROOT.resolve("spec/schemas/ivxv/" + file.getValue() + ".schema.json")));
      assertThat(schema.validate(Files.readString(input.resolve(file.getKey())), InputFormat.JSON))
          .isEmpty();
      assertThat(schema.validate("{\"election\": \"TEST\"}", InputFormat.JSON)).isNotEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          packed            | ballot box through the mix to signed tally, 5 ballots
          proofs-only       | decryption proofs only, 2 proofs
          mix-only          | mix only, 3 ballots
          mixed-box-on      | mixed box to signed tally, 5 ballots
          in-subfolders     | ballot box to signed tally with no mix, 5 ballots
          invalid-unproved  | 2 ballots are declared invalid without proof
          tally-without-box | decryption proofs only, 3 proofs; the result cannot be tied to a ballot box
          """)
  void theVerdictLineSaysHowFarItReaches(String name, String phrase) throws IOException {
    assertThat(Cli.verify(written(name)).transcript().get("summary").asText()).contains(phrase);
  }

  @Test
  void aContainersSignatureIsListedAsNotChecked() throws IOException {
    assertThat(Cli.verify(written("packed")).transcript().get("notChecked").toString())
        .contains("The signature of the container valikud.asice");
  }

  @Test
  void noFileCanGoMissingUnnoticed() throws IOException {
    Path input = written("twins");
    JsonNode whole = Cli.verify(input).transcript();
    assertThat(whole.get("files")).hasSize(12);
    for (JsonNode file : whole.get("files")) {
      Path path = input.resolve(file.get("path").asText());
      byte[] bytes = Files.readAllBytes(path);
      Files.delete(path);
      Cli run = Cli.verify(input);
      Files.write(path, bytes);
      assertThat(run.exit()).as("%s", path).isBetween(0, 3);
      if (run.exit() == 0) {
        assertThat(run.transcript().get("notChecked").toString())
            .as("%s", path)
            .isNotEqualTo(whole.get("notChecked").toString());
      }
    }
  }

  @Test
  void savingTheFilesAnewChangesNothing() throws IOException {
    Path input = written("two-questions");
    JsonNode before = Cli.verify(input).transcript();
    for (String name :
        List.of(
            "BallotBox.json",
            "ShuffledBallotBox.json",
            "choices.json",
            "districts.json",
            Edits.PROOFS,
            Edits.DECLARED)) {
      JsonNode reversed = reversed(JsonFile.MAPPER.readTree(input.resolve(name).toFile()));
      Files.writeString(input.resolve(name), "\uFEFF" + reversed + "\r\n");
    }
    for (String name : List.of(Edits.KEY_FILE, "TEST-sign.pem")) {
      String text = Files.readString(input.resolve(name));
      Files.writeString(input.resolve(name), "\uFEFF" + text.replace("\n", "\r\n").strip());
    }
    Files.writeString(input.resolve("decout/._TEST-proof"), "desktop");

    JsonNode after = Cli.verify(input).transcript();
    assertThat(after.get("verdict").asText()).isEqualTo("valid");
    assertThat(after.get("identity")).isEqualTo(before.get("identity"));
  }

  private static JsonNode reversed(JsonNode node) {
    if (!node.isObject()) {
      return node;
    }
    List<Map.Entry<String, JsonNode>> members = new ArrayList<>(node.properties());
    Collections.reverse(members);
    ObjectNode copy = JsonFile.MAPPER.createObjectNode();
    members.forEach(member -> copy.set(member.getKey(), reversed(member.getValue())));
    return copy;
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 19, 20, 39})
  void aFalseProofIsTracedToItsRow(int row) throws IOException {
    write(IvxvCases.proofsOnly().ballots(40, 0).cheat(Cheat.WRONG_PLAINTEXT, row)::write, folder);
    for (String option : List.of("--threads=1", "--threads=3", "--exact")) {
      JsonNode checks = Cli.verify(folder, option).transcript().get("checks");
      assertThat(checks.findValuesAsText("row")).containsExactly(String.valueOf(row));
    }
  }

  @Test
  void listsLongerThanABatchKeepTheirOrder() throws IOException {
    // The proofs of 1,400 ballots take up more than the 1 MiB of a batch.
    int last = 1_399;
    write(
        IvxvCases.unmixed().ballots(last + 1, 0).cheat(Cheat.FOREIGN_BALLOT, last)::write, folder);
    Cli run = Cli.verify(folder);
    assertThat(run.failed()).containsExactly("IVXV.DECRYPTED.ONCE");
    assertThat(run.transcript().get("checks").findValuesAsText("row"))
        .containsExactly("1399", "1399");
  }

  @Test
  void inspectingLeavesOutTheEquations() throws IOException {
    write(IvxvCases.proofsOnly().cheat(Cheat.WRONG_PLAINTEXT)::write, folder);
    assertThat(Run.inspect(List.of(folder), Request.defaults()).verdict())
        .isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void aMixedBoxIsNoShuffleAndAListOfChoicesNoTally() throws IOException {
    Path input = written("mixed-box-on");
    Files.delete(input.resolve(Edits.TALLY));
    for (Step step : List.of(Step.SHUFFLE, Step.DECRYPTION, Step.TALLY)) {
      assertThat(Run.verify(List.of(input), Request.defaults().withRequired(step)).verdict())
          .as("%s", step)
          .isEqualTo(step == Step.DECRYPTION ? Verdict.VALID : Verdict.INCONCLUSIVE);
    }
  }

  @Test
  void onlyWhiteSpaceThatIvxvDoesNotWriteIsSuspected() throws IOException {
    write(
        IvxvCases.modular(IvxvCases.mixOnly(), Variant.Y2024).cheat(Cheat.FALSE_SHUFFLE)::write,
        folder);
    Cli cheated = Cli.verify(folder);
    assertThat(cheated.failed()).contains("TW.A");
    assertThat(cheated.transcript().get("warnings").toString()).doesNotContain("white space");
    write(Edits.rewrite("prot.xml", text -> text.replace("</pgroup>", "  </pgroup>")), folder);
    assertThat(Cli.verify(folder).transcript().get("warnings").toString()).contains("white space");
    // Now no equation is reached, so the hashed text is not the cause.
    write(Edits.remove("mixnet/FullPublicKey.bt"), folder);
    assertThat(Cli.verify(folder).transcript().get("warnings").toString())
        .doesNotContain("white space");
  }

  @Test
  void withoutABoxNoDistrictIsEstablished() throws IOException {
    Path input = written("all-invalid");
    String claim = "No ballot declared invalid holds a valid choice";
    assertThat(Cli.verify(input).transcript().get("established").toString()).contains(claim);
    Files.delete(input.resolve(Edits.BOX));
    assertThat(Cli.verify(input).transcript().get("established").toString()).doesNotContain(claim);
  }

  @Test
  void aVoteWithNoCellIsNotPassedAsAChoice() throws IOException {
    assertThat(Cli.verify(written("foreign-ballot")).transcript().get("checks"))
        .filteredOn(check -> check.get("id").asText().equals("IVXV.CHOICE"))
        .extracting(check -> check.get("status").asText())
        .containsExactly("not-run");
  }

  @Test
  void listsThatCallForAHugeTallyAreRefused() throws IOException {
    List<String> names = IntStream.range(0, 20_000).mapToObj(i -> "x" + i).toList();
    write(
        Edits.of(
            IvxvCases.unmixed(),
            Edits.json(
                "choices.json",
                top -> names.forEach(name -> top.withObject("/choices/0000.1/more").put(name, ""))),
            Edits.json(
                "districts.json",
                top -> names.forEach(top.withArray("/districts/0000.1/parish")::add))),
        folder);
    Cli run = Cli.verify(folder);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).contains("the number of figures in a tally");
  }

  @Test
  void unreadFilesInZipsAndContainersAreListed() throws IOException {
    Path input = written("packed");
    write(Edits.copy("decout/TEST.question-1.tally", "result.json"), input);
    write(Edits.contain("result.json", "more.asice", "result.json"), input);
    write(Edits.text("notes.txt", "other figures"), input);
    write(Edits.pack("notes.zip", List.of("notes.txt")), input);

    assertThat(Cli.verify(input).transcript().get("unread").toString())
        .contains("more.asice", "notes.zip")
        .doesNotContain("prot.xml");
  }

  @Test
  void aZipThatHasBeenUnpackedMayStay() throws IOException {
    Path input = written("mix-only");
    write(Edits.pack("mix.zip", Edits.ARCHIVE), input);
    Cli run = Cli.verify(written("mix-only"));
    assertThat(run.exit()).isZero();
    assertThat(run.report().get("transcripts")).hasSize(1);
  }

  @Test
  void oneFileNamesTheCountThatItLiesIn() throws IOException {
    assertThat(Cli.verify(written("proofs-only").resolve("TEST-proof")).exit()).isZero();
  }

  @Test
  void theArchiveOfTheMixVerifiesByItself() throws IOException {
    Cli run = Cli.verify(written("packed").resolve("shuffle_proof.zip"));
    assertThat(run.exit()).isZero();
    assertThat(run.transcript().get("summary").asText()).startsWith("mix only");
  }

  @Test
  void aDamagedProofIsNeverValidAndNeverAFaultOfOurs() throws IOException {
    Path input = written("proofs-only");
    Path file = input.resolve("TEST-proof");
    byte[] honest = Files.readAllBytes(file);
    for (String member : List.of("ciphertext", "message", "proof")) {
      for (int at = 0; at < 24; at += 2) {
        int index = at;
        write(
            Edits.firstProof(
                "TEST-proof",
                member,
                bytes -> ByteBuffer.wrap(bytes).put(index, (byte) (bytes[index] ^ 0x81)).array()),
            input);
        assertThat(Cli.verify(input).exit()).as("%s, byte %d", member, at).isEqualTo(1);
        Files.write(file, honest);
      }
    }
  }
}
