package org.scrutineer.internal.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.scrutineer.Options;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a format, or that only one format reads. */
final class FormatOptions {
  @Option(
      names = "--format",
      paramLabel = "NAME",
      completionCandidates = Completions.Formats.class,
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
      description =
          "egk: all the mix folders from first to last, in place of a search for their order.")
  private @Nullable List<String> mixOrder;

  @Option(
      names = "--ballot-proofs",
      negatable = true,
      description =
          "egk: verify the ballots' range proofs, as by default. Without them a tally is inconclusive.")
  private @Nullable Boolean ballotProofs;

  @Option(
      names = "--trust",
      paramLabel = "KEYSTORE|FOLDER",
      description = "Swiss Post: check every signature with these certificates.")
  private @Nullable Path trust;

  @Option(
      names = "--password-file",
      paramLabel = "FILE",
      description = "Swiss Post: the archives' password is the first line of this file.")
  private @Nullable Path passwordFile;

  @Mixin private TripWireOptions tripWireOptions = new TripWireOptions();

  Given applyTo(Given given) {
    return tripWireOptions
        .applyTo(given)
        .apply("--format", format, Options::withFormat)
        .apply("--protinfo", protInfo, Options::withProtocolInfo)
        .apply("--public-key", publicKey, Options::withPublicKey)
        .apply("--ciphertexts", ciphertexts, Options::withCiphertexts)
        .apply("--trust", trust, Options::withTrust)
        .apply("--password-file", passwordFile, Options::withPasswordFile)
        .apply("--mix-order", mixOrder, Options::withMixOrder)
        .apply("--ballot-proofs", ballotProofs, Options::withBallotProofs);
  }
}
