package org.scrutineer.internal.cli;

import java.util.Iterator;
import java.util.stream.Stream;
import org.scrutineer.internal.render.Language;
import org.scrutineer.internal.render.Words;
import picocli.CommandLine;

/** The values of {@code --lang}. */
final class Languages implements CommandLine.ITypeConverter<Language>, Iterable<String> {
  @Override
  public Language convert(String code) {
    try {
      return Language.of(code);
    } catch (IllegalArgumentException e) {
      throw new CommandLine.TypeConversionException(e.getMessage());
    }
  }

  @Override
  public Iterator<String> iterator() {
    return Stream.of(Language.values()).map(Words::of).iterator();
  }
}
