package org.scrutineer.internal.format.belenios;

import java.util.HexFormat;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.PrivateCopy;

/**
 * One file within the archive.
 *
 * @param start where its content begins
 */
record Member(PrivateCopy archive, String name, long start, long size) {
  private static final int DIGITS = 64;

  /** Its name in findings. */
  String file() {
    return archive.name() + "/" + name;
  }

  /** The digest that its name claims. */
  String hex() {
    return name.substring(0, DIGITS);
  }

  String base64() {
    return HashInputs.base64(HexFormat.of().parseHex(hex()));
  }

  byte[] bytes() {
    Limits.require(size, Limits.SMALL_FILE_BYTES, file(), "the size in bytes");
    return archive.read(start, size, stream -> stream.readNBytes((int) size));
  }

  Json json() {
    return read(JsonReader::value);
  }

  <T> T read(JsonReader.Document<T> document) {
    return archive.read(start, size, stream -> JsonReader.read(stream, file(), document));
  }

  Fault fault(String problem) {
    return new Fault(file(), problem);
  }

  /** Stops the reading unless this holds. */
  void require(Check check, boolean holds, String otherwise) {
    Rejection.unless(holds, check, file(), otherwise);
  }
}
