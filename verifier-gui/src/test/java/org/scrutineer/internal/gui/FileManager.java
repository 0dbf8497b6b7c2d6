package org.scrutineer.internal.gui;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JWindow;
import javax.swing.TransferHandler;

/** A small window in the screen's corner, from which one file can be dragged. */
final class FileManager extends TransferHandler implements Transferable {
  private static final long serialVersionUID = 1L;

  /** The action that the target chose. */
  final transient CompletableFuture<Integer> done = new CompletableFuture<>();

  private final File file;

  FileManager(Path file) {
    this.file = file.toFile();
  }

  JWindow show() {
    var icon = new JLabel("file");
    icon.setTransferHandler(this);
    icon.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            exportAsDrag(icon, event, MOVE);
          }
        });
    var window = new JWindow();
    window.add(icon);
    window.setBounds(0, 0, 40, 40);
    window.setVisible(true);
    return window;
  }

  @Override
  public int getSourceActions(JComponent source) {
    return COPY_OR_MOVE;
  }

  @Override
  protected Transferable createTransferable(JComponent source) {
    return this;
  }

  @Override
  protected void exportDone(JComponent source, Transferable data, int action) {
    done.complete(action);
  }

  @Override
  public DataFlavor[] getTransferDataFlavors() {
    return new DataFlavor[] {DataFlavor.javaFileListFlavor};
  }

  @Override
  public boolean isDataFlavorSupported(DataFlavor flavor) {
    return flavor.isFlavorJavaFileListType();
  }

  @Override
  public Object getTransferData(DataFlavor flavor) {
    return List.of(file);
  }
}
