package org.scrutineer.internal.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.render.Language;
import org.scrutineer.internal.render.Outline;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.Report;

/** What the session has found: the verdict or the state, a summary, and the command's report. */
final class Findings {
  private final Texts texts;
  private final Banner banner = new Banner();
  private final Page summary = new Page();
  private final JTextArea report = new JTextArea();
  private final JTabbedPane tabs = new JTabbedPane();
  private final JPanel panel = new JPanel(new BorderLayout(0, UIScale.scale(Look.GAP)));

  Findings(Texts texts) {
    this.texts = texts;
    report.setEditable(false);
    report.setLineWrap(true);
    report.setWrapStyleWord(true);
    report.setBackground(Color.WHITE);
    report.setFont(UIManager.getFont("monospaced.font"));
    addTab("tab.summary", summary.component());
    addTab("tab.report", report);
    panel.add(banner.component(), BorderLayout.NORTH);
    panel.add(tabs, BorderLayout.CENTER);
  }

  private void addTab(String key, JComponent content) {
    content.setDropTarget(null); // So that the window gets what is dropped here.
    int index = tabs.getTabCount();
    tabs.addTab("", new JScrollPane(texts.named(key, content)));
    texts.follow(() -> tabs.setTitleAt(index, texts.say(key)));
  }

  JComponent component() {
    return panel;
  }

  Banner banner() {
    return banner;
  }

  void show(Session session) {
    Language language = texts.language();
    Optional<Report> verified = session.answer().map(Session.Answer::report);
    if (verified.isPresent()) {
      banner.show(Outline.banner(verified.get(), language), requests(verified.get()));
      summary.show(Outline.ofVerification(verified.get(), language));
    } else {
      String phase = Words.of(session.phase());
      banner.show(
          texts.say("state." + phase),
          session.fault().map(this::explain).orElseGet(() -> advice(session)));
      summary.show(
          session
              .inspection()
              .map(found -> Outline.ofInspection(found, language))
              .orElse(List.of()));
      tabs.setSelectedIndex(0);
    }
    report.setText(verified.map(found -> Scrutineer.toText(found, Words.of(language))).orElse(""));
    report.setCaretPosition(0);
    tabs.setEnabledAt(1, verified.isPresent());
  }

  private String advice(Session session) {
    boolean ready = session.phase() == Session.Phase.READY;
    return texts.say("advice." + Words.of(session.phase()))
        + session.inspection().filter(any -> ready).map(this::requests).orElse("");
  }

  /** A further line for each thing that would let more be verified. */
  private String requests(Report found) {
    return found.transcripts().stream()
        .flatMap(transcript -> transcript.needs().stream())
        .distinct()
        .sorted()
        .map(need -> "\n" + texts.say("need." + Words.of(need)))
        .collect(Collectors.joining());
  }

  private String explain(Throwable fault) {
    return fault instanceof OutOfMemoryError
        ? texts.say("fault.memory")
        : texts.say("fault.ours", PlainText.line(fault.toString()));
  }
}
