package org.scrutineer.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Base64ListTest {
  @TempDir Path folder;

  private List<byte[]> read(String text) throws IOException {
    Files.writeString(folder.resolve("list.json"), text);
    List<byte[]> entries = new ArrayList<>();
    var entry = new ByteArrayOutputStream();
    var sink =
        new Base64List.Sink() {
          @Override
          public void accept(ByteBuffer bytes) {
            while (bytes.hasRemaining()) {
              entry.write(bytes.get());
            }
          }

          @Override
          public void endEntry() {
            entries.add(entry.toByteArray());
            entry.reset();
          }
        };
    assertThat(Base64List.read(Folder.onDisk(folder).file("list.json"), sink))
        .isEqualTo(entries.size());
    return entries;
  }

  @Test
  void entriesAroundEveryBufferSizeComeBackWhole() throws IOException {
    var random = new Random(1);
    List<byte[]> entries = new ArrayList<>();
    for (int edge : new int[] {3, 12_288, 24_576, 49_152}) {
      for (int length = edge - 3; length <= edge + 3; length++) {
        entries.add(new byte[length]);
        random.nextBytes(entries.get(entries.size() - 1));
      }
    }
    String text =
        entries.stream()
            .map(Base64.getEncoder()::encodeToString)
            .collect(Collectors.joining("\",\"", "[\"", "\"]"));

    assertThat(read(text)).containsExactlyElementsOf(entries);
    assertThat(read(text.replace("/", "\\/").replace("+", "\\u002B").replace("=", "\\u003d")))
        .containsExactlyElementsOf(entries);
  }

  @Test
  void whiteSpaceAndAByteOrderMarkChangeNothing() throws IOException {
    assertThat(read("\uFEFF [\r\n\t\"AQ==\" ,\r\n\"\" ]\r\n"))
        .containsExactly(new byte[] {1}, new byte[0]);
    assertThat(read("[ ]")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{}",
        "[",
        "[\"AQ==\"",
        "[\"AQ==",
        "[\"AQ==\",]",
        "[,]",
        "[,\"\"]",
        "[\"\"\"\"]",
        "[] []",
        "[1]",
        "[null]",
        "[[]]",
        "[\"A\"]",
        "[\"AQ\"]",
        "[\"AQ=\"]",
        "[\"AR==\"]",
        "[\"AQF=\"]",
        "[\"AQ==AQ==\"]",
        "[\"====\"]",
        "[\"-_8=\"]",
        "[\"AAAA AAAA\"]",
        "[\"AAAA\nAAAA\"]",
        "[\"AAAA\\nAAA\"]",
        "[\"AAé\"]",
        "[\"AAA\\u0141\"]",
        "[\"AAA\\u00zz\"]",
        "[\"AAA\\"
      })
  void anythingElseIsMalformed(String text) {
    assertThatThrownBy(() -> read(text)).isInstanceOf(Malformed.class);
  }

  @Test
  void paddingAtTheEndOfABufferIsNotTheEndOfTheEntry() {
    assertThatThrownBy(() -> read("[\"\",\"" + "A".repeat(16_382) + "==AAAA\"]"))
        .hasMessageStartingWith("$[1], by byte ")
        .hasMessageEndingWith("not base64");
  }
}
