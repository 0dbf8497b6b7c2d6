package org.scrutineer.testvectors.tamper;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * One alteration of a transcript.
 *
 * @param label the operation, the file and the place, such as {@code drop tally.json /contests/0}
 * @param files the new content of each altered file, or null for one that is removed
 */
record Mutant(String label, Supplier<Map<String, byte[]>> files) {
  static Mutant of(String operation, String file, String place, Supplier<byte[]> content) {
    return new Mutant(
        (operation + " " + file + " " + place).strip(),
        () -> {
          Map<String, byte[]> files = new TreeMap<>();
          files.put(file, content.get());
          return files;
        });
  }
}
