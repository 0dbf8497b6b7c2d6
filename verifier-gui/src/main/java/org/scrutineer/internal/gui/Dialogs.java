package org.scrutineer.internal.gui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.internal.render.Words;

/** The file choosers and the messages. */
final class Dialogs {
  /** Swing's own texts, which it has in only some of our languages. */
  private static final Map<String, List<String>> SWING_TEXTS =
      Map.of(
          "cancel", List.of("FileChooser.cancelButtonText", "OptionPane.cancelButtonText"),
          "chooser.open",
              List.of("FileChooser.openButtonText", "FileChooser.directoryOpenButtonText"),
          "chooser.save", List.of("FileChooser.saveButtonText"),
          "chooser.folder", List.of("FileChooser.lookInLabelText", "FileChooser.saveInLabelText"),
          "chooser.name",
              List.of("FileChooser.fileNameLabelText", "FileChooser.folderNameLabelText"),
          "chooser.type", List.of("FileChooser.filesOfTypeLabelText"),
          "chooser.all", List.of("FileChooser.acceptAllFileFilterText"),
          "chooser.up",
              List.of("FileChooser.upFolderToolTipText", "FileChooser.upFolderAccessibleName"));

  private final JFrame owner;
  private final Texts texts;
  private @Nullable File lastFolder;

  Dialogs(JFrame owner, Texts texts) {
    this.owner = owner;
    this.texts = texts;
    texts.follow(
        () -> {
          JComponent.setDefaultLocale(texts.language().locale());
          SWING_TEXTS.forEach(
              (key, uses) -> uses.forEach(use -> UIManager.put(use, texts.say(key))));
        });
  }

  List<Path> choose(PathList.Use use) {
    var chooser = new JFileChooser(lastFolder);
    chooser.setDialogTitle(texts.say("choose." + Words.of(use)));
    chooser.setMultiSelectionEnabled(true);
    chooser.setFileSelectionMode(
        use == PathList.Use.PUBLISHED
            ? JFileChooser.FILES_ONLY
            : JFileChooser.FILES_AND_DIRECTORIES);
    if (chooser.showOpenDialog(owner) != JFileChooser.APPROVE_OPTION) {
      return List.of();
    }
    lastFolder = chooser.getCurrentDirectory();
    return pathsOf(Stream.of(chooser.getSelectedFiles()).map(File::getPath).toList());
  }

  /** Asks before it names a file that exists. */
  Optional<Path> placeForRecord() {
    var chooser = new JFileChooser();
    chooser.setDialogTitle(texts.say("save.title"));
    chooser.setSelectedFile(new File(texts.say("save.name") + ".html"));
    if (chooser.showSaveDialog(owner) != JFileChooser.APPROVE_OPTION) {
      return Optional.empty();
    }
    String name = chooser.getSelectedFile().getPath();
    return pathsOf(List.of(name.toLowerCase(Locale.ROOT).endsWith(".html") ? name : name + ".html"))
        .stream()
        .findFirst()
        .filter(file -> !Files.exists(file) || mayReplace(file));
  }

  private List<Path> pathsOf(List<String> names) {
    try {
      return names.stream().map(Path::of).toList();
    } catch (InvalidPathException e) {
      complain(texts.say("name.bad", e.getInput()));
      return List.of();
    }
  }

  private boolean mayReplace(Path file) {
    Object[] answers = {texts.say("replace"), texts.say("cancel")};
    return JOptionPane.showOptionDialog(
            owner,
            PlainText.line(texts.say("replace.question", file.toString())),
            texts.say("save.title"),
            JOptionPane.DEFAULT_OPTION,
            JOptionPane.WARNING_MESSAGE,
            null,
            answers,
            answers[1])
        == 0;
  }

  void complain(String problem) {
    JOptionPane.showMessageDialog(
        owner, PlainText.line(problem), "Scrutineer", JOptionPane.ERROR_MESSAGE);
  }
}
