package org.scrutineer.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpoolTest {
  private static final int BLOCK = 16 << 10;

  private static byte[] random(int length, int seed) {
    byte[] bytes = new byte[length];
    new Random(seed).nextBytes(bytes);
    return bytes;
  }

  /**
   * Records smaller than a block, straddling blocks and larger than one; no, some and all memory.
   */
  @ParameterizedTest
  @CsvSource({"1, 0", "33, 0", "33, 16384", "33, 40000", "64, 32768", "20000, 32768", "66, 999999"})
  void aTapeReadsBackWhateverSideOfTheMemoryLimitItLies(int width, long memory) {
    int count = 5 * BLOCK / width + 2;
    byte[] all = random(count * width, width);
    var choices = new Random(memory);
    try (var spool = new Spool(memory)) {
      Tape tape = spool.newTape(width);
      for (int at = 0; at < all.length; ) {
        int part = Math.min(all.length - at, choices.nextInt(BLOCK + BLOCK / 2));
        tape.append(all, at, part);
        at += part;
      }

      assertThat(tape.size()).isEqualTo(count);
      assertThat(tape.read(0, count)).isEqualTo(all);
      assertThat(tape.read(count, count)).isEmpty();
      for (int i = 0; i < 100; i++) {
        int from = choices.nextInt(count);
        int to = choices.nextInt(from, count + 1);
        assertThat(tape.read(from, to))
            .isEqualTo(Arrays.copyOfRange(all, from * width, to * width));
      }
    }
  }

  @Test
  void tapesThatShareTheFileKeepTheirOwnBytes() {
    try (var spool = new Spool(BLOCK)) {
      IntStream.range(0, 8)
          .parallel()
          .forEach(
              seed -> {
                byte[] all = random(10 * BLOCK, seed);
                Tape tape = spool.newTape(BLOCK / 2);
                for (int at = 0; at < all.length; at += BLOCK / 2) {
                  tape.append(all, at, BLOCK / 2);
                }
                assertThat(tape.read(0, 20)).isEqualTo(all);
              });
    }
  }

  @Test
  void neitherTheWriterNorAReaderCanChangeWhatIsStored() {
    try (var spool = new Spool()) {
      Tape tape = spool.newTape(BLOCK);
      byte[] record = random(BLOCK, 1);
      tape.append(record);
      record[0]++;
      tape.read(0, 1)[1]++;

      assertThat(tape.read(0, 1)).isEqualTo(random(BLOCK, 1));
    }
  }

  @Test
  void onlyWholeRecordsCanBeRead() {
    try (var spool = new Spool()) {
      Tape tape = spool.newTape(4);
      tape.append(new byte[7], 0, 7);

      assertThat(tape.size()).isOne();
      assertThatThrownBy(() -> tape.read(0, 2)).isInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  @Test
  void closingDeletesTheFilesAndEndsReadsFromThem() {
    Path file;
    Tape tape;
    try (var spool = new Spool(0)) {
      file = spool.newFile();
      tape = spool.newTape(BLOCK);
      tape.append(new byte[BLOCK]);
      assertThat(file).exists();
    }

    assertThat(file).doesNotExist();
    assertThatThrownBy(() -> tape.read(0, 1)).isInstanceOf(Unverifiable.class);
  }
}
