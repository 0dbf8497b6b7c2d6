package org.scrutineer.internal.gui;

import java.nio.file.Path;
import java.util.List;
import org.scrutineer.internal.render.HtmlReport;
import org.scrutineer.internal.render.Inputs;
import org.scrutineer.internal.render.Language;
import org.scrutineer.internal.render.OutputFile;

/** Saves the record as the command does: whole or not at all, and never among the input. */
final class RecordFile {
  private RecordFile() {}

  /** Throws {@link Unverifiable}, saying why, if nothing was written. */
  static void save(Session.Answer answer, Language language, Path file) {
    Session.Question question = answer.question();
    try (var output = new OutputFile(file, new Inputs(question.paths(), question.otherFiles()))) {
      output.append(HtmlReport.render(answer.report(), language, question.otherFiles(), List.of()));
      output.commit(answer.report());
    }
  }
}
