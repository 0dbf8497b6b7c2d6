package org.scrutineer.internal.cli;

import java.util.Iterator;
import java.util.stream.Stream;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.run.Discovery;
import org.scrutineer.internal.run.Engines;

/** The values that a shell offers for an option. */
final class Completions {
  private Completions() {}

  static final class EngineNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.concat(Stream.of(Engines.AUTO), Engines.NAMES.stream()).iterator();
    }
  }

  static final class Formats implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Discovery.FORMATS.stream().map(Format::name).iterator();
    }
  }

  static final class Stages implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return ExpectOptions.stageNames().iterator();
    }
  }
}
