package org.scrutineer.internal.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Desktop;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.Language;

/** The window: the form, the findings, and the buttons that lead from one to the other. */
final class MainWindow {
  private static final int BAR_STEPS = 1000;
  private static final int REDRAW_MILLIS = 200;

  private final JFrame frame;
  private final Texts texts;
  private final Session session = new Session(SwingUtilities::invokeLater, this::refresh);
  private final Dialogs dialogs;
  private final Form form;
  private final Findings findings;
  private final JButton verify;
  private final JButton cancel;
  private final JButton save;
  private final JButton open;
  private final JProgressBar bar;
  private final Timer redraw = new Timer(REDRAW_MILLIS, event -> showProgress());
  private final CountDownLatch closed = new CountDownLatch(1);

  /** The file that holds the record of the verdict now shown. */
  private Optional<Path> saved = Optional.empty();

  /** Opens it. Call this on Swing's thread. */
  MainWindow(List<Path> paths, Language language) {
    Look.install();
    frame = new JFrame();
    texts = new Texts(language);
    dialogs = new Dialogs(frame, texts);
    form = new Form(texts, dialogs, session);
    findings = new Findings(texts);
    verify = texts.button("verify", this::verify);
    cancel = texts.button("cancel", this::cancel);
    save = texts.button("save", this::save);
    open = texts.button("open", this::open);
    bar = texts.named("progress", new JProgressBar(0, BAR_STEPS));
    layOut();
    listen();
    texts.follow(this::showSession);
    form.election().add(paths);
    frame.setVisible(true);
    redraw.start();
  }

  void awaitClosing() throws InterruptedException {
    closed.await();
    session.awaitCleanUp();
  }

  private void layOut() {
    int gap = UIScale.scale(Look.GAP);
    var top = new JPanel(new BorderLayout());
    top.add(form.component(), BorderLayout.NORTH);
    var left = new JPanel(new BorderLayout(0, gap));
    left.add(scrolling(top), BorderLayout.CENTER);
    left.add(row(verify, bar, cancel), BorderLayout.SOUTH);
    var right = new JPanel(new BorderLayout(0, gap));
    right.add(findings.component(), BorderLayout.CENTER);
    right.add(row(save, open, Box.createHorizontalGlue(), languageBox()), BorderLayout.SOUTH);
    var both = new JPanel(new BorderLayout(2 * gap, 0));
    both.setBorder(BorderFactory.createEmptyBorder(gap, 2 * gap, gap, 2 * gap));
    both.add(left, BorderLayout.WEST);
    both.add(right, BorderLayout.CENTER);
    frame.setContentPane(both);
    frame.setIconImage(new ImageIcon(MainWindow.class.getResource("icon.png")).getImage());
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setSize(
        Math.min(screen.width, UIScale.scale(1100)), Math.min(screen.height, UIScale.scale(680)));
    frame.setLocationRelativeTo(null);
  }

  /** For a small screen, or large letters. */
  private static JScrollPane scrolling(JComponent content) {
    var pane = new JScrollPane(content);
    pane.setBorder(null);
    return pane;
  }

  private static Box row(Component... parts) {
    Box row = Box.createHorizontalBox();
    for (Component part : parts) {
      if (row.getComponentCount() > 0) {
        row.add(Box.createHorizontalStrut(UIScale.scale(Look.GAP)));
      }
      row.add(part);
    }
    return row;
  }

  private JComboBox<String> languageBox() {
    List<Language> all = List.of(Language.values());
    var box =
        new JComboBox<>(
            all.stream().map(each -> new Texts(each).say("language.own")).toArray(String[]::new));
    box.setSelectedIndex(all.indexOf(texts.language()));
    box.setMaximumSize(box.getPreferredSize());
    box.addActionListener(event -> texts.switchTo(all.get(box.getSelectedIndex())));
    return texts.named("language", box);
  }

  private void listen() {
    int command = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    press(form.election().chooseButton(), KeyStroke.getKeyStroke(KeyEvent.VK_O, command));
    press(save, KeyStroke.getKeyStroke(KeyEvent.VK_S, command));
    press(verify, KeyStroke.getKeyStroke(KeyEvent.VK_F5, 0));
    press(cancel, KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0));
    frame.getRootPane().setDefaultButton(verify);
    frame.setTransferHandler(form.election().dropHandler());
    frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    frame.addWindowListener(
        new WindowAdapter() {
          @Override
          public void windowClosed(WindowEvent event) {
            redraw.stop();
            session.close();
            closed.countDown();
          }
        });
  }

  private static void press(JButton button, KeyStroke key) {
    button.registerKeyboardAction(
        event -> button.doClick(), key, JComponent.WHEN_IN_FOCUSED_WINDOW);
  }

  private void refresh() {
    saved = Optional.empty();
    showSession();
    if (session.phase() == Session.Phase.ANSWERED || session.phase() == Session.Phase.FAILED) {
      findings.banner().focus();
    }
  }

  private void showSession() {
    Session.Phase phase = session.phase();
    form.showNeeds();
    findings.show(session);
    frame.setTitle(findings.banner().headline() + " - Scrutineer");
    verify.setEnabled(phase != Session.Phase.EMPTY && phase != Session.Phase.VERIFYING);
    cancel.setEnabled(phase == Session.Phase.VERIFYING);
    save.setEnabled(phase == Session.Phase.ANSWERED);
    open.setEnabled(saved.isPresent());
    bar.setIndeterminate(phase == Session.Phase.READING);
    showProgress();
  }

  private void showProgress() {
    bar.setValue(
        session.phase() == Session.Phase.VERIFYING ? (int) (session.progress() * BAR_STEPS) : 0);
  }

  private void verify() {
    try {
      Session.Question question = form.question();
      findings.banner().focus();
      session.verify(question);
    } catch (Form.Slip slip) {
      dialogs.complain(String.valueOf(slip.getMessage()));
      slip.field.requestFocusInWindow();
    }
  }

  private void cancel() {
    findings.banner().focus();
    session.cancel();
  }

  private void save() {
    Optional<Path> place = dialogs.placeForRecord();
    if (place.isEmpty() || session.answer().isEmpty()) {
      return;
    }
    try {
      RecordFile.save(session.answer().get(), texts.language(), place.get());
      saved = place;
      open.setEnabled(true);
      open.requestFocusInWindow();
    } catch (Unverifiable e) {
      dialogs.complain(texts.say("save.failed", String.valueOf(e.getMessage())));
    }
  }

  private void open() {
    Path file = saved.orElseThrow();
    try {
      Desktop.getDesktop().open(file.toFile());
    } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
      dialogs.complain(texts.say("open.failed", file.toString()));
    }
  }
}
