package org.scrutineer.testvectors.verificatum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.mixing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Corpus;

class VmnvTest {
  private static final String ALL_VECTORS = "par,der,bas,u,PoS,PoSC,CCPoS,Dec";

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> everyCorpusCaseGetsItsExitAndItsTrace() throws IOException {
    return Corpus.cases("verificatum", "case.json").stream()
        .map(path -> DynamicTest.dynamicTest(path.getFileName().toString(), () -> check(path)));
  }

  private static void check(Path path) throws IOException {
    JsonNode expected = new ObjectMapper().readTree(path.resolve("case.json").toFile());
    List<Object> words = new ArrayList<>(List.of("vmnv"));
    words.addAll(Sessions.texts(expected.required("args")));
    Path trace = path.resolve("trace.txt");
    if (Files.exists(trace)) {
      words.addAll(List.of("-t", ALL_VECTORS));
    }
    words.add(path.resolve("input/protInfo.xml"));
    try (Stream<Path> directories = Files.list(path.resolve("input/nizkp"))) {
      words.add(directories.findFirst().orElseThrow());
    }

    Cli run = Cli.run(words.toArray());

    boolean rejected = !expected.required("expect").asText().equals("accept");
    assertThat(run.exit()).as(run.err()).isEqualTo(rejected ? 1 : 0);
    assertThat(withoutCaptions(run)).isEqualTo(Files.exists(trace) ? Files.readString(trace) : "");
  }

  @ParameterizedTest
  @CsvSource({
    "mixing, -mix",
    "mixing, -sloppy",
    "mixing, -mix -auxsid default -width 1 -a ram -e",
    "shuffling, -shuffle",
    "decryption, -decrypt",
    "skipped-party, -mix",
    "changed-plaintext, -mix -nodec",
    "changed-ballot, -mix -nopos",
    "precomputed, -mix -noposc",
    "precomputed, -mix -noccpos",
    "precomputed, -mix -noposc -noccpos",
    "precomputed-scaled-matrix, -shuffle -noposc",
    "precomputed-changed-ballot, -shuffle -noccpos"
  })
  void isSilentWhenAllThatWasAskedForHolds(String name, String options) throws IOException {
    Sessions.writeCase(folder, name);

    assertThat(vmnv(options)).isEqualTo(new Cli(0, "", ""));
  }

  @ParameterizedTest
  @CsvSource({
    "changed-ballot, -mix, TW.F",
    "changed-ballot, -mix -nodec, TW.F",
    "changed-plaintext, -mix -nopos, DEC.PLAINTEXTS",
    "copied-ballot, -shuffle, TW.F",
    "copied-ballot, -sloppy, TW.F",
    "other-output, -shuffle, VMN.OUTPUT",
    "precomputed-scaled-matrix, -shuffle -noccpos, TW.C",
    "precomputed-changed-ballot, -shuffle -noposc, CCPOS.B",
    "weak-and-false, -shuffle, TW.F",
    "mixing-without-shuffle, -mix, VMN.SHUFFLERS",
    "mixing-without-shuffle, -mix -nopos, Ciphertexts01.bt",
    "truncated, -mix, PoSReply01.bt",
    "unknown-class, -mix, unsupported class",
    "shuffling, -mix, type is shuffling",
    "mixing, -mix -auxsid other, auxsid is default",
    "mixing, -mix -width 2, width is 1",
    "mixing, -mix -noposc, precomputation",
    "precomputed, -mix -nopos -noposc, -nopos cannot",
    "shuffling, -shuffle -nodec, need -mix",
    "decryption, -decrypt -noccpos, need -mix or -shuffle",
    "mixing, -sloppy -width 1, -sloppy takes no",
    "mixing, -mix -shuffle, give one of",
    "mixing, -v, give one of",
    "mixing, -mix -h, no other argument",
    "mixing, -mix -a disk, file or ram",
    "mixing, -mix -t PoS.x, no test vector",
    "mixing, -mc, -mc"
  })
  void failsWithAnError(String name, String options, String reason) throws IOException {
    Sessions.writeCase(folder, name);

    Cli run = vmnv(options);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).matches("\\R(ERROR: .*\\R)+\\R").contains(reason);
  }

  @Test
  void commitmentsAloneMustReachTheThreshold() throws IOException {
    Sessions.write(folder, mixing().parties(2, 2).inactive(1).precomputed(5)::write);

    assertThat(vmnv("-mix -noccpos -nodec").err()).contains("VMN.SHUFFLERS");
  }

  @Test
  void absentFilesAreErrors() throws IOException {
    assertThat(vmnv("-mix").err()).contains("no proof directory");
    Files.delete(Sessions.writeCase(folder, "mixing").resolve("protInfo.xml"));
    assertThat(vmnv("-mix").err()).contains("protInfo.xml does not exist");
  }

  @Test
  void weakParametersAreAnError() throws IOException {
    Sessions.writeCase(folder, "weak-challenge");

    Cli run = vmnv("-shuffle");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("ERROR: ", "79 bits");
  }

  @Test
  void theWorkingDirectoryIsLeftAlone() throws IOException {
    Path kept = Files.writeString(Sessions.writeCase(folder, "mixing").resolve("kept"), "x");

    Cli run =
        Cli.run(
            "vmnv",
            "-mix",
            "-wd",
            folder,
            folder.resolve("protInfo.xml"),
            folder.resolve(Edit.DIRECTORY));

    assertThat(run.exit()).isZero();
    assertThat(kept).hasContent("x");
  }

  @Test
  void verboseStepsSayWhoseProofFailed() throws IOException {
    Sessions.writeCase(folder, "changed-ballot");

    assertThat(vmnv("-mix -v").out())
        .containsPattern("(?m)^\\d{6} [\\d:]{8} Party 1: Verify proof of shuffle... done.$")
        .contains("Party 2: Verify proof of shuffle... failed.");
  }

  @Test
  void onlyTheChosenVectorsArePrinted() {
    folder = Cli.ROOT.resolve("testvectors/real/verificatum/mix-p256-n2");

    assertThat(withoutCaptions(vmnv("-mix -t Dec.v,PoS.v,PoS.k_E,der")))
        .isEqualTo(
            """

            TEST VECTOR
            der.rho
            4c3ef11de903005f21b61580bf13c188d5e8b92e9dce23585088151e5d1796e1

            TEST VECTOR
            PoS.v
            54bed6dc604fd460eb8e62b5ba75b4b2ce900786f60d826f3d0523e9cf6515b3

            TEST VECTOR
            Dec.v
            9656cd1db46df5977a1cf348112c0471a0c9c2b8c32c71031594f5f5ca74e977
            """);
  }

  @ParameterizedTest
  @CsvSource({"-version, 3.1.0", "-h, -noccpos", "-c, -noccpos", "--help, -mix", "-th, PoS.k_F"})
  void describesItself(String option, String text) {
    Cli run = Cli.run("vmnv", option);

    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains(text);
  }

  private Cli vmnv(String options) {
    List<Object> words = new ArrayList<>(List.of("vmnv"));
    words.addAll(List.of(options.split(" ", -1)));
    words.addAll(List.of(folder.resolve("protInfo.xml"), folder.resolve(Edit.DIRECTORY)));
    return Cli.run(words.toArray());
  }

  private static String withoutCaptions(Cli run) {
    return run.out().replaceAll("(TEST VECTOR\n\\S+) - .*", "$1");
  }
}
