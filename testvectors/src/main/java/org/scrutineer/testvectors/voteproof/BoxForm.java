package org.scrutineer.testvectors.voteproof;

import java.io.IOException;
import java.nio.file.Path;
import org.scrutineer.internal.format.voteproof.BallotChallenges;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.Setting;

/** How a profile hashes and writes its ballots. Ballots are numbered from 0 in the box. */
interface BoxForm {
  Setting setting();

  /** The prototype has the range proofs of the first. */
  Edition edition();

  BallotChallenges oracle(int number, Sheet ballot);

  /** Writes the parameters and an empty box. */
  void start(Path folder) throws IOException;

  void append(Path folder, int number, Sheet ballot) throws IOException;
}
