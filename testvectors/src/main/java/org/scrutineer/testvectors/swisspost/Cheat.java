package org.scrutineer.testvectors.swisspost;

import java.util.EnumSet;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;

/** A way to deviate while proving, so that every hash is right and one check alone objects. */
public enum Cheat {
  NONE,
  /** Each of these breaks the one equation of the shuffle argument that it is named after. */
  H1,
  H2,
  Z1,
  Z2,
  Z3,
  Z4,
  S1,
  S2,
  S3,
  S4,
  M1,
  M3,
  M4,
  M5,
  /** Replaces a plaintext in the shuffle, which breaks M2. */
  REPLACE,
  /** Commits under known powers of g. For a single shuffle. */
  TRAPDOOR,
  /** Proves as many rows as there should be columns. */
  TRANSPOSE,
  /** The fourth control component passes on another γ, which turns junk into a vote. */
  CHANGE_GAMMA,
  /** The third control component proves its decryptions for the place of the second. */
  WRONG_PLACE,
  /** One voter answers a question twice. */
  OVERVOTE,
  /** Every voter casts the first voter's ciphertext. */
  COPY,
  /** One voter encrypts all ones. */
  ABSTAIN,
  /** The electoral board proves its key for the place of a control component. */
  BOARD_AS_NODE,
  /** Each voting client uses another secret than its card's. */
  FOREIGN_CARD,
  /** Each voting client asks for the return codes of another vote than it casts. */
  OTHER_CODES;

  boolean needsSetup() {
    return compareTo(BOARD_AS_NODE) >= 0;
  }

  boolean needsRows() {
    return this == TRANSPOSE || EnumSet.range(H1, Z4).contains(this);
  }

  boolean needsTally() {
    return compareTo(CHANGE_GAMMA) >= 0;
  }

  /** The cheat that breaks this equation of Bayer-Groth and no other. */
  static Cheat against(Check check) {
    return check.equals(BayerGrothCheck.M2)
        ? REPLACE
        : valueOf(check.id().substring("BG.".length()));
  }
}
