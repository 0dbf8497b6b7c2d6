package org.scrutineer.internal.format.egk;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.input.Folder;

/** A mix folder and its configuration. The seed is there if the mix starts from the ballots. */
record Mix(Folder folder, String name, BigInteger width, Optional<Scalar> seed) {
  static final String CONFIG_FILE = "mix_config.json";
  static final String PROOF_FILE = "proof_of_shuffle.json";
  static final String JSON_ROWS = "ShuffledBallots.json";
  static final String BINARY_ROWS = "ShuffledBallots.bin";

  static boolean isIn(Folder folder) {
    return Stream.of(CONFIG_FILE, PROOF_FILE, JSON_ROWS, BINARY_ROWS).anyMatch(folder::has);
  }
}
