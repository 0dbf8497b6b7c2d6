package org.scrutineer.internal.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.format.egk.EgkFormat;
import org.scrutineer.internal.format.egk.MixOrder;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.run.Request;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a format, or that only one format reads. */
final class FormatOptions {
  @Option(
      names = "--format",
      paramLabel = "NAME",
      completionCandidates = Choices.Formats.class,
      description = "Look for this format alone: ${COMPLETION-CANDIDATES}.")
  private @Nullable String format;

  @Option(
      names = "--protinfo",
      paramLabel = "FILE",
      description = "Verificatum: the protocol info file, if it is not above the proof directory.")
  private @Nullable Path protInfo;

  @Option(
      names = "--public-key",
      paramLabel = "FILE",
      description = "Verificatum: the key must be this one, in any form that vmnc writes.")
  private @Nullable Path publicKey;

  @Option(
      names = "--ciphertexts",
      paramLabel = "FILE",
      description = "Verificatum: the input list must be this one, in any such form.")
  private @Nullable Path ciphertexts;

  @Option(
      names = "--mix-order",
      paramLabel = "FOLDER",
      split = ",",
      description = "egk: all the mix folders from first to last, if that is not name order.")
  private @Nullable List<String> mixOrder;

  @Option(names = "--ballot-proofs", description = "egk: verify the ballots' range proofs too.")
  private boolean ballotProofs;

  @Mixin private TripWireOptions tripWireOptions = new TripWireOptions();

  Request applyTo(Request base) {
    Request request = format == null ? base : base.withFormat(format);
    if (protInfo != null) {
      request = request.with(VerificatumFormat.PROTINFO, protInfo);
    }
    if (publicKey != null) {
      request = request.with(VerificatumFormat.PUBLIC_KEY, publicKey);
    }
    if (ciphertexts != null) {
      request = request.with(VerificatumFormat.CIPHERTEXTS, ciphertexts);
    }
    if (mixOrder != null) {
      request = request.with(EgkFormat.MIX_ORDER, new MixOrder(mixOrder));
    }
    if (ballotProofs) {
      request = request.with(EgkFormat.BALLOT_PROOFS, true);
    }
    return tripWireOptions.applyTo(request);
  }
}
