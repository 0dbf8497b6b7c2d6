package org.scrutineer.internal.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** A panel whose rows lie one below the other, at its full width. */
final class Column {
  private final JPanel panel = new JPanel(new GridBagLayout());

  JPanel panel() {
    return panel;
  }

  void add(Component row) {
    panel.add(row, place(0, GridBagConstraints.REMAINDER, 1, 4));
  }

  void add(JLabel label, Component control) {
    GridBagConstraints left = place(0, 1, 0, 2);
    left.insets.right = UIScale.scale(Look.GAP);
    panel.add(label, left);
    panel.add(control, place(1, GridBagConstraints.REMAINDER, 1, 2));
  }

  void addHeading(JLabel heading) {
    heading.setFont(Look.bold(1.15f));
    panel.add(
        heading,
        place(0, GridBagConstraints.REMAINDER, 1, panel.getComponentCount() == 0 ? 0 : 12));
  }

  private static GridBagConstraints place(int column, int width, double weight, int above) {
    var place = new GridBagConstraints();
    place.gridx = column;
    place.gridwidth = width;
    place.weightx = weight;
    place.fill = GridBagConstraints.HORIZONTAL;
    place.insets = new Insets(UIScale.scale(above), 0, 0, 0);
    return place;
  }
}
