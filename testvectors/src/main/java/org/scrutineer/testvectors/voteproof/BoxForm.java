package org.scrutineer.testvectors.voteproof;

import java.io.IOException;
import java.nio.file.Path;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.format.voteproof.Ballot;
import org.scrutineer.internal.format.voteproof.BallotChallenges;
import org.scrutineer.internal.format.voteproof.Setting;

/** How a profile hashes and writes its ballots. Ballots are numbered from 0 in the box. */
interface BoxForm {
  Setting setting();

  byte[] point(Element point);

  BallotChallenges oracle(int number, Ballot ballot);

  /** Writes the parameters and an empty box. */
  void start(Path folder) throws IOException;

  void append(Path folder, int number, Ballot ballot) throws IOException;
}
