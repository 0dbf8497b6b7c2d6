package org.scrutineer.testvectors.voteproof;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Finding;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Workbench;

/** Writes boxes and verifies them in this JVM. */
final class Boxes {
  static final Path EXAMPLE = Cli.ROOT.resolve("spec/examples/voteproof");

  private Boxes() {}

  static Path write(Box box, Path folder) throws IOException {
    try (var bench = new Workbench("voteproof")) {
      box.write(Files.createDirectories(folder), bench);
    }
    return folder;
  }

  static Transcript verify(Path path) {
    return verify(path, Request.defaults());
  }

  static Transcript verify(Path path, Request request) {
    return Run.verify(List.of(path), request).transcripts().get(0);
  }

  /** The values that a run offers, each as a list with an entry for each row. */
  static Map<String, List<BigInteger>> trace(Path path) {
    Map<String, List<BigInteger>> values = new HashMap<>();
    var observer =
        new Observer() {
          @Override
          public void value(String stage, String name, Object value) {
            values.put(
                name,
                value instanceof ScalarVector vector
                    ? vector.toList().stream().map(Scalar::value).toList()
                    : ((List<?>) value).stream().map(BigInteger.class::cast).toList());
          }
        };
    verify(path, Request.defaults().withObserver(observer));
    return values;
  }

  /** Each finding as its check and its row, or its file where it has no row. */
  static List<String> findings(Transcript transcript) {
    List<String> all = new ArrayList<>();
    for (CheckResult check : transcript.checks()) {
      for (Finding finding : check.findings()) {
        OptionalLong row = finding.row();
        all.add(check.id() + " " + (row.isPresent() ? row.getAsLong() + "" : finding.file()));
      }
    }
    return all;
  }

  static Status status(Transcript transcript, Check check) {
    return result(transcript, check).status();
  }

  static List<String> messages(Transcript transcript, Check check) {
    return result(transcript, check).findings().stream().map(Finding::message).toList();
  }

  private static CheckResult result(Transcript transcript, Check check) {
    return transcript.checks().stream()
        .filter(c -> c.id().equals(check.id()))
        .findFirst()
        .orElseThrow();
  }
}
