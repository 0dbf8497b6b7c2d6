package org.scrutineer.internal.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;

/**
 * The input of one hash, as spec/trace.md writes it. Of a long part it keeps only the beginning and
 * a digest.
 */
final class LoggedInput implements HashLog.Input {
  private static final int MOST_WHOLE = 4096;
  private static final int BEGINNING = 256;

  private static final class Part {
    final String name;
    final MessageDigest digest = HashFunction.SHA_256.newDigest();
    final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    long length;

    Part(String name) {
      this.name = name;
    }
  }

  private final String name;
  private final List<Part> parts = new ArrayList<>();

  LoggedInput(String name) {
    this.name = name;
  }

  @Override
  public void part(String partName) {
    parts.add(new Part(partName));
  }

  @Override
  public void put(byte[] bytes) {
    Part part = parts.get(parts.size() - 1);
    part.digest.update(bytes);
    part.kept.write(bytes, 0, Math.min(bytes.length, MOST_WHOLE - part.kept.size()));
    part.length += bytes.length;
  }

  void write(JsonGenerator json) throws IOException {
    HexFormat hex = HexFormat.of();
    json.writeStartObject();
    json.writeStringField("name", name);
    json.writeArrayFieldStart("parts");
    long offset = 0;
    for (Part part : parts) {
      json.writeStartObject();
      json.writeStringField("name", part.name);
      json.writeNumberField("offset", offset);
      json.writeNumberField("length", part.length);
      if (part.length <= MOST_WHOLE) {
        json.writeStringField("bytes", hex.formatHex(part.kept.toByteArray()));
      } else {
        json.writeStringField("begins", hex.formatHex(part.kept.toByteArray(), 0, BEGINNING));
        json.writeStringField("sha256", hex.formatHex(part.digest.digest()));
      }
      json.writeEndObject();
      offset += part.length;
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
