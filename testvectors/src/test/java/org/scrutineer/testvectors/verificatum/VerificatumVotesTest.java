package org.scrutineer.testvectors.verificatum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.decrypting;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.mixing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Votes;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.testvectors.Corpus;

class VerificatumVotesTest {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> theCorpusDecodesAsItsMakerDecodesIt() throws IOException {
    return Corpus.cases("verificatum", "decoded.txt").stream()
        .map(
            path ->
                DynamicTest.dynamicTest(
                    path.getFileName().toString(),
                    () ->
                        assertThat(votes(path.resolve("input")))
                            .map(vote -> vote.get("text").toString().replaceAll("[\r\n]", ""))
                            .isEqualTo(Files.readAllLines(path.resolve("decoded.txt")))));
  }

  @ParameterizedTest
  @CsvSource({
    "P-256, 'vote .;vote .;'",
    "P-521, 'vote .;vote .;'",
    "modp1024, 'vote .;vote .;'",
    "modp1024q160, ';;'"
  })
  void aRowJoinsItsColumns(String group, String text) throws IOException {
    Sessions.write(folder, mixing().group(group).width(2).ballots(3)::write);

    List<Map<String, Object>> votes = votes(folder);

    assertThat(votes).map(vote -> vote.get("row")).containsExactly(0, 1, 2);
    assertThat(votes).allMatch(vote -> vote.get("text").toString().matches(text));
    assertThat(votes).allMatch(vote -> vote.get("hex").toString().endsWith("3b"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"P-256", "modp1024"})
  void anElementThatEncodesNothingIsAnEmptyVote(String name) throws IOException {
    Sessions.write(
        folder,
        (top, bench) -> {
          Group group = Marshalled.group("test", GroupTexts.named(name), bench.compute()).group();
          ElementVector plaintexts =
              ElementVector.of(
                  group, List.of(group.identity(), group.generator().pow(bench.scalar(group))));
          var list = Ciphertexts.of(List.of(group.identity().repeat(2), plaintexts));
          decrypting().group(name).input(list).write(top, bench);
        });

    assertThat(votes(folder)).map(vote -> vote.get("hex")).containsExactly("", "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"shuffling", "changed-plaintext", "changed-ballot"})
  void thereAreNoVotesWithoutAProof(String name) throws IOException {
    assertThat(votes(Sessions.writeCase(folder, name))).isEmpty();
  }

  private static List<Map<String, Object>> votes(Path path) {
    List<Map<String, Object>> votes = new ArrayList<>();
    Observer collector =
        new Observer() {
          @Override
          public void votes(int transcript, Votes decoded) {
            decoded.forEach(votes::add);
          }
        };
    Run.verify(List.of(path), Request.defaults().withObserver(collector));
    return votes;
  }
}
