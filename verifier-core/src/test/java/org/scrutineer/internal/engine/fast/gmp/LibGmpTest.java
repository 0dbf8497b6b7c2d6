package org.scrutineer.internal.engine.fast.gmp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibGmpTest {
  @ParameterizedTest
  @CsvSource({
    "true, aarch64, /opt/homebrew/lib/libgmp.10.dylib",
    "true, x86-64, /usr/local/lib/libgmp.10.dylib",
    "false, x86-64, /usr/lib/x86_64-linux-gnu/libgmp.so.10",
    "false, aarch64, /usr/lib/aarch64-linux-gnu/libgmp.so.10",
    "false, x86-64, /usr/lib64/libgmp.so.10"
  })
  void theLibraryIsSoughtOnlyByAbsolutePath(boolean mac, String architecture, String usual) {
    assertThat(LibGmp.places(mac, architecture))
        .contains(usual)
        .allMatch(place -> place.startsWith("/"));
  }
}
