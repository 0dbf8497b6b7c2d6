package org.scrutineer.internal.gui;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.TransferHandler;

/** Takes the files that are dropped on a component, or pasted into it. */
final class FileDrop extends TransferHandler {
  private static final long serialVersionUID = 1L;

  private final transient Consumer<List<Path>> receiver;

  FileDrop(Consumer<List<Path>> receiver) {
    this.receiver = receiver;
  }

  @Override
  public boolean canImport(TransferSupport transfer) {
    if (transfer.isDrop()) {
      // After a move, the source would delete the files.
      if ((transfer.getSourceDropActions() & COPY) == 0) {
        return false;
      }
      transfer.setDropAction(COPY);
    }
    return transfer.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
  }

  @Override
  public boolean importData(TransferSupport transfer) {
    if (!canImport(transfer)) {
      return false;
    }
    try {
      List<?> files =
          (List<?>) transfer.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
      receiver.accept(files.stream().map(file -> ((File) file).toPath()).toList());
      return true;
    } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
      return false;
    }
  }
}
