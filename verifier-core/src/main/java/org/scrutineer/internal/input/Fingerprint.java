package org.scrutineer.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.scrutineer.internal.hash.HashFunction;

/** The digest that identifies a set of files. */
public final class Fingerprint {
  private Fingerprint() {}

  /** The SHA-256 of the lines that GNU {@code sha256sum} prints for these names and digests. */
  public static String of(Map<String, String> files) {
    var lines = new StringBuilder();
    files.forEach((name, digest) -> lines.append(line(name, digest)).append('\n'));
    return HashFunction.SHA_256.hex(lines.toString().getBytes(UTF_8));
  }

  /** One such line, less the line feed. */
  public static String line(String file, String digest) {
    String escaped = file.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
    return (escaped.equals(file) ? "" : "\\") + digest + "  " + escaped;
  }
}
