package org.scrutineer.testvectors.mutation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.FileTrees;
import org.scrutineer.testvectors.Provers;
import picocli.CommandLine;

/**
 * Edits of a transcript, one to a line. A FILE is the one whose path ends so, and {@code «N×TEXT»}
 * stands for N times the text, in which № counts from 0.
 *
 * <pre>
 * set FILE POINTER JSON      drop FILE POINTER        repeat FILE POINTER
 * take FILE POINTER FROM     swap FILE POINTER OTHER
 * text FILE REGEX => NEW     hex FILE REGEX => NEW    (the first match)
 * bytes FILE POINTER REGEX => NEW                     (in the hex of a base64 string)
 * delete FILE                move FILE PATH           copy FILE PATH
 * link PATH TARGET           point FILE N             (g for the Nth point of P-256 in a byte tree)
 * write PATH TEXT            import PATH SOURCE       (from the folder testvectors)
 * prove FORMAT OPTION...                              (a prover writes it all anew)
 * </pre>
 */
final class Edits {
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(StreamReadConstraints.builder().maxNumberLength(9000).build())
              .build());
  private static final String POINT = "00000000020100000021.{66}0100000021.{66}";
  private static final String GENERATOR =
      "00000000020100000021006b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"
          + "0100000021004fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5";
  private static final Pattern RUN = Pattern.compile("«(\\d+)×([^»]*)»");

  private Edits() {}

  static void apply(Path top, String line) throws IOException {
    String[] words = spelledOut(line).split(" ", 3);
    String name = words[1];
    String rest = words.length > 2 ? words[2] : "";
    switch (words[0]) {
      case "write" -> Files.writeString(place(top, name), rest.translateEscapes(), ISO_8859_1);
      case "prove" -> {
        FileTrees.delete(top);
        List<String> arguments = new ArrayList<>(List.of(name, top.toString()));
        arguments.addAll(List.of(rest.split(" ", -1)));
        assertThat(new CommandLine(Provers.class).execute(arguments.toArray(String[]::new)))
            .isZero();
      }
      case "point" ->
          apply(
              top,
              "hex "
                  + name
                  + " ^((?:.*?"
                  + POINT
                  + "){"
                  + rest
                  + "}.*?)"
                  + POINT
                  + " => $1"
                  + GENERATOR);
      case "link" -> Files.createSymbolicLink(place(top, name), Path.of(rest));
      case "import" ->
          FileTrees.copy(Cli.ROOT.resolve("testvectors").resolve(rest), place(top, name));
      case "copy" -> FileTrees.copy(find(top, name), place(top, rest));
      case "move" ->
          Files.move(find(top, name), place(top, rest), StandardCopyOption.REPLACE_EXISTING);
      case "delete" -> FileTrees.delete(find(top, name));
      case "text" -> {
        Path file = find(top, name);
        Files.writeString(file, replace(Files.readString(file, ISO_8859_1), rest), ISO_8859_1);
      }
      case "hex" -> {
        Path file = find(top, name);
        String hex = HexFormat.of().formatHex(Files.readAllBytes(file));
        Files.write(file, HexFormat.of().parseHex(replace(hex, rest)));
      }
      default -> editJson(find(top, name), words[0], rest.split(" ", 2));
    }
  }

  static String spelledOut(String line) {
    return RUN.matcher(line)
        .replaceAll(
            run -> Matcher.quoteReplacement(times(Integer.parseInt(run.group(1)), run.group(2))));
  }

  private static String times(int count, String text) {
    return text.contains("№")
        ? IntStream.range(0, count)
            .mapToObj(i -> text.replace("№", String.valueOf(i)))
            .collect(Collectors.joining())
        : text.repeat(count);
  }

  private static String replace(String text, String rule) {
    String[] sides = rule.split(" => ?", 2);
    String changed =
        Pattern.compile(sides[0], Pattern.DOTALL)
            .matcher(text)
            .replaceFirst(sides[1].replace("\\n", "\n"));
    assertThat(changed).as("the effect of %s", rule).isNotEqualTo(text);
    return changed;
  }

  /** JSON Lines count as an array. */
  private static void editJson(Path file, String verb, String[] words) throws IOException {
    boolean lines = file.toString().endsWith(".jsonl");
    JsonNode root =
        JSON.readTree(
            lines
                ? "[" + String.join(",", Files.readAllLines(file)) + "]"
                : Files.readString(file));
    JsonPointer at = JsonPointer.compile(words[0]);
    JsonNode parent = root.requiredAt(at.head());
    JsonNode old = verb.equals("set") ? root : root.requiredAt(at);
    switch (verb) {
      case "set" -> set(root, at, JSON.readTree(words[1]));
      case "take" -> set(root, at, root.requiredAt(words[1]).deepCopy());
      case "bytes" -> {
        String hex = replace(HexFormat.of().formatHex(old.binaryValue()), words[1]);
        set(root, at, JSON.valueToTree(HexFormat.of().parseHex(hex)));
      }
      case "repeat" -> ((ArrayNode) parent).insert(at.last().getMatchingIndex(), old);
      case "swap" -> {
        set(root, at, root.requiredAt(words[1]));
        set(root, JsonPointer.compile(words[1]), old);
      }
      case "drop" -> {
        if (parent instanceof ArrayNode array) {
          array.remove(at.last().getMatchingIndex());
        } else {
          ((ObjectNode) parent).remove(at.last().getMatchingProperty());
        }
      }
      default -> throw new IllegalArgumentException(verb);
    }
    List<JsonNode> documents = lines ? root.valueStream().toList() : List.of(root);
    Files.writeString(
        file, String.join("\n", documents.stream().map(JsonNode::toString).toList()) + "\n");
  }

  private static void set(JsonNode root, JsonPointer at, JsonNode value) {
    if (root.at(at.head()) instanceof ArrayNode array) {
      array.set(at.last().getMatchingIndex(), value);
    } else {
      ((ObjectNode) root.at(at.head())).set(at.last().getMatchingProperty(), value);
    }
  }

  private static Path find(Path top, String name) throws IOException {
    if (Files.exists(top.resolve(name))) {
      return top.resolve(name);
    }
    try (Stream<Path> files = Files.walk(top)) {
      List<Path> found =
          files.filter(file -> file.toString().replace('\\', '/').endsWith(name)).toList();
      assertThat(found).as("the files that end in %s", name).hasSize(1);
      return found.get(0);
    }
  }

  private static Path place(Path top, String name) throws IOException {
    Files.createDirectories(top.resolve(name).getParent());
    return top.resolve(name);
  }
}
