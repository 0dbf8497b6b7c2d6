package org.scrutineer.internal.format.voteproof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.Supplier;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Lines;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;

/** Cuts a file into lines, each a JSON document, so that a broken line hides no other. */
final class JsonLines {
  /** A rule of the format, so a longer line is malformed. A ballot needs about a tenth of it. */
  private static final int LINE_BYTES = 65_536;

  /** Takes a line's number, counted from 0, and the means to parse it later. */
  @FunctionalInterface
  interface Visitor {
    void visit(int row, Supplier<Json> line);
  }

  private JsonLines() {}

  /** Visits each line that is not blank. */
  static void forEach(InputFile file, Visitor visitor) {
    file.read(
        bytes -> {
          Lines.forEach(
              bytes,
              file.name(),
              LINE_BYTES,
              (row, line) ->
                  visitor.visit(row, () -> parse(file.name(), line, "line " + (row + 1))));
          return file;
        });
  }

  /** The parser alone would read zero bytes as a sign of UTF-16. */
  private static boolean isUtf8(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    return text.indexOf(0) < 0 && Arrays.equals(text.getBytes(UTF_8), bytes);
  }

  private static Json parse(String file, byte[] bytes, String where) {
    if (bytes.length > LINE_BYTES) {
      throw new Malformed(file, where + " is longer than " + LINE_BYTES + " bytes");
    }
    if (!isUtf8(bytes)) {
      throw new Malformed(file, where + " is not text in UTF-8");
    }
    try {
      return JsonReader.read(bytes, file, JsonReader::value);
    } catch (Malformed e) {
      // The reader saw a document of one line.
      throw new Malformed(file, e.problem().replaceFirst("line 1,", where + ","));
    } catch (Unverifiable e) {
      throw new Unverifiable(e.getMessage() + ", in " + where);
    }
  }
}
