package org.scrutineer.internal.run;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Unverifiable;

/** What an encrypted archive may hold. */
class UnlockingTest {
  private static final String EVENT = "electionEventContextPayload.json";

  @TempDir Path top;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "context/" + EVENT,
        EVENT + " manifest.json",
        "ballotBoxes/a/b",
        "context/" + EVENT + " tally/ballotBoxes/a/b"
      })
  void halvesAreTaken(String files) {
    assertThatNoException().isThrownBy(() -> require(files));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "readme.txt",
        "context/" + EVENT + " readme.txt",
        "context/" + EVENT + " more/readme.txt",
        "tally/" + EVENT
      })
  void anyOtherNameIsRefused(String files) {
    assertThatThrownBy(() -> require(files))
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("nothing else");
  }

  private void require(String files) throws IOException {
    for (String name : files.split(" ", -1)) {
      Files.createDirectories(top.resolve(name).getParent());
      Files.writeString(top.resolve(name), "{}");
    }
    Folder contents = Folder.onDisk(top);
    Unlocking.requireHalves(contents, contents.file("it.zip"), Discovery.FORMATS);
  }
}
