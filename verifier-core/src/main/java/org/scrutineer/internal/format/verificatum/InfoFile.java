package org.scrutineer.internal.format.verificatum;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.namespace.QName;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Look;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Xml;

/** Finds the protocol info file of a folder. */
final class InfoFile {
  static final String USUAL_NAME = "protInfo.xml";

  /** Verificatum's drafts of the file have its root too. */
  private static final Pattern NO_DRAFT =
      Names.pattern("(?!(protInfo[0-9]+|localProtInfo|stub)\\b).*\\.xml");

  private InfoFile() {}

  /** The files that could be it, the shortest name first. */
  static List<InputFile> in(Folder folder) {
    if (folder.has(USUAL_NAME)) {
      return List.of(folder.unlogged().file(USUAL_NAME));
    } else if (isIvxvMix(folder)) {
      return List.of();
    }
    return folder.unlogged().files(NO_DRAFT).stream()
        .filter(file -> Xml.rootOf(file).map(QName::getLocalPart).equals(Optional.of("protocol")))
        .sorted(Comparator.comparing(file -> file.name().length()))
        .toList();
  }

  /** That format verifies its own mix, and ties it to the ballot box. */
  static boolean isIvxvMix(Folder folder) {
    return folder.has("prot.xml") && folder.hasFolder("mixnet");
  }

  /** Whether a file is the protocol info of this top again. */
  static boolean isCopyOf(Folder top, InputFile file) {
    return contentOf(file).equals(top.once(InfoFile.class, folder -> contentOf(in(folder).get(0))));
  }

  /** Equal for two copies, also if an editor has changed the ends of their lines. */
  private static String contentOf(InputFile file) {
    return Look.at(file::text)
        .map(
            text ->
                HashFunction.SHA_256.hex(
                    text.lines().map(String::strip).collect(Collectors.joining("\n"))))
        .orElse("unreadable " + file.name());
  }
}
