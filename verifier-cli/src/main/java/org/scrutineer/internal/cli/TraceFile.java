package org.scrutineer.internal.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.input.Unverifiable;

/** The document that {@code --trace} writes, one value to a line, as the values arise. */
final class TraceFile implements Observer {
  private static final int SCHEMA = 1;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .build();

  private final Writer out;
  private final int rows;
  private String separator = "{\"schema\":" + SCHEMA + ",\"values\":[\n";
  private boolean empty = true;
  private int transcript = -1;

  /** Kept for the end, since a trace that cannot be written must not change the verdict. */
  private @Nullable IOException failure;

  TraceFile(Writer out, int rows) {
    this.out = out;
    this.rows = rows;
  }

  @Override
  public synchronized void nextTranscript() {
    transcript++;
  }

  @Override
  public synchronized void value(String stage, String name, Object value) {
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      out.write(separator);
      separator = ",\n";
      empty = false;
      json.writeStartObject();
      json.writeNumberField("transcript", transcript);
      json.writeStringField("stage", stage);
      json.writeStringField("name", name);
      json.writeFieldName("value");
      new TraceValues(json, rows).write(value);
      json.writeEndObject();
    } catch (IOException e) {
      failure = e;
    }
  }

  synchronized void finish() {
    try {
      out.write((empty ? separator : "\n") + "]}\n");
    } catch (IOException e) {
      failure = e;
    }
    if (failure != null) {
      throw new Unverifiable("cannot write the trace", failure);
    }
  }
}
