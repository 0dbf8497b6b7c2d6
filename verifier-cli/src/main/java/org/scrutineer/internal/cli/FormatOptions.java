package org.scrutineer.internal.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.run.Request;
import picocli.CommandLine.Option;

/** The options that choose a format, or that only one format reads. */
final class FormatOptions {
  @Option(names = "--format", paramLabel = "NAME", description = "Look for this format alone.")
  private @Nullable String format;

  @Option(
      names = "--protinfo",
      paramLabel = "FILE",
      description = "Verificatum: the protocol info file, if it is not above the proof directory.")
  private @Nullable Path protInfo;

  Request applyTo(Request base) {
    Request request = format == null ? base : base.withFormat(format);
    if (protInfo != null) {
      request = request.with(VerificatumFormat.PROTINFO, protInfo);
    }
    return request;
  }
}
