package org.scrutineer.testvectors.egk;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;

/** Builds, writes and alters the JSON files of a record. */
public final class Documents {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final DefaultIndenter INDENTER = new DefaultIndenter("    ", "\n");
  private static final ObjectWriter WRITER =
      MAPPER.writer(
          new DefaultPrettyPrinter(
                  Separators.createDefaultInstance()
                      .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
              .withObjectIndenter(INDENTER)
              .withArrayIndenter(INDENTER));

  private Documents() {}

  static ObjectNode object() {
    return MAPPER.createObjectNode();
  }

  static ObjectNode ciphertext(Element pad, Element data) {
    return object().put("pad", StandardGroup.bytes(pad)).put("data", StandardGroup.bytes(data));
  }

  static ObjectNode proof(Scalar c, Scalar r) {
    return object()
        .put("challenge", StandardGroup.bytes(c))
        .put("response", StandardGroup.bytes(r));
  }

  /** An object with one list, whose items are made only as they are written. */
  static ObjectNode list(String key, int size, IntFunction<Object> item) {
    Iterable<Object> items = () -> IntStream.range(0, size).mapToObj(item).iterator();
    return object().putPOJO(key, items);
  }

  static ObjectNode vector(ElementVector elements) {
    return list("elems", elements.size(), i -> StandardGroup.bytes(elements.get(i)));
  }

  static ObjectNode vector(ScalarVector scalars) {
    return list("elems", scalars.size(), i -> StandardGroup.bytes(scalars.get(i)));
  }

  static void write(Path file, JsonNode document) throws IOException {
    Files.createDirectories(file.getParent());
    WRITER.writeValue(file.toFile(), document);
  }

  /** Takes the white space out of every JSON file but the manifest, whose bytes are hashed. */
  static void compact(Path record) throws IOException {
    try (Stream<Path> all = Files.walk(record)) {
      for (Path file : all.filter(path -> path.toString().endsWith(".json")).toList()) {
        if (!file.endsWith("manifest.json")) {
          MAPPER.writeValue(file.toFile(), MAPPER.readTree(file.toFile()));
        }
      }
    }
  }

  /** Changes the object at a JSON pointer in a file. */
  public static void edit(Path file, String pointer, Consumer<ObjectNode> change)
      throws IOException {
    JsonNode document = MAPPER.readTree(file.toFile());
    change.accept((ObjectNode) document.requiredAt(pointer));
    write(file, document);
  }
}
