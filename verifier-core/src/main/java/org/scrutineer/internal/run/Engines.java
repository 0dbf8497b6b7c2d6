package org.scrutineer.internal.run;

import java.io.File;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.fast.gmp.GmpEngine;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.engine.fast.simd.SimdEngine;
import org.scrutineer.internal.engine.reference.ReferenceEngine;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** Finds the engines that this machine can run. */
public final class Engines {
  public static final String AUTO = "auto";
  public static final List<String> NAMES = List.of("java", "gmp", "simd", "reference");

  /** The environment variable that names a form of the simd engine, in place of the fastest. */
  private static final String KERNEL = "SCRUTINEER_KERNEL";

  private static @Nullable Engine substitute;

  private Engines() {}

  /**
   * Throws {@link Unverifiable}, saying what to install, if the engine is absent. Threads take
   * turns, lest two bind a library at once.
   */
  public static synchronized Engine named(String name) {
    return switch (name) {
      case AUTO -> substitute == null ? fastest() : substitute;
      case "reference" -> new ReferenceEngine();
      case "java" -> new JavaEngine();
      case "gmp" ->
          load(
              GmpEngine::new,
              "the gmp engine needs the GMP library",
              "install libgmp10 (Debian, Ubuntu) or gmp (Fedora, Homebrew)");
      case "simd" ->
          load(
              Engines::simd,
              "the simd engine needs its C library",
              "install a C compiler and build the jar again");
      default ->
          throw new Unverifiable(
              "there is no engine "
                  + Quote.of(name)
                  + ": choose auto, "
                  + String.join(", ", NAMES));
    };
  }

  /** Makes {@code auto} this engine. Only mutation testing does so, to remember results. */
  public static synchronized void useAsAuto(Engine engine) {
    substitute = engine;
  }

  public static List<String> present() {
    return NAMES.stream().filter(name -> ifPresent(name).isPresent()).toList();
  }

  private static Engine fastest() {
    if (!wantedForm().isEmpty()) {
      return named("simd");
    }
    // The plain form exists to be tested: it is slower than the other engines.
    return ifPresent("simd")
        .filter(engine -> ((SimdEngine) engine).form() != SimdEngine.Form.PLAIN)
        .or(() -> ifPresent("gmp"))
        .orElseGet(JavaEngine::new);
  }

  private static Optional<Engine> ifPresent(String name) {
    try {
      return Optional.of(named(name));
    } catch (Unverifiable absent) {
      return Optional.empty();
    }
  }

  private static Engine simd() {
    List<SimdEngine.Form> forms = SimdEngine.forms();
    String wanted = wantedForm();
    return forms.stream()
        .filter(form -> wanted.isEmpty() || form.name().equalsIgnoreCase(wanted))
        .max(Comparator.naturalOrder())
        .map(SimdEngine::new)
        .orElseThrow(
            () ->
                new Unverifiable(
                    KERNEL
                        + " is "
                        + Quote.of(wanted)
                        + ", and this CPU runs "
                        + forms.toString().toLowerCase(Locale.ROOT)));
  }

  private static String wantedForm() {
    return System.getenv().getOrDefault(KERNEL, "").strip();
  }

  private static Engine load(Supplier<Engine> engine, String lack, String remedyOnUnix) {
    try {
      return engine.get();
    } catch (LinkageError e) {
      String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      String remedy =
          File.separatorChar == '\\'
              ? "unpack the whole bundle for Windows, which has it"
              : remedyOnUnix + "; see that the folder java.io.tmpdir has room and allows execution";
      throw new Unverifiable(lack + ": " + remedy + "; or use --engine java (" + cause + ")");
    }
  }
}
