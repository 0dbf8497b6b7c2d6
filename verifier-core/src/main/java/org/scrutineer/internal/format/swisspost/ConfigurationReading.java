package org.scrutineer.internal.format.swisspost;

import org.scrutineer.internal.input.Limits;

/**
 * What the readers of one configuration share. An option repeats texts of its question, so a small
 * file could spell out a huge table.
 */
final class ConfigurationReading {
  private final String file;
  private final String language;
  private long rows;
  private long characters;

  ConfigurationReading(String file, String language) {
    this.file = file;
    this.language = language;
  }

  /** The one that names are in, unless the reader's is there too. */
  String language() {
    return language;
  }

  Configuration.Row row(String name, String meaning, String question) {
    characters += name.length() + meaning.length() + question.length();
    Limits.require(++rows, Tables.MOST_OPTIONS, file, "the number of voting options");
    Limits.require(characters, Limits.JSON_CHARACTERS, file, "the length of all voting options");
    return new Configuration.Row(name, meaning, question);
  }
}
