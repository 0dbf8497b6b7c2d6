package org.scrutineer.internal.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/**
 * A file that an authority published, or one line of its list of digests.
 *
 * @param name the name of what the user gave
 * @param contents absent if only the digest is known
 * @param listedAs the name that a list gives the file, or ""
 */
public record PublishedFile(
    String name, String sha256, Optional<InputFile> contents, String listedAs) {
  private static final Pattern LISTS = Names.pattern(".*sha256(sums?)?(\\.txt)?");

  /** As sha256sum writes it, as BSD's tools do, and the digest alone. */
  private static final Pattern LINE =
      Pattern.compile("\\\\?(?:SHA2?-?256 ?\\((.*)\\) ?= ?)?(\\p{XDigit}{64})(?:\\h+\\*?(.*))?");

  /** It is read apart from the transcript's folder, whose fingerprint must not depend on it. */
  public static InputFile open(Path path) {
    InputFile file = Folder.onDisk(path).companion(path);
    if (!file.exists()) {
      throw new Unverifiable("there is no file " + path + " to compare with");
    }
    return file;
  }

  static List<PublishedFile> in(Path path) {
    InputFile file = open(path);
    if (!LISTS.matcher(file.name()).matches()) {
      return List.of(new PublishedFile(file.name(), file.digestUnread(), Optional.of(file), ""));
    }
    List<PublishedFile> listed = new ArrayList<>();
    List<String> lines = file.text().lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher line = LINE.matcher(lines.get(i));
      if (line.matches()) {
        String name =
            Objects.requireNonNullElse(
                line.group(1), Objects.requireNonNullElse(line.group(3), ""));
        listed.add(
            new PublishedFile(
                file.name(),
                line.group(2).toLowerCase(Locale.ROOT),
                Optional.empty(),
                ownName(name)));
      } else if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
        throw new Unverifiable(
            path + ", line " + (i + 1) + ": expected a SHA-256 in hex and a name, in UTF-8");
      }
    }
    if (listed.isEmpty()) {
      throw new Unverifiable(path + " lists no digest");
    }
    return listed;
  }

  static String ownName(String path) {
    return Names.fold(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
  }

  @Override
  public String toString() {
    return listedAs.isEmpty() ? name : Quote.of(listedAs) + " in " + name;
  }
}
