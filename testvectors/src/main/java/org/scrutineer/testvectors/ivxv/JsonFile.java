package org.scrutineer.testvectors.ivxv;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Writes the JSON files of an election, each of which begins with its identifier. */
final class JsonFile {
  static final ObjectMapper MAPPER = new ObjectMapper();

  /** Writes the other members. */
  @FunctionalInterface
  interface Body {
    void write(JsonGenerator json) throws IOException;
  }

  private JsonFile() {}

  static void write(Path file, Body body) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    try (JsonGenerator json = MAPPER.createGenerator(Files.newOutputStream(file))) {
      json.setPrettyPrinter(
          new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")));
      json.writeStartObject();
      json.writeStringField("election", Codec.ELECTION_ID);
      body.write(json);
      json.writeEndObject();
    }
  }

  static void edit(Path file, Consumer<ObjectNode> change) throws IOException {
    var top = (ObjectNode) MAPPER.readTree(file.toFile());
    change.accept(top);
    MAPPER.writeValue(file.toFile(), top);
  }
}
