package org.scrutineer.testvectors.tripwire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** Writes and verifies boards for the tests. */
final class Boards {
  private Boards() {}

  static Path write(Election election, Path parent, String seed) throws IOException {
    Path folder = Files.createTempDirectory(parent, "élection ");
    election.writeTo(folder, seed);
    return folder;
  }

  static Path write(Election election, Path parent) throws IOException {
    return write(election, parent, TripWireCases.SEED);
  }

  static Transcript verify(Path board) {
    return verify(board, Options.defaults());
  }

  static Transcript verify(Path board, Options options) {
    return Scrutineer.verify(board, options).transcripts().get(0);
  }

  static List<String> failed(Transcript transcript) {
    return transcript.checks().stream()
        .filter(check -> check.status() == Status.FAILED)
        .map(CheckResult::id)
        .distinct()
        .toList();
  }

  /** Everyone whom a finding names. */
  static List<String> accused(Transcript transcript) {
    return transcript.checks().stream()
        .flatMap(check -> check.findings().stream())
        .flatMap(finding -> finding.party().stream())
        .distinct()
        .toList();
  }

  /** The first value traced under each name, in hex. */
  static Map<String, List<String>> trace(Path board) {
    Map<String, List<String>> values = new ConcurrentHashMap<>();
    var observer =
        new Observer() {
          @Override
          public void value(String stage, String name, Object value) {
            List<String> items = new ArrayList<>();
            for (Object item : value instanceof List<?> list ? list : List.of(value)) {
              items.add(HexFormat.of().formatHex((byte[]) item));
            }
            values.putIfAbsent(name, items);
          }
        };
    assertThat(Run.verify(List.of(board), Request.defaults().withObserver(observer)).verdict())
        .isEqualTo(Verdict.VALID);
    return values;
  }
}
