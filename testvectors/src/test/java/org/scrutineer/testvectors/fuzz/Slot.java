package org.scrutineer.testvectors.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scrutineer.testvectors.BeleniosArchive;

/**
 * A stretch of one file of an honest transcript, which the fuzzer's bytes replace. With the rest
 * left honest, a short input reaches deep into a reader.
 */
final class Slot {
  private static final int LEAST_BINARY_LETTERS = 40;
  private static final Pattern START_TAG = Pattern.compile("<([\\w:]+)[^>]*>");

  final Path top;
  private final Path file;
  private final byte[] honest;
  private final int from;
  private final int to;

  /** Whether the stretch is base64, so that the fuzzer works on the decoded bytes. */
  final boolean encoded;

  /** Makes the file from the bytes that the stretch is part of. */
  private final UnaryOperator<byte[]> pack;

  private Slot(
      Path top,
      Path file,
      UnaryOperator<byte[]> pack,
      byte[] honest,
      int from,
      int to,
      boolean encoded) {
    this.pack = pack;
    this.top = top;
    this.file = file;
    this.honest = honest;
    this.from = from;
    this.to = to;
    this.encoded = encoded;
  }

  /** The whole file, and in JSON the first value at each path, whatever its indices. */
  static List<Slot> in(Path top, Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    List<Slot> slots = in(top, file, same -> same, bytes);
    if (file.toString().endsWith(".bel")) {
      var archive = BeleniosArchive.of(bytes);
      for (int i = 0; i < archive.names().size(); i++) {
        int member = i;
        slots.addAll(
            in(top, file, content -> archive.with(member, content), archive.contents().get(i)));
      }
    }
    return slots;
  }

  private static List<Slot> in(Path top, Path file, UnaryOperator<byte[]> pack, byte[] bytes)
      throws IOException {
    List<Slot> slots =
        new ArrayList<>(List.of(new Slot(top, file, pack, bytes, 0, bytes.length, false)));
    if (file.toString().endsWith(".xml")) {
      slots.addAll(inXml(top, file, bytes));
    }
    if (!opensAsJson(bytes)) {
      return slots;
    }
    Set<String> seen = new HashSet<>(Set.of(""));
    List<Integer> starts = new ArrayList<>();
    try (JsonParser json = new JsonFactory().createParser(bytes)) {
      for (JsonToken token; (token = json.nextToken()) != null; ) {
        if (token.isStructStart() || token.isScalarValue()) {
          starts.add((int) json.currentTokenLocation().getByteOffset());
        }
        if (token.isStructEnd() || token.isScalarValue()) {
          String text = json.getText();
          int from = starts.remove(starts.size() - 1);
          int to = (int) json.currentLocation().getByteOffset();
          String path = json.getParsingContext().pathAsPointer().toString();
          if (seen.add(path.replaceAll("/\\d+", "/*"))) {
            slots.add(new Slot(top, file, pack, bytes, from, to, false));
            if (token == JsonToken.VALUE_STRING && isBinary(text)) {
              slots.add(new Slot(top, file, pack, bytes, from + 1, to - 1, true));
            }
          }
        }
      }
    }
    return slots;
  }

  /** What the first element of each name holds. */
  private static List<Slot> inXml(Path top, Path file, byte[] bytes) {
    String text = new String(bytes, ISO_8859_1);
    Set<String> seen = new HashSet<>();
    List<Slot> slots = new ArrayList<>();
    for (Matcher start = START_TAG.matcher(text); start.find(); ) {
      int end = text.indexOf("</" + start.group(1) + ">", start.end());
      if (seen.add(start.group(1)) && end > start.end()) {
        slots.add(new Slot(top, file, UnaryOperator.identity(), bytes, start.end(), end, false));
      }
    }
    return slots;
  }

  /** Sequent's ballots begin as JSON does, but each line goes on with a bar and a voter. */
  private static boolean opensAsJson(byte[] bytes) {
    return (bytes[0] == '{' || bytes[0] == '[') && !new String(bytes, ISO_8859_1).contains("}|");
  }

  private static boolean isBinary(String text) {
    return text.length() >= LEAST_BINARY_LETTERS
        && text.length() % 4 == 0
        && text.matches("[A-Za-z0-9+/]+={0,2}");
  }

  String fileName() {
    return String.valueOf(file.getFileName());
  }

  byte[] seed() {
    byte[] stretch = Arrays.copyOfRange(honest, from, to);
    return encoded ? Base64.getDecoder().decode(stretch) : stretch;
  }

  void fill(byte[] bytes) throws IOException {
    var whole = new ByteArrayOutputStream();
    whole.write(honest, 0, from);
    whole.write(encoded ? Base64.getEncoder().encode(bytes) : bytes);
    whole.write(honest, to, honest.length - to);
    Files.write(file, pack.apply(whole.toByteArray()));
  }

  void restore() throws IOException {
    Files.write(file, pack.apply(honest));
  }

  @Override
  public String toString() {
    String before = new String(honest, Math.max(0, from - 40), Math.min(from, 40), ISO_8859_1);
    return top.getParent().relativize(file) + " at byte " + from + ", after " + before;
  }
}
