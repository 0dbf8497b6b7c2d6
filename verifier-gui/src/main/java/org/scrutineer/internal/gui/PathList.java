package org.scrutineer.internal.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.internal.render.Words;

/** Files that the user drops or chooses. Until there is one, a hint stands in their place. */
final class PathList {
  enum Use {
    ELECTION,
    PUBLISHED,
    CERTIFICATES
  }

  private final Use use;
  private final Texts texts;
  private final Dialogs dialogs;
  private final Runnable onChange;
  private final DefaultListModel<Path> paths = new DefaultListModel<>();
  private final JList<Path> list = new JList<>(paths);
  private final JLabel hint;
  private final JScrollPane area = new JScrollPane();
  private final JButton choose;
  private final JButton clear;
  private final JPanel panel = new JPanel(new BorderLayout(UIScale.scale(Look.GAP), 0));

  PathList(Use use, Texts texts, Dialogs dialogs, Runnable onChange) {
    this.use = use;
    this.texts = texts;
    this.dialogs = dialogs;
    this.onChange = onChange;
    String of = Words.of(use);
    hint = texts.label("drop." + of, area);
    hint.setHorizontalAlignment(SwingConstants.CENTER);
    choose = texts.named("choose." + of, texts.button("choose", () -> add(dialogs.choose(use))));
    clear = texts.named("clear." + of, texts.button("clear", this::clearByUser));
    texts.named("list." + of, list).setCellRenderer(new NameAndFolder());
    list.setTransferHandler(dropHandler());
    layOut();
    refresh();
  }

  private void layOut() {
    var buttons = new JPanel(new GridLayout(2, 1, 0, UIScale.scale(2)));
    buttons.add(choose);
    buttons.add(clear);
    area.setPreferredSize(new Dimension(0, 0));
    area.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    area.getViewport().setBackground(list.getBackground());
    panel.add(area, BorderLayout.CENTER);
    panel.add(buttons, BorderLayout.EAST);
    panel.setTransferHandler(dropHandler());
  }

  JComponent component() {
    return panel;
  }

  JButton chooseButton() {
    return choose;
  }

  List<Path> paths() {
    return Collections.list(paths.elements());
  }

  void add(List<Path> more) {
    boolean takesOne = use == Use.CERTIFICATES;
    if (takesOne && more.size() > 1) {
      // Later, or the program that the files came from would wait for the answer.
      SwingUtilities.invokeLater(() -> dialogs.complain(texts.say("certificates.one")));
    } else if (!more.isEmpty()) {
      List<Path> all =
          Stream.concat(
                  takesOne ? Stream.empty() : paths().stream(),
                  more.stream().map(Path::toAbsolutePath))
              .distinct()
              .toList();
      paths.clear();
      paths.addAll(all);
      refresh();
      onChange.run();
    }
  }

  /** Tells nobody. */
  void reset() {
    paths.clear();
    refresh();
  }

  private void clearByUser() {
    choose.requestFocusInWindow();
    reset();
    onChange.run();
  }

  private void refresh() {
    area.setViewportView(paths.isEmpty() ? hint : list);
    clear.setEnabled(!paths.isEmpty());
  }

  TransferHandler dropHandler() {
    return new FileDrop(this::add);
  }

  /** The name comes first, as a long path would hide it. */
  private static final class NameAndFolder extends DefaultListCellRenderer {
    private static final long serialVersionUID = 1L;

    @Override
    public Component getListCellRendererComponent(
        JList<?> list, Object value, int index, boolean selected, boolean focused) {
      Path path = (Path) value;
      String text =
          PlainText.of(
              path.getParent() == null
                  ? path.toString()
                  : path.getFileName() + "   (" + path.getParent() + ")");
      return super.getListCellRendererComponent(list, text, index, selected, focused);
    }
  }
}
