package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.scrutineer.internal.check.Check;

class SuiteTest {
  static Stream<Case> cases() {
    return Suite.all().stream()
        .filter(c -> c.format().matches(System.getProperty("scrutineer.only", ".*")));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void exactlyTheNamedChecksFail(Case vector, @TempDir Path folder) throws IOException {
    vector.writeTo(folder);

    Cli run = Cli.verify(folder, vector.optionsFor(folder).toArray(String[]::new));

    assertThat(run.exit())
        .as("%s: %s%s", vector, run.err(), run.out())
        .isEqualTo(vector.verdict().exitCode());
    assertThat(run.failed())
        .as("%s", vector)
        .isEqualTo(vector.failing().stream().map(Check::id).toList());
  }
}
