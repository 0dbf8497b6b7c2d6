package org.scrutineer.internal.cli.crosscheck;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.Verdict;

/**
 * One case of the published suite.
 *
 * @param check the first check that fails, or "" if none does
 * @param spec where that check is defined, or ""
 */
record Vector(
    String id,
    String format,
    String description,
    Verdict verdict,
    String check,
    String spec,
    List<String> options,
    boolean isPastLimit,
    Path input) {
  static final String MANIFEST = "manifest.json";
  private static final int SCHEMA = 1;

  static List<Vector> readAll(Path suite) {
    try {
      Json manifest = JsonReader.whole(Folder.onDisk(suite).file(MANIFEST));
      manifest.get("schema").integer(SCHEMA, SCHEMA);
      return manifest.get("cases").items().stream().map(entry -> read(entry, suite)).toList();
    } catch (Malformed e) {
      throw new Unverifiable(suite.resolve(MANIFEST).toString(), e);
    }
  }

  private static Vector read(Json entry, Path suite) {
    Json verdict = entry.get("verdict");
    return new Vector(
        entry.get("id").string(),
        entry.get("format").string(),
        entry.get("description").string(),
        Arrays.stream(Verdict.values())
            .filter(known -> known.name().equalsIgnoreCase(verdict.string()))
            .findFirst()
            .orElseThrow(() -> verdict.malformed("not a verdict")),
        entry.get("failingChecks").items().stream().findFirst().map(Json::string).orElse(""),
        entry.find("spec").map(Json::string).orElse(""),
        entry.get("options").items().stream().map(Json::string).toList(),
        entry.find("pastLimit").map(Json::bool).orElse(false),
        suite.resolve(entry.get("input").string()));
  }
}
