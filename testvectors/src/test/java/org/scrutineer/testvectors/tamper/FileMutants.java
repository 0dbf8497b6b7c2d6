package org.scrutineer.testvectors.tamper;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.scrutineer.testvectors.BeleniosArchive;

/** Every alteration of a transcript's files, whole and value by value. */
final class FileMutants {
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(StreamReadConstraints.builder().maxNumberLength(5000).build())
              .build());
  private static final Pattern XML_FIELD = Pattern.compile("<(\\w+)>([^<]*)</\\1>");
  private static final int BYTE_PLACES = 16;

  private FileMutants() {}

  static List<Mutant> of(SortedMap<String, byte[]> files) throws IOException {
    List<Mutant> mutants = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      String name = file.getKey();
      byte[] bytes = file.getValue();
      mutants.add(Mutant.of("drop", name, "", () -> null));
      mutants.add(Mutant.of("cut", name, "", () -> Arrays.copyOf(bytes, bytes.length / 2)));
      mutants.add(
          Mutant.of(
              "repeat",
              name,
              "",
              () -> ByteBuffer.allocate(2 * bytes.length).put(bytes).put(bytes).array()));
      SortedMap<String, byte[]> earlier = files.headMap(name);
      if (!earlier.isEmpty() && !Arrays.equals(bytes, files.get(earlier.lastKey()))) {
        String other = earlier.lastKey();
        mutants.add(
            new Mutant(
                "swap " + name + " " + other, () -> Map.of(name, files.get(other), other, bytes)));
      }
      mutants.addAll(within(name, bytes));
    }
    return mutants;
  }

  private static List<Mutant> within(String name, byte[] bytes) throws IOException {
    String text = new String(bytes, UTF_8);
    if (name.endsWith(".bt")) {
      return TreeMutants.of(
          name, readTree(ByteBuffer.wrap(bytes)), tree -> HexFormat.of().parseHex(writeTree(tree)));
    } else if (name.endsWith(".bel")) {
      return ofMembers(name, BeleniosArchive.of(bytes));
    } else if (name.endsWith(".xml")) {
      return XML_FIELD
          .matcher(text)
          .results()
          .flatMap(field -> ofField(name, text, field).stream())
          .toList();
    } else if (name.endsWith(".jsonl")) {
      JsonNode lines = JSON.readTree(text.lines().collect(Collectors.joining(",", "[", "]")));
      return TreeMutants.of(
          name,
          lines,
          tree ->
              tree.valueStream()
                  .map(line -> line + "\n")
                  .collect(Collectors.joining())
                  .getBytes(UTF_8));
    } else if (text.matches("(?s)\\s*[\\[{]\\s*[\"\\[\\]{].*")) {
      return TreeMutants.of(name, JSON.readTree(bytes), tree -> tree.toString().getBytes(UTF_8));
    }
    List<Mutant> mutants = new ArrayList<>();
    for (int at = 0; at < bytes.length; at += bytes.length / BYTE_PLACES + 1) {
      byte[] flipped = bytes.clone();
      flipped[at] ^= 1;
      mutants.add(Mutant.of("change", name, "@" + at, () -> flipped));
    }
    return mutants;
  }

  /** A label names the member by its number. */
  private static List<Mutant> ofMembers(String name, BeleniosArchive archive) throws IOException {
    List<Mutant> mutants = new ArrayList<>();
    for (int i = 0; i < archive.names().size(); i++) {
      int member = i;
      for (Mutant inner : within("#" + i, archive.contents().get(i))) {
        mutants.add(
            new Mutant(
                inner.label(),
                () -> Map.of(name, archive.with(member, inner.files().get().get("#" + member)))));
      }
    }
    return mutants;
  }

  private static List<Mutant> ofField(String name, String text, MatchResult field) {
    String tag = "<" + field.group(1) + ">";
    return Map.of(
            "drop", "",
            "repeat", field.group() + field.group(),
            "change", tag + TreeMutants.changed(field.group(2)) + "</" + field.group(1) + ">")
        .entrySet()
        .stream()
        .sorted(Map.Entry.comparingByKey())
        .map(
            edit ->
                Mutant.of(
                    edit.getKey(),
                    name,
                    tag,
                    () ->
                        (text.substring(0, field.start())
                                + edit.getValue()
                                + text.substring(field.end()))
                            .getBytes(UTF_8)))
        .toList();
  }

  /** A node as an array, and a leaf as a hex string. */
  private static JsonNode readTree(ByteBuffer bytes) {
    boolean leaf = bytes.get() == 1;
    int count = bytes.getInt();
    if (leaf) {
      byte[] data = new byte[count];
      bytes.get(data);
      return JSON.getNodeFactory().textNode(HexFormat.of().formatHex(data));
    }
    ArrayNode node = JSON.createArrayNode();
    while (node.size() < count) {
      node.add(readTree(bytes));
    }
    return node;
  }

  private static String writeTree(JsonNode tree) {
    return tree.isArray()
        ? "00"
            + HexFormat.of().toHexDigits(tree.size())
            + tree.valueStream().map(FileMutants::writeTree).collect(Collectors.joining())
        : "01" + HexFormat.of().toHexDigits(tree.asText().length() / 2) + tree.asText();
  }
}
