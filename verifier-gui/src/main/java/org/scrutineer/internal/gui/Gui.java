package org.scrutineer.internal.gui;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.swing.SwingUtilities;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.Language;

/** Starts the window. It decides nothing: it calls the library, and shows the library's report. */
public final class Gui {
  private Gui() {}

  /** Throws {@link Unverifiable} if there is no display. */
  public static void showUntilClosed(List<Path> paths, Language language)
      throws InterruptedException {
    requireDisplay();
    var opening = new FutureTask<>(() -> new MainWindow(paths, language));
    SwingUtilities.invokeLater(opening);
    try {
      opening.get().awaitClosing();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e.getCause());
    }
  }

  private static void requireDisplay() {
    try {
      var unused = GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
    } catch (HeadlessException | AWTError | LinkageError e) {
      throw new Unverifiable(
          "cannot open a window: it needs a display, and a Java that is not headless. \"scrutineer verify\" needs neither");
    }
  }
}
