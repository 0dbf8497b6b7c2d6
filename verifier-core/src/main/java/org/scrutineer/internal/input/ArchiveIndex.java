package org.scrutineer.internal.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the folders of an archive from its entries, and refuses one whose names could be unpacked
 * in two ways. A message gives an entry's number, because its name may be a voter's identity.
 */
final class ArchiveIndex {
  /** What the zip format prescribes for a name that is not flagged as UTF-8. */
  private static final Charset LEGACY_NAMES = Charset.forName("IBM437");

  private static final Pattern DROPPED_BY_WINDOWS = Pattern.compile("(?<![. ])[. ]++$");
  private static final Pattern DRIVE = Pattern.compile("[A-Za-z]:/");

  /** A folder that is being filled, a finished node, or a place that is only reserved. */
  private static final class Slot {
    private final String name;
    private final Map<String, Slot> children = new HashMap<>();
    private boolean isFolder = true;
    private boolean onlyReserved = true;
    private @Nullable Node leaf;

    Slot(String name) {
      this.name = name;
    }
  }

  final Allowance allowance;
  private final Slot top = new Slot("");
  private int entries;

  ArchiveIndex(Allowance allowance) {
    this.allowance = allowance;
  }

  /** Many tools write UTF-8 and do not say so. Other text is hardly ever valid as UTF-8. */
  static String decode(byte[] name) {
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(name)).toString();
    } catch (CharacterCodingException e) {
      return new String(name, LEGACY_NAMES);
    }
  }

  /** Begins the next entry, and returns the parts of its name. */
  List<String> next(byte[] name) throws IOException {
    if (++entries > Limits.ENTRIES) {
      throw new IOException("the number of entries is past the limit of " + Limits.ENTRIES);
    }
    return partsOf(name);
  }

  List<String> partsOf(byte[] written) throws IOException {
    if (written.length > Limits.ENTRY_NAME_BYTES) {
      throw fault("has a name past the limit of " + Limits.ENTRY_NAME_BYTES + " bytes");
    }
    // Some Windows tools write backslashes, which unpackers take for slashes.
    String name = decode(written).replace('\\', '/');
    List<String> parts =
        Stream.of(name.split("/", -1)).filter(p -> !p.isEmpty() && !p.equals(".")).toList();
    // Dropbox gives the top folder an entry, "/".
    boolean absolute =
        (name.startsWith("/") && !parts.isEmpty()) || DRIVE.matcher(name).lookingAt();
    if (absolute || parts.contains("..")) {
      throw fault("points outside the archive");
    } else if (name.indexOf(0) >= 0) {
      throw fault("has a name that unpackers cut at its zero byte");
    }
    return parts;
  }

  void addFolder(List<String> parts) throws IOException {
    claim(parts, true, false);
  }

  void addFile(List<String> parts, long size, FixedNode.Source source) throws IOException {
    Slot slot = claim(parts, false, false);
    slot.leaf = FixedNode.file(slot.name, new FixedNode.Data(size, source, allowance));
  }

  /** A link or a device. */
  void addOther(List<String> parts, Node.Kind kind) throws IOException {
    Slot slot = claim(parts, false, false);
    slot.leaf = FixedNode.other(slot.name, kind);
  }

  /** No other entry may take the place that a second name gives this one. */
  void reserve(List<String> secondName, List<String> parts) throws IOException {
    if (!folded(secondName).equals(folded(parts))) {
      claim(secondName, false, true);
    }
  }

  private Slot claim(List<String> parts, boolean isFolder, boolean onlyReserved)
      throws IOException {
    if (parts.isEmpty() && !isFolder) {
      throw fault("has no name");
    }
    Slot slot = top;
    for (int i = 0; i < parts.size(); i++) {
      if (i > Limits.FOLDER_DEPTH) {
        return new Slot(""); // It lies in a folder that is not entered.
      }
      String part = parts.get(i);
      boolean isLeaf = i == parts.size() - 1 && !isFolder;
      Slot child = slot.children.get(folded(part));
      if (child == null) {
        allowance.list(part);
        child = new Slot(part);
        child.isFolder = !isLeaf;
        slot.children.put(folded(part), child);
      } else if (isLeaf || !child.isFolder || !(onlyReserved || child.name.equals(part))) {
        throw fault("has a name that occurs twice, or differs from another only in case");
      }
      child.onlyReserved &= onlyReserved;
      slot = child;
    }
    return slot;
  }

  private static List<String> folded(List<String> parts) {
    return parts.stream().map(ArchiveIndex::folded).toList();
  }

  /** Equal for two names that Windows or macOS takes for one. */
  private static String folded(String part) {
    return DROPPED_BY_WINDOWS.matcher(Names.fold(part)).replaceAll("");
  }

  IOException fault(String what) {
    return new IOException("entry " + entries + " " + what);
  }

  Node top() {
    return nodeOf(top, 0);
  }

  private static Node nodeOf(Slot slot, int depth) {
    if (slot.leaf != null) {
      return slot.leaf;
    } else if (depth > Limits.FOLDER_DEPTH) {
      return FixedNode.other(slot.name, Node.Kind.BARRED);
    }
    Stream<Slot> children = slot.children.values().stream().filter(child -> !child.onlyReserved);
    return FixedNode.folder(slot.name, Listing.of(children.map(c -> nodeOf(c, depth + 1))));
  }
}
