package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;

/** The worked example of spec/verificatum.md, read from that file. */
class VerificatumExampleTest {
  private static final Pattern VALUE = Pattern.compile("(?m)^([\\w.]+) +=((?:\\s+[0-9a-f]{64})+)");

  @Test
  void theVerifierComputesEveryValueOfTheExample() throws IOException {
    Map<String, String> printed =
        VALUE
            .matcher(Files.readString(Cli.ROOT.resolve("spec/verificatum.md")))
            .results()
            .collect(Collectors.toMap(m -> m.group(1), m -> m.group(2).replaceAll("\\s", "")));
    Map<String, Object> computed = new ConcurrentHashMap<>();
    Observer observer =
        new Observer() {
          @Override
          public void value(String stage, String name, Object value) {
            computed.put(name, hex(value));
          }
        };
    Path example = Cli.ROOT.resolve("testvectors/real/verificatum/mix-p256-n2");

    Report report = Run.verify(List.of(example), Request.defaults().withObserver(observer));

    computed.putAll(report.transcripts().get(0).identity());
    assertThat(report.verdict()).isEqualTo(Verdict.VALID);
    assertThat(printed).containsKeys("rho", "h", "PoS.v", "F", "Dec.v", "publicKey");
    assertThat(computed).containsAllEntriesOf(printed);
  }

  private static String hex(Object value) {
    if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    } else if (value instanceof BigInteger number) {
      return "%064x".formatted(number);
    } else if (value instanceof ScalarVector scalars) {
      return scalars.toList().stream().map(s -> hex(s.value())).collect(Collectors.joining());
    } else if (value instanceof ElementVector elements) {
      return elements.toList().stream().map(e -> hex(e.record())).collect(Collectors.joining());
    }
    return value.toString();
  }
}
