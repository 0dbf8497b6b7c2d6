package org.scrutineer.internal.run;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scrutineer.internal.input.Quote;

/** Pins as text: {@code NAME=VALUE}, alone or on the lines of a file. */
public final class PinFile {
  /** An option's name may hold "=", so a figure is cut off at the end. */
  private static final Pattern FIGURE = Pattern.compile("(votes:.*?)=(\\h*\\W?\\d+\\W?\\h*(#.*)?)");

  private PinFile() {}

  public static Request addPair(Request request, String pair) {
    // Quotes round the whole pin or round its name are no part of either.
    String bare = pair.replaceFirst("^([\"'])([^\"']*)\\1", "$2");
    Matcher figure = FIGURE.matcher(bare);
    String[] parts =
        figure.matches() ? new String[] {figure.group(1), figure.group(2)} : bare.split("=", 2);
    if (parts.length < 2 || parts[0].isBlank()) {
      throw new IllegalArgumentException(Quote.of(pair) + " is not NAME=VALUE");
    }
    return request.withExpected(parts[0].strip(), parts[1].strip());
  }

  /** Blank lines and comments are passed over. */
  public static Request addLines(Request request, String text) {
    Request more = request;
    List<String> lines = text.replaceFirst("^\uFEFF", "").lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        more =
            lines.get(i).isEmpty() || lines.get(i).startsWith("#")
                ? more
                : addPair(more, lines.get(i));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("line " + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    if (more.equals(request)) {
      throw new IllegalArgumentException("it pins nothing: it needs lines of the form NAME=VALUE");
    }
    return more;
  }

  public static Request addFile(Request request, Path file) {
    try {
      return addLines(request, Files.readString(file));
    } catch (CharacterCodingException e) {
      throw new IllegalArgumentException("it is not UTF-8 text", e);
    } catch (NoSuchFileException e) {
      throw new IllegalArgumentException("there is no such file", e);
    } catch (IOException e) {
      throw new IllegalArgumentException("it cannot be read: " + e.getMessage(), e);
    }
  }
}
