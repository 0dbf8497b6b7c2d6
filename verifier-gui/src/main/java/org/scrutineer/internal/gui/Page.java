package org.scrutineer.internal.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Insets;
import java.util.Arrays;
import java.util.List;
import javax.swing.JTextPane;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.LabelView;
import javax.swing.text.MutableAttributeSet;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import javax.swing.text.StyledEditorKit;
import javax.swing.text.TabSet;
import javax.swing.text.TabStop;
import javax.swing.text.ViewFactory;
import org.scrutineer.internal.render.Outline;

/**
 * The lines of an outline as text that can be read, scrolled and copied. Nothing in it is markup.
 */
final class Page {
  private static final int INDENT = 18;
  private static final int FIGURES = 80;

  private final JTextPane pane = new JTextPane();

  Page() {
    pane.setEditorKit(new BreakingKit());
    pane.setEditable(false);
    pane.setBackground(Color.WHITE);
    pane.setMargin(new Insets(2, 12, 12, 12));
  }

  JTextPane component() {
    return pane;
  }

  void show(List<Outline.Line> lines) {
    var document = new DefaultStyledDocument();
    try {
      for (Outline.Line line : lines) {
        int start = document.getLength();
        document.insertString(start, textOf(line) + "\n", null);
        document.setParagraphAttributes(start, 1, styleOf(line.kind()), true);
      }
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
    pane.setDocument(document);
    pane.setCaretPosition(0);
  }

  private static String textOf(Outline.Line line) {
    return switch (line.kind()) {
      case ITEM -> "•\t" + line.text();
      case TASK -> "□\t" + line.text();
      case VOTES -> "\t" + line.figure() + "\t" + line.text();
      case TITLE, HEADING, SUBHEADING, TEXT -> line.text();
    };
  }

  private AttributeSet styleOf(Outline.Kind kind) {
    var style = new SimpleAttributeSet();
    StyleConstants.setSpaceAbove(style, UIScale.scale(2));
    StyleConstants.setFontFamily(style, pane.getFont().getFamily());
    StyleConstants.setFontSize(style, pane.getFont().getSize());
    switch (kind) {
      case TITLE -> head(style, 1.4f, 10);
      case HEADING -> head(style, 1.15f, 12);
      case SUBHEADING -> head(style, 1f, 6);
      case ITEM, TASK -> hang(style, INDENT);
      case VOTES ->
          hang(
              style,
              FIGURES + INDENT,
              new TabStop(-UIScale.scale(INDENT), TabStop.ALIGN_RIGHT, TabStop.LEAD_NONE));
      case TEXT -> {}
    }
    return style;
  }

  private void head(MutableAttributeSet style, float scale, int above) {
    StyleConstants.setBold(style, true);
    StyleConstants.setFontSize(style, Math.round(pane.getFont().getSize() * scale));
    StyleConstants.setSpaceAbove(style, UIScale.scale(above));
  }

  /** Tab stops count from the indent. */
  private static void hang(MutableAttributeSet style, int indent, TabStop... earlier) {
    TabStop[] stops = Arrays.copyOf(earlier, earlier.length + 1);
    stops[earlier.length] = new TabStop(0);
    StyleConstants.setLeftIndent(style, UIScale.scale(indent));
    StyleConstants.setFirstLineIndent(style, -UIScale.scale(indent));
    StyleConstants.setTabSet(style, new TabSet(stops));
  }

  /** Swing would make the page as wide as its longest word, which may be a digest. */
  private static final class BreakingKit extends StyledEditorKit {
    private static final long serialVersionUID = 1L;

    @Override
    public ViewFactory getViewFactory() {
      ViewFactory usual = super.getViewFactory();
      return element ->
          !element.isLeaf()
              ? usual.create(element)
              : new LabelView(element) {
                @Override
                public float getMinimumSpan(int axis) {
                  return axis == X_AXIS ? 0 : super.getMinimumSpan(axis);
                }
              };
    }
  }
}
