package org.scrutineer.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.scrutineer.internal.gui.Gui;
import org.scrutineer.internal.render.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code scrutineer gui}. */
@Command(
    name = "gui",
    description = "Opens a window in which to choose files, verify them and save the record.",
    customSynopsis = "scrutineer gui [OPTIONS] [PATH...]",
    sortOptions = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:the window was closed, whatever verdict it showed",
      "2:wrong usage, or there is no display"
    })
final class GuiCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PATH", arity = "0..*", description = "Files or folders to begin with.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--lang",
      paramLabel = "CODE",
      converter = Languages.class,
      completionCandidates = Languages.class,
      description = "en, de, fr, es or et. By default that of the system, or else English.")
  private Language language = Language.nearest(Locale.getDefault());

  @Override
  public Integer call() throws InterruptedException {
    Gui.showUntilClosed(paths, language);
    return 0;
  }
}
