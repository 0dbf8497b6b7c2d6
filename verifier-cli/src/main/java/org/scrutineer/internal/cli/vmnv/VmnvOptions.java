package org.scrutineer.internal.cli.vmnv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.format.verificatum.Scope;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.input.Unverifiable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code vmnv}, and what they ask of a session. */
@Command(
    name = "vmnv",
    separator = " ",
    sortOptions = false,
    customSynopsis = {
      "vmnv -mix [-auxsid S] [-width W] [-nodec] [-nopos] [-noposc] [-noccpos]",
      "            [COMMON] PROTINFO NIZKP",
      "       vmnv -shuffle [-auxsid S] [-width W] [-noposc] [-noccpos]",
      "            [COMMON] PROTINFO NIZKP",
      "       vmnv -decrypt [-auxsid S] [-width W] [COMMON] PROTINFO NIZKP",
      "       vmnv -sloppy [COMMON] PROTINFO NIZKP",
      "       vmnv -h | -c | -th | -version",
      "COMMON: [-v] [-e] [-t NAMES] [-a file|ram] [-wd DIR]%n"
    },
    description = "Verifies a Verificatum proof directory with Scrutineer.%n",
    footer = "%nThe exit status is 0 if all that was asked for is established, and otherwise 1.")
final class VmnvOptions {
  @Parameters(paramLabel = "PROTINFO NIZKP", hidden = true)
  List<Path> paths = new ArrayList<>();

  @Option(names = "-mix", description = "Expect a shuffle and its decryption.")
  private boolean mix;

  @Option(names = "-shuffle", description = "Expect a shuffle.")
  private boolean shuffle;

  @Option(names = "-decrypt", description = "Expect a decryption.")
  private boolean decrypt;

  @Option(names = "-sloppy", description = "Take the type, auxsid and width from NIZKP.")
  private boolean sloppy;

  @Option(names = "-auxsid", paramLabel = "S", description = "Expect S in place of \"default\".")
  private @Nullable String auxsid;

  @Option(names = "-width", paramLabel = "W", description = "Expect W in place of PROTINFO's.")
  private @Nullable Integer width;

  @Option(names = "-nodec", description = "Leave out the decryption.")
  private boolean noDecryption;

  @Option(names = "-nopos", description = "Leave out the shuffles, and decrypt the last list.")
  private boolean noShuffles;

  @Option(names = "-noposc", description = "Leave out the proofs about precomputed commitments.")
  private boolean noCommitments;

  @Option(names = "-noccpos", description = "Leave out the shuffles that use those commitments.")
  private boolean noConsistentShuffles;

  @Option(names = "-v", description = "Print each step's result, and all warnings.")
  boolean verbose;

  @Option(
      names = "-t",
      paramLabel = "NAMES",
      split = ",",
      description = "Print these test vectors.")
  List<String> vectors = new ArrayList<>();

  @Option(names = "-e", description = "No effect.")
  boolean stackTraces;

  @Option(names = "-a", paramLabel = "file|ram", description = "No effect.")
  private String arrays = "file";

  @Option(names = "-wd", paramLabel = "DIR", description = "No effect. DIR is never touched.")
  @Nullable String workingDirectory;

  @Option(names = "-th", description = "List the test vectors.")
  boolean listVectors;

  @Option(names = "-version", description = "Print the version of Verificatum that this follows.")
  boolean version;

  @Option(
      names = {"-h", "-c", "--help"},
      description = "Print this text.")
  boolean help;

  /** Refuses what fits none of the forms of the synopsis. */
  void validate() {
    require(
        Stream.of(mix, shuffle, decrypt, sloppy).filter(given -> given).count() == 1,
        "give one of -mix, -shuffle, -decrypt and -sloppy; see vmnv -h");
    require(paths.size() == 2, "give the protocol info file and the proof directory");
    require(!sloppy || (auxsid == null && width == null), "-sloppy takes no -auxsid or -width");
    require(mix || !(noDecryption || noShuffles), "-nodec and -nopos need -mix");
    require(mix || shuffle || !skipsHalf(), "-noposc and -noccpos need -mix or -shuffle");
    require(!(noShuffles && skipsHalf()), "-nopos cannot go with -noposc or -noccpos");
    require(arrays.equals("file") || arrays.equals("ram"), "-a takes file or ram");
  }

  /** The proofs to verify, unless the session is not the one that was expected. */
  Scope scopeOf(Session session) {
    if (!sloppy) {
      Session.Type type =
          mix ? Session.Type.MIXING : shuffle ? Session.Type.SHUFFLING : Session.Type.DECRYPTION;
      expect("type", type.word(), session.type().word());
      expect("auxsid", Objects.requireNonNullElse(auxsid, "default"), session.auxsid());
      expect(
          "width",
          Objects.requireNonNullElse(width, session.info().defaultWidth()),
          session.omega());
    }
    require(
        session.N_0().isPresent() || !skipsHalf(),
        "-noposc and -noccpos need a session with precomputation");
    return new Scope(
        !noShuffles && !noCommitments, !noShuffles && !noConsistentShuffles, !noDecryption);
  }

  private boolean skipsHalf() {
    return noCommitments || noConsistentShuffles;
  }

  private static void expect(String what, Object expected, Object found) {
    require(
        expected.equals(found),
        "the session's " + what + " is " + found + ", but " + expected + " is expected");
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new Unverifiable(otherwise);
    }
  }
}
