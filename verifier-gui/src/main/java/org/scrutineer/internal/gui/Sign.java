package org.scrutineer.internal.gui;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import org.scrutineer.report.Verdict;

/** A verdict's sign in a disc. It is drawn, since not every font has a tick. */
final class Sign extends FlatAbstractIcon {
  private static final int SIZE = 28;

  private final Verdict verdict;

  Sign(Verdict verdict, Color ink) {
    super(SIZE, SIZE, ink);
    this.verdict = verdict;
  }

  @Override
  protected void paintIcon(Component component, Graphics2D pen) {
    pen.fillOval(0, 0, SIZE, SIZE);
    pen.setColor(Color.WHITE);
    pen.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    switch (verdict) {
      case VALID -> pen.drawPolyline(new int[] {7, 12, 21}, new int[] {15, 20, 9}, 3);
      case INVALID -> {
        pen.drawLine(9, 9, 19, 19);
        pen.drawLine(19, 9, 9, 19);
      }
      case INCONCLUSIVE -> {
        pen.drawArc(10, 6, 8, 8, -90, 260);
        pen.drawLine(14, 14, 14, 16);
        pen.fillOval(12, 20, 4, 4);
      }
      case UNVERIFIABLE -> {
        pen.drawLine(14, 6, 14, 16);
        pen.fillOval(12, 20, 4, 4);
      }
    }
  }
}
