package org.scrutineer.internal.cli;

import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.internal.run.Request;
import picocli.CommandLine.Option;

/** The options that choose how the arithmetic is done. None of them changes a verdict. */
final class RunOptions {
  @Option(
      names = "--engine",
      paramLabel = "NAME",
      completionCandidates = Choices.EngineNames.class,
      description = "auto (the default), java, gmp, simd, or reference for a slow second opinion.")
  private String engine = Engines.AUTO;

  @Option(names = "--threads", paramLabel = "N", description = "By default one for each core.")
  private @Nullable Integer threads;

  @Option(names = "--exact", description = "Test every row singly, with no random batch.")
  private boolean exact;

  Request request() {
    Engines.named(engine); // An absent engine is wrong usage, not a fact about a transcript.
    Request request = Request.defaults().withEngine(engine).withExact(exact);
    try {
      return threads == null ? request : request.withThreads(threads);
    } catch (IllegalArgumentException e) {
      throw new Unverifiable("--threads", e);
    }
  }
}
