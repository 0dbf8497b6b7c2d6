package org.scrutineer.internal.gui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JProgressBar;
import javax.swing.JTabbedPane;
import javax.swing.JWindow;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import org.scrutineer.internal.render.Language;

/** Works a real window through the display's keyboard and mouse, and reads what it shows. */
final class Driver implements AutoCloseable {
  private static final int POLL_MILLIS = 50;
  private static final int MOST_POLLS = 6000;
  private static final int MOST_TABS = 40;

  private final Robot robot = new Robot();
  private final JFrame frame;

  Driver(Path... paths) throws Exception {
    robot.setAutoDelay(20);
    var unused = ask(() -> new MainWindow(List.of(paths), Language.EN));
    frame =
        (JFrame) Stream.of(Frame.getFrames()).filter(Frame::isShowing).findFirst().orElseThrow();
    await("the focus", frame::isFocused);
  }

  /** Only Swing's thread may look at a component. */
  static <T> T ask(Callable<T> question) throws Exception {
    var task = new FutureTask<>(question);
    SwingUtilities.invokeLater(task);
    return task.get();
  }

  static Stream<Component> within(Component top) {
    return Stream.concat(
        Stream.of(top),
        top instanceof Container parent
            ? Stream.of(parent.getComponents()).flatMap(Driver::within)
            : Stream.empty());
  }

  void await(String what, Callable<Boolean> holds) throws Exception {
    for (int polls = 0; !ask(holds); polls++) {
      assertThat(polls).as("waiting for %s in %s", what, frame.getTitle()).isLessThan(MOST_POLLS);
      robot.delay(POLL_MILLIS);
    }
  }

  void awaitState(String headline) throws Exception {
    await(headline, () -> frame.getTitle().equals(headline + " - Scrutineer") && frame.isFocused());
  }

  /** Returns all that its labels show. */
  String awaitDialog(String title) throws Exception {
    await(
        title,
        () ->
            focus().getFocusedWindow() instanceof JDialog dialog
                && dialog.getTitle().equals(title));
    robot.waitForIdle();
    return ask(
        () ->
            within(focus().getFocusedWindow())
                .filter(JLabel.class::isInstance)
                .map(label -> ((JLabel) label).getText())
                .collect(Collectors.joining(" ")));
  }

  void press(int... keys) {
    IntStream.of(keys).forEach(robot::keyPress);
    IntStream.of(keys).forEach(robot::keyRelease);
    robot.waitForIdle();
  }

  /** In place of what the field holds. */
  void paste(String text) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    press(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
    press(KeyEvent.VK_CONTROL, KeyEvent.VK_V);
  }

  void tabTo(String name) throws Exception {
    for (int tabs = 0; !name.equals(focused()); tabs++) {
      assertThat(tabs).as("tabs to reach %s", name).isLessThan(MOST_TABS);
      press(KeyEvent.VK_TAB);
    }
  }

  /** What a screen reader would call the control that has the focus. */
  String focused() throws Exception {
    await("a control with the focus", () -> focus().getFocusOwner() != null);
    return ask(() -> nameOf(focus().getFocusOwner()));
  }

  /** Fills in the file chooser that has opened. */
  void choose(String title, Path file) throws Exception {
    awaitDialog(title);
    paste(file.toString());
    press(KeyEvent.VK_ENTER);
  }

  /**
   * Drags a file from another window, which offers to move or to copy it. Returns which was done.
   */
  int drop(Path file, String target) throws Exception {
    var source = new FileManager(file);
    JWindow window = ask(source::show);
    await("the other window", window::isShowing);
    robot.waitForIdle();
    Point end = ask(() -> named(target).getLocationOnScreen());
    robot.mouseMove(10, 10);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    for (int step = 1; step <= 20; step++) {
      robot.mouseMove(10 + end.x * step / 20, 10 + end.y * step / 20);
      robot.delay(POLL_MILLIS);
    }
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    await("the drop", source.done::isDone);
    SwingUtilities.invokeAndWait(window::dispose);
    return source.done.join();
  }

  void awaitProgress() throws Exception {
    await("progress", () -> ((JProgressBar) named("Progress")).getValue() > 0);
  }

  String textOf(String name) throws Exception {
    return ask(() -> ((JTextComponent) named(name)).getText());
  }

  boolean offers(String name) throws Exception {
    return ask(() -> named(name).isShowing() && named(name).isEnabled());
  }

  void photograph(String name) throws Exception {
    robot.waitForIdle();
    robot.delay(10 * POLL_MILLIS);
    Path folder = Files.createDirectories(Samples.ROOT.resolve("verifier-gui/target/screenshots"));
    ImageIO.write(
        robot.createScreenCapture(ask(frame::getBounds)),
        "png",
        folder.resolve(name + ".png").toFile());
  }

  private Component named(String name) {
    return within(frame)
        .filter(
            each ->
                !(each instanceof JLabel || each instanceof JTabbedPane)
                    && name.equals(nameOf(each)))
        .findFirst()
        .orElseThrow();
  }

  private static String nameOf(Component control) {
    return control.getAccessibleContext() == null
        ? ""
        : Objects.toString(control.getAccessibleContext().getAccessibleName(), "");
  }

  private static KeyboardFocusManager focus() {
    return KeyboardFocusManager.getCurrentKeyboardFocusManager();
  }

  @Override
  public void close() {
    SwingUtilities.invokeLater(frame::dispose);
    robot.waitForIdle();
  }
}
