package org.scrutineer.internal.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Color;
import java.util.Locale;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.UIManager;
import org.scrutineer.internal.render.Outline;

/** The verdict, or why there is none. A verdict has a sign and a word as well as a colour. */
final class Banner {
  /** The ink and the wash are the record's. */
  private enum Tone {
    NONE(0x1b1f24, 0xffffff),
    VALID(0x14652f, 0xeaf6ed),
    INVALID(0xb01818, 0xfcecec),
    INCONCLUSIVE(0x815400, 0xfdf4dd),
    UNVERIFIABLE(0x5a3d8a, 0xf1edf8);

    private final int ink;
    private final int wash;

    Tone(int ink, int wash) {
      this.ink = ink;
      this.wash = wash;
    }
  }

  private static final int LONGEST_SUMMARY = 300;

  private final JPanel panel = new JPanel(new BorderLayout(0, UIScale.scale(4)));
  private final JLabel headline = new JLabel();
  private final JTextArea explanation = new JTextArea();

  Banner() {
    headline.setFont(Look.bold(1.8f));
    headline.setIconTextGap(UIScale.scale(Look.GAP));
    headline.setLabelFor(explanation);
    explanation.setFont(UIManager.getFont("Label.font"));
    explanation.setEditable(false);
    explanation.setLineWrap(true);
    explanation.setWrapStyleWord(true);
    explanation.setOpaque(false);
    explanation.setBorder(null);
    explanation.setDropTarget(null);
    panel.add(headline, BorderLayout.NORTH);
    panel.add(explanation, BorderLayout.CENTER);
  }

  JComponent component() {
    return panel;
  }

  String headline() {
    return headline.getText();
  }

  /** A screen reader then reads it out. */
  void focus() {
    explanation.requestFocusInWindow();
  }

  void show(String state, String advice) {
    show(Tone.NONE, state, advice);
    headline.setIcon(null);
  }

  void show(Outline.Banner verdict, String furtherLines) {
    Tone tone = Tone.valueOf(verdict.verdict().name());
    String summary = verdict.summary();
    show(
        tone,
        verdict.word().toUpperCase(Locale.ROOT),
        verdict.meaning()
            + "\n"
            + (summary.length() > LONGEST_SUMMARY
                ? summary.substring(0, LONGEST_SUMMARY) + "..."
                : summary)
            + furtherLines);
    headline.setIcon(new Sign(verdict.verdict(), new Color(tone.ink)));
  }

  private void show(Tone tone, String first, String rest) {
    int margin = UIScale.scale(12);
    panel.setBackground(new Color(tone.wash));
    panel.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createLineBorder(
                tone == Tone.NONE ? Color.LIGHT_GRAY : new Color(tone.ink), UIScale.scale(2)),
            BorderFactory.createEmptyBorder(margin, margin, margin, margin)));
    headline.setForeground(new Color(tone.ink));
    headline.setText(first);
    explanation.setText(rest);
    explanation.setCaretPosition(0);
  }
}
