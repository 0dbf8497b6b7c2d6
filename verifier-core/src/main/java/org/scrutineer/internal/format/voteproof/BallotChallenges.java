package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * Derives the challenges of one ballot from the values that it holds so far. The methods are called
 * in the order of the protocol: those of the lower proof, those of the upper, and then {@link #c}.
 */
public interface BallotChallenges {
  /** The names of the challenges of both range proofs. */
  List<String> RANGE_CHALLENGES =
      Stream.of(Side.values())
          .flatMap(
              side -> Stream.of("y", "z", "x", "w", "e[0]", "e[1]", "e[2]", "e[3]").map(side::of))
          .toList();

  BigInteger y(Side side);

  BigInteger z(Side side);

  BigInteger x(Side side);

  BigInteger w(Side side);

  BigInteger e(Side side, int round);

  /** Follows the last message of a range proof. */
  void end(Side side);

  /** Changes no state, so that a prover can try again with another commitment. */
  BigInteger c();

  /** Adds all the challenges to the ballot, which must be complete. */
  default void deriveInto(Ballot ballot) {
    for (Side side : Side.values()) {
      ballot.put(side.of("y"), y(side));
      ballot.put(side.of("z"), z(side));
      ballot.put(side.of("x"), x(side));
      ballot.put(side.of("w"), w(side));
      for (int j = 0; j < Setting.ROUNDS; j++) {
        ballot.put(side.of("e", j), e(side, j));
      }
      end(side);
    }
    ballot.put("c", c());
  }
}
