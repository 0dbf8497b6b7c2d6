package org.scrutineer.internal.check;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Every check that Scrutineer makes, by the chapter of the specification that defines it. */
public final class Catalogue {
  /** A file of {@code spec/} and its checks. */
  public record Chapter(String file, List<Check> checks) {
    Chapter(String file, Check... checks) {
      this(file, List.of(checks));
    }
  }

  public static final List<Chapter> CHAPTERS =
      List.of(
          new Chapter("report.md", PinCheck.values()),
          new Chapter("shuffle.md", ShuffleCheck.values()),
          new Chapter("threshold-decryption.md", DecryptionCheck.values()),
          new Chapter("verificatum.md", VerificatumCheck.values()),
          new Chapter("ivxv.md", DecryptionProofCheck.values()),
          new Chapter("ivxv.md", IvxvCheck.values()),
          new Chapter("egk.md", EgkCheck.values()),
          new Chapter("bayer-groth.md", BayerGrothCheck.values()),
          new Chapter("swisspost.md", SwissPostCheck.values()),
          new Chapter("tripwire.md", TripWireCheck.values()),
          new Chapter("bulletproof.md", BulletproofCheck.values()),
          new Chapter("cross-group-equality.md", CrossGroupCheck.values()),
          new Chapter("voteproof.md", VoteproofCheck.values()));

  private Catalogue() {}

  public static List<Check> all() {
    return CHAPTERS.stream().flatMap(chapter -> chapter.checks().stream()).toList();
  }

  /** The file of {@code spec/} that defines a check. */
  public static String chapterOf(Check check) {
    return CHAPTERS.stream()
        .filter(c -> c.checks().contains(check))
        .findFirst()
        .orElseThrow()
        .file();
  }

  /** The same with the anchor of its heading, as GitHub forms it. */
  public static String placeOf(Check check) {
    return chapterOf(check) + "#check-" + check.id().toLowerCase(Locale.ROOT).replace(".", "");
  }

  public static Optional<Check> find(String id) {
    return all().stream().filter(check -> check.id().equals(id)).findFirst();
  }
}
