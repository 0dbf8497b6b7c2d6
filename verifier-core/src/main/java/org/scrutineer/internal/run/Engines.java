package org.scrutineer.internal.run;

import java.util.List;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.gmp.GmpEngine;
import org.scrutineer.internal.engine.java.JavaEngine;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** Finds the engines that this machine can run. */
public final class Engines {
  public static final String AUTO = "auto";

  /** Fastest first. */
  public static final List<String> NAMES = List.of("gmp", "java");

  private Engines() {}

  /** Throws {@link Unverifiable}, saying what to install, if the engine is absent. */
  public static Engine named(String name) {
    return switch (name) {
      case AUTO -> named(NAMES.stream().filter(Engines::isPresent).findFirst().orElseThrow());
      case "java" -> new JavaEngine();
      case "gmp" -> gmp();
      default ->
          throw new Unverifiable(
              "there is no engine "
                  + Quote.of(name)
                  + ": choose auto, "
                  + String.join(", ", NAMES));
    };
  }

  public static List<String> present() {
    return NAMES.stream().filter(Engines::isPresent).toList();
  }

  private static boolean isPresent(String name) {
    try {
      named(name);
      return true;
    } catch (Unverifiable absent) {
      return false;
    }
  }

  private static Engine gmp() {
    try {
      return new GmpEngine();
    } catch (LinkageError e) {
      throw new Unverifiable(
          "the gmp engine needs the GMP library: install libgmp10 (Debian, Ubuntu) or gmp (Fedora,"
              + " Homebrew), or use --engine java. "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
  }
}
