package org.scrutineer.internal.cli;

import org.jspecify.annotations.Nullable;
import org.scrutineer.Options;
import org.scrutineer.internal.run.Engines;
import picocli.CommandLine.Option;

/** The options that choose how the arithmetic is done. None of them changes a verdict. */
final class RunOptions {
  @Option(
      names = "--engine",
      paramLabel = "NAME",
      completionCandidates = Completions.EngineNames.class,
      description = "auto (the default), java, gmp, simd, or reference for a slow second opinion.")
  private String engine = Engines.AUTO;

  @Option(names = "--threads", paramLabel = "N", description = "By default one for each core.")
  private @Nullable Integer threads;

  @Option(names = "--exact", description = "Test every row singly, with no random batch.")
  private boolean exact;

  Given applyTo(Given given) {
    Engines.named(engine); // An absent engine is wrong usage, not a fact about a transcript.
    return given
        .apply("--engine", engine, Options::withEngine)
        .apply("--exact", exact, Options::withExact)
        .apply("--threads", threads, Options::withThreads);
  }
}
