package org.scrutineer.internal.cli;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.scrutineer.Options;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;

/** Passes the options that the user gave on to the library, which defines and checks them. */
final class Given {
  private Options options;

  Given(Options base) {
    options = base;
  }

  <T> Given apply(String name, @Nullable T value, BiFunction<Options, T, Options> method) {
    try {
      options = value == null ? options : method.apply(options, value);
      return this;
    } catch (IllegalArgumentException e) {
      throw new Unverifiable(name, e);
    }
  }

  Request request() {
    return Run.requestOf(options);
  }
}
