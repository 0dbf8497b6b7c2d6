package org.scrutineer.testvectors;

import org.scrutineer.testvectors.bayergroth.BayerGrothCommand;
import org.scrutineer.testvectors.belenios.BeleniosCommand;
import org.scrutineer.testvectors.egk.EgkCommand;
import org.scrutineer.testvectors.ivxv.IvxvCommand;
import org.scrutineer.testvectors.polyas.PolyasCommand;
import org.scrutineer.testvectors.sequent.SequentCommand;
import org.scrutineer.testvectors.swisspost.SwissPostCommand;
import org.scrutineer.testvectors.tripwire.TripWireCommand;
import org.scrutineer.testvectors.tripwire.TripWireCost;
import org.scrutineer.testvectors.verificatum.VerificatumCommand;
import org.scrutineer.testvectors.voteproof.VoteproofCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The command line of the provers. */
@Command(
    name = "provers",
    description = "Writes transcripts for tests and benchmarks. Its secrets come from a seed.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    subcommands = {
      SuiteCommand.class,
      VerificatumCommand.class,
      EgkCommand.class,
      IvxvCommand.class,
      SwissPostCommand.class,
      TripWireCommand.class,
      TripWireCost.class,
      VoteproofCommand.class,
      SequentCommand.class,
      PolyasCommand.class,
      BeleniosCommand.class,
      BayerGrothCommand.class
    })
public final class Provers {
  private Provers() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Provers()).execute(args));
  }
}
