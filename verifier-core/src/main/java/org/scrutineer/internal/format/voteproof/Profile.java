package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.proof.Bulletproof;

/**
 * What differs between the prototype's files and those of a {@link Edition}, once the parameters
 * are read.
 */
interface Profile {
  /** Where a ballot is: a file, and in a file of lines the line, counted from 0. */
  record Place(String file, OptionalLong row) {
    Fault fault(String message) {
      return new Fault(file, row, Optional.empty(), message);
    }

    @Override
    public String toString() {
      return row.isPresent() ? "row " + row.getAsLong() : Quote.of(file);
    }
  }

  /**
   * A ballot that could be read.
   *
   * @param oracle derives its challenges, and shows their inputs to the logs
   * @param strayParameters the places where its copies of the parameters differ from the trusted
   *     ones
   * @param statedC its own copy of the challenge c
   */
  record Read(
      Place place,
      Ballot ballot,
      Function<HashLog.Source, BallotChallenges> oracle,
      BallotChallenges.Drawn drawn,
      List<String> strayParameters,
      Optional<BigInteger> statedC) {
    Read(
        Place place,
        Ballot ballot,
        Function<HashLog.Source, BallotChallenges> oracle,
        List<String> strayParameters,
        Optional<BigInteger> statedC) {
      this(
          place,
          ballot,
          oracle,
          oracle.apply(HashLog.Source.NONE).of(ballot),
          strayParameters,
          statedC);
    }
  }

  /** A ballot that is yet to be read, on any thread. */
  record Entry(Place place, Function<Place, Read> reader) {}

  Setting setting();

  /** Tells the audit what this profile is and what it leaves open. */
  void describe(Audit audit, Audit.Source parameters);

  /** Hands over each ballot of the box, or of the one file that the user named. */
  void forEachBallot(Folder top, Optional<String> named, Consumer<Entry> action);

  /** The checks on values that only this profile's ballots carry. */
  List<Check> ownChecks();

  /** Checks the range proofs, and with them what else the ballots carry. */
  void verify(Batch batch, Bulletproof ranges);
}
