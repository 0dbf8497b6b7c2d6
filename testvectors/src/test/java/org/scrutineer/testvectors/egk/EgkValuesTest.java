package org.scrutineer.testvectors.egk;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.run.Request;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Corpus;

/** The intermediate values, against the specification's example and another implementation's. */
class EgkValuesTest {
  private static final int LISTED = 3;
  private static final Pattern VALUE = Pattern.compile("(?m)^(\\S+) += ([0-9a-f]{64,66})$");

  /** Each value by "stage/name", as a list of hex strings. A long list is cut short. */
  private static final class Values implements Observer {
    final Map<String, List<String>> seen = new ConcurrentHashMap<>();

    @Override
    public void value(String stage, String name, Object value) {
      seen.put(
          stage + "/" + name, bytes(value).limit(LISTED).map(HexFormat.of()::formatHex).toList());
    }

    private static Stream<byte[]> bytes(Object value) {
      if (value instanceof ScalarVector scalars) {
        return scalars.toList().stream().map(StandardGroup::bytes);
      } else if (value instanceof ElementVector elements) {
        return elements.toList().stream().map(StandardGroup::bytes);
      } else if (value instanceof Ciphertexts rows) {
        return Stream.of(rows.a(), rows.b()).map(half -> StandardGroup.bytes(half.get(1).get(0)));
      } else if (value instanceof Element element) {
        return Stream.of(StandardGroup.bytes(element));
      }
      return Stream.of(
          value instanceof Scalar scalar ? StandardGroup.bytes(scalar) : (byte[]) value);
    }
  }

  @Test
  void theVerifierComputesEveryValueOfTheExample() throws IOException {
    Map<String, Object> printed =
        VALUE
            .matcher(Files.readString(Cli.ROOT.resolve("spec/egk.md")))
            .results()
            .collect(Collectors.toMap(m -> m.group(1), m -> m.group(2)));
    var values = new Values();

    Transcript transcript =
        Records.verify(
            Records.REAL.resolve("p256-w4-1mix"), Request.defaults().withObserver(values));

    Map<String, Object> computed = new HashMap<>(transcript.identity());
    values.seen.forEach(
        (place, list) -> {
          String name = place.substring(place.indexOf('/') + 1);
          for (int i = 0; i < list.size(); i++) {
            computed.put(list.size() == 1 ? name : name + "_" + i, list.get(i));
          }
        });
    assertThat(transcript.verdict()).isEqualTo(Verdict.VALID);
    assertThat(printed).containsKeys("He", "h_1", "Q(seed)", "v", "inputList");
    assertThat(computed).containsAllEntriesOf(printed);
  }

  @TestFactory
  Stream<DynamicTest> everyTraceOfTheCorpusIsReproduced() throws IOException {
    return Corpus.cases("egk", "trace.json").stream()
        .map(folder -> DynamicTest.dynamicTest("" + folder.getFileName(), () -> reproduce(folder)));
  }

  private static void reproduce(Path folder) throws IOException {
    var values = new Values();
    Transcript transcript =
        Records.verify(folder.resolve("input"), Request.defaults().withObserver(values));

    JsonNode trace = new ObjectMapper().readTree(folder.resolve("trace.json").toFile());
    assertThat(trace).isNotEmpty();
    for (Map.Entry<String, JsonNode> mix : trace.properties()) {
      String stage = "mix " + mix.getKey();
      for (Map.Entry<String, JsonNode> entry : mix.getValue().properties()) {
        JsonNode value = entry.getValue();
        List<String> expected =
            (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(JsonNode::asText)
                .toList();
        List<String> computed =
            switch (entry.getKey()) {
              case "mixname" -> expected; // An input, which the key of the generators covers.
              case "rows" -> List.of("" + transcript.identity().get("ballotCount"));
              case "width" -> List.of("" + transcript.details().get("width"));
              default -> values.seen.get(ourName(stage, entry.getKey()));
            };
        if (entry.getKey().equals("row_nonces")) {
          // A trace lists three even where the one row needs fewer.
          int rows = mix.getValue().required("rows").asInt();
          expected = expected.subList(0, Math.min(rows, LISTED));
        }
        assertThat(computed).as("%s of %s", entry.getKey(), stage).isEqualTo(expected);
      }
    }
  }

  private static String ourName(String stage, String theirs) {
    return switch (theirs) {
      case "parameter_base_hash" -> "group and manifest/Hp";
      case "row_nonces" -> "cast ballots/r";
      case "first_row_style_ciphertext" -> stage + "/w";
      case "prg_key" -> stage + "/key";
      case "prg_first_block" -> stage + "/m_1";
      case "generators" -> stage + "/h";
      case "seed_as_scalar" -> stage + "/Q(seed)";
      case "batching" -> stage + "/e";
      case "challenge" -> stage + "/v";
      default -> stage + "/" + theirs;
    };
  }
}
