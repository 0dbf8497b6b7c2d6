package org.scrutineer.internal.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.render.Words;

/**
 * Writes intermediate values as spec/trace.md says.
 *
 * @param rows the most entries of a list to write
 */
public record TraceValues(JsonGenerator json, int rows) {
  private static final int CHUNK_ROWS = 4096;

  public void write(@Nullable Object value) throws IOException {
    if (value instanceof byte[] bytes) {
      json.writeString(HexFormat.of().formatHex(bytes));
    } else if (value instanceof BigInteger number) {
      json.writeString(number.toString(16));
    } else if (value instanceof Scalar scalar) {
      write(scalar.value());
    } else if (value instanceof Element element) {
      writeElement(element);
    } else if (value instanceof ElementVector vector) {
      writeList(vector.size(), chunk -> vector.slice(chunk.from(), chunk.to()).toList());
    } else if (value instanceof ScalarVector vector) {
      writeList(vector.size(), chunk -> List.of(vector.values(chunk)));
    } else if (value instanceof List<?> list) {
      writeList(list.size(), chunk -> list.subList(chunk.from(), chunk.to()));
    } else if (value instanceof Optional<?> optional) {
      write(optional.orElse(null));
    } else if (value instanceof OptionalInt optional) {
      write(optional.isPresent() ? optional.getAsInt() : null);
    } else if (value instanceof HashFunction hash) {
      json.writeString(hash.standardName());
    } else if (value instanceof Enum<?> constant) {
      json.writeString(Words.of(constant));
    } else if (value instanceof Map<?, ?> members) {
      writeMembers(members);
    } else if (value instanceof Record parts) {
      writeRecord(parts);
    } else {
      json.writeObject(value);
    }
  }

  private void writeElement(Element element) throws IOException {
    if (element.group().numbers() == 1) {
      write(element.x());
    } else if (element.isIdentity()) {
      json.writeString("infinity");
    } else {
      writeMembers(Map.of("x", element.x(), "y", element.y()));
    }
  }

  private void writeList(int size, Function<Range, List<?>> entries) throws IOException {
    json.writeStartArray();
    for (Range chunk : Range.chunks(Math.min(size, rows), CHUNK_ROWS)) {
      for (Object entry : entries.apply(chunk)) {
        write(entry);
      }
    }
    json.writeEndArray();
  }

  private void writeMembers(Map<?, ?> members) throws IOException {
    json.writeStartObject();
    for (Map.Entry<?, ?> member : new TreeMap<>(members).entrySet()) {
      json.writeFieldName(member.getKey().toString());
      write(member.getValue());
    }
    json.writeEndObject();
  }

  /** The components of the proof classes' records bear the specification's names. */
  private void writeRecord(Record parts) throws IOException {
    json.writeStartObject();
    for (RecordComponent part : parts.getClass().getRecordComponents()) {
      json.writeFieldName(part.getName());
      try {
        write(part.getAccessor().invoke(parts));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("cannot trace " + parts.getClass(), e);
      }
    }
    json.writeEndObject();
  }
}
