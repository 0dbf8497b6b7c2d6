package org.scrutineer.internal.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.hash.HashLog;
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

  private final boolean withBytes;

  /** By stage and name, for the values that are still to come. */
  private final Map<List<String>, List<LoggedInput>> inputs = new HashMap<>();

  TraceFile(Writer out, int rows, boolean withBytes) {
    this.withBytes = withBytes;
    this.out = out;
    this.rows = rows;
  }

  @Override
  public synchronized void nextTranscript() {
    transcript++;
    inputs.clear();
  }

  @Override
  public boolean keepsOrder() {
    return true;
  }

  @Override
  public HashLog log(String stage, String name) {
    return withBytes ? input -> begin(List.of(stage, name), input) : HashLog.NONE;
  }

  private synchronized LoggedInput begin(List<String> value, String name) {
    var input = new LoggedInput(name);
    inputs.computeIfAbsent(value, any -> new ArrayList<>()).add(input);
    return input;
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
      List<LoggedInput> hashed = inputs.remove(List.of(stage, name));
      if (hashed != null) {
        json.writeArrayFieldStart("inputs");
        for (LoggedInput input : hashed) {
          input.write(json);
        }
        json.writeEndArray();
      }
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
