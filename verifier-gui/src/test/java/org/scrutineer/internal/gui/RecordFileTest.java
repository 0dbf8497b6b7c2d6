package org.scrutineer.internal.gui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.render.Language;

class RecordFileTest {
  @TempDir private Path work;

  private static Session.Answer answer(Path path, List<Path> published) {
    Options options = Options.defaults().withEngine("java");
    return new Session.Answer(
        new Session.Question(List.of(path), options, published), Scrutineer.verify(path, options));
  }

  @Test
  void itIsTheLibrarysRecord() {
    Session.Answer answer = answer(Samples.VALID, List.of());
    RecordFile.save(answer, Language.DE, work.resolve("record.html"));
    assertThat(work.resolve("record.html"))
        .usingCharset(UTF_8)
        .hasContent(Scrutineer.toHtml(answer.report(), "de"));
  }

  @Test
  void itNeverLandsInAFolderThatWasGiven() throws IOException {
    Path inner = Files.createDirectory(work.resolve("inner"));
    assertThatThrownBy(
            () ->
                RecordFile.save(answer(work, List.of()), Language.EN, inner.resolve("record.html")))
        .hasMessageContaining("would be written into the input");
    assertThat(inner).isEmptyDirectory();
  }

  @Test
  void itNeverReplacesAPublishedFile() throws IOException {
    Path published = Files.writeString(work.resolve("result.html"), "published");
    assertThatThrownBy(
            () ->
                RecordFile.save(
                    answer(Samples.UNREADABLE, List.of(published)), Language.EN, published))
        .hasMessageContaining("would replace the input");
    assertThat(published).hasContent("published");
  }
}
