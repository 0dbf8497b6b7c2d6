package org.scrutineer.testvectors.swisspost;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.scrutineer.internal.format.swisspost.Spelling;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Changes to a written transcript, for the faults that need no new proof. */
final class Edits {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Edits() {}

  /** Writes a transcript, then changes the value at a JSON pointer in each file that matches. */
  static Case.Writer edit(
      Case.Writer base, String files, String pointer, UnaryOperator<JsonNode> change) {
    return (folder, bench) -> {
      base.write(folder, bench);
      for (Path file : find(folder, files)) {
        JsonNode top = MAPPER.readTree(file.toFile());
        int cut = pointer.lastIndexOf('/');
        JsonNode parent = top.requiredAt(pointer.substring(0, cut));
        JsonNode changed = change.apply(top.at(pointer));
        if (parent instanceof ArrayNode list) {
          list.set(Integer.parseInt(pointer.substring(cut + 1)), changed);
        } else {
          ((ObjectNode) parent).set(pointer.substring(cut + 1), changed);
        }
        MAPPER.writeValue(file.toFile(), top);
      }
    };
  }

  /** Writes a transcript, then replaces the first match of a pattern in each file that matches. */
  static Case.Writer replace(Case.Writer base, String files, String pattern, String replacement) {
    return then(
        base,
        folder -> {
          for (Path file : find(folder, files)) {
            Files.writeString(file, Files.readString(file).replaceFirst(pattern, replacement));
          }
        });
  }

  /** A further step on a transcript's folder. */
  @FunctionalInterface
  interface Step {
    void take(Path folder) throws IOException;
  }

  static Case.Writer then(Case.Writer base, Step step) {
    return (folder, bench) -> {
      base.write(folder, bench);
      step.take(folder);
    };
  }

  /** Moves both halves into one archive, which takes a third of the room. */
  static Case.Writer packed(Case.Writer base) {
    return then(
        base,
        folder -> {
          List<Path> entries;
          try (Stream<Path> all = Files.walk(folder)) {
            entries =
                all.filter(
                        entry ->
                            entry.startsWith(folder.resolve("context"))
                                || entry.startsWith(folder.resolve("tally")))
                    .sorted(
                        Comparator.comparing(
                            entry -> nameIn(folder, entry), Comparator.reverseOrder()))
                    .toList();
          }
          try (var tar =
              new TarArchiveOutputStream(
                  new XZOutputStream(
                      Files.newOutputStream(folder.resolve("election.tar.xz")),
                      new LZMA2Options(1)))) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Path entry : entries) {
              if (Files.isRegularFile(entry)) {
                var header = new TarArchiveEntry(nameIn(folder, entry));
                header.setSize(Files.size(entry));
                header.setModTime(0);
                tar.putArchiveEntry(header);
                Files.copy(entry, tar);
                tar.closeArchiveEntry();
              }
              Files.delete(entry);
            }
          }
        });
  }

  private static String nameIn(Path folder, Path entry) {
    return folder.relativize(entry).toString().replace('\\', '/');
  }

  /** The first two files that match take each other's place. */
  static Case.Writer exchange(Case.Writer base, String files) {
    return then(
        base,
        folder -> {
          List<Path> two = find(folder, files);
          byte[] first = Files.readAllBytes(two.get(0));
          Files.write(two.get(0), Files.readAllBytes(two.get(1)));
          Files.write(two.get(1), first);
        });
  }

  static Case.Writer delete(Case.Writer base, String files) {
    return (folder, bench) -> {
      base.write(folder, bench);
      for (Path file : find(folder, files)) {
        Files.delete(file);
      }
    };
  }

  /** Takes the boxes out of a tally. A file stays in their place, as git keeps no empty folder. */
  static Case.Writer withoutBoxes(Case.Writer base) {
    return (folder, bench) -> {
      base.write(folder, bench);
      try (Stream<Path> all = Files.walk(folder.resolve("tally/ballotBoxes"))) {
        for (Path entry : all.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(entry);
        }
      }
      Files.writeString(folder.resolve("tally/manifest.json"), "{}");
    };
  }

  /** Proves a transcript once, with coins of its own, however many cases start from it. */
  static Case.Writer shared(String seed, Case.Writer base) {
    Map<Path, byte[]> files = new TreeMap<>();
    return (folder, unused) -> {
      synchronized (files) {
        if (files.isEmpty()) {
          try (var bench = new Workbench(seed)) {
            base.write(folder, bench);
          }
          for (Path file : find(folder, ".*")) {
            files.put(folder.relativize(file), Files.readAllBytes(file));
          }
        }
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
          Files.createDirectories(folder.resolve(file.getKey()).getParent());
          Files.write(folder.resolve(file.getKey()), file.getValue());
        }
      }
    };
  }

  static UnaryOperator<JsonNode> to(Object value) {
    return old -> MAPPER.valueToTree(value);
  }

  static UnaryOperator<JsonNode> number(UnaryOperator<BigInteger> change) {
    return old -> {
      var number = new BigInteger(1, Base64.getDecoder().decode(old.asText()));
      return TextNode.valueOf(Output.spell(change.apply(number), Spelling.BASE64));
    };
  }

  static JsonNode dropLast(JsonNode list) {
    ((ArrayNode) list).remove(list.size() - 1);
    return list;
  }

  static JsonNode repeatLast(JsonNode list) {
    return ((ArrayNode) list).add(list.get(list.size() - 1));
  }

  static JsonNode swapFirstTwo(JsonNode list) {
    return ((ArrayNode) list).insert(1, ((ArrayNode) list).remove(0));
  }

  static List<Path> find(Path folder, String names) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> file.getFileName().toString().matches(names + "(\\.json|\\.xml)?"))
          .sorted()
          .toList();
    }
  }
}
