package org.scrutineer.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SentenceTest {
  private static final Sentence.Book BOOK = Sentence.Book.beside(Sentence.class);

  @Test
  void textFromATranscriptIsNoPattern() {
    String hostile = "it's {0} '{1,choice,0#a}'";
    assertThat(BOOK.say("summary.failed", Sentence.verbatim(hostile)))
        .hasToString(hostile + " failed");
  }

  @Test
  void listsAreJoinedAndRowsAreNotGrouped() {
    assertThat(BOOK.say("discarded.row", 12_345, List.of("A", "B"), "f", 12_345))
        .hasToString("12,345: A, B fails in f, row 12345");
  }
}
