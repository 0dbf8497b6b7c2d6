package org.scrutineer.testvectors.voteproof;

/** How a voter departs from the protocol. All else is done honestly, so the hashes are right. */
public enum Cheat {
  NONE,
  /** Votes one above the range, and proves the low 16 bits of the difference. */
  ABOVE_RANGE,
  BELOW_RANGE,
  /** Votes above the range, and claims the inner product that would fit. */
  FITTED_PRODUCT,
  /** Votes above the range, and hides the excess in a way that cancels if two challenges agree. */
  MERGED_CHALLENGES,
  /** Encrypts another number than the one in the commitments. */
  OTHER_PLAINTEXT,
  /** The same, with one long reply that answers for both numbers. It fits no voteproof/1 file. */
  TWO_NUMBERS,
  /** Settles on the ciphertext only when the challenge is known. */
  LATE_CIPHERTEXT,
  /** Re-encrypts a finished ballot, and adjusts the reply without any secret. */
  REENCRYPTED,
  /** Makes one of the range proofs for another vote. */
  OTHER_LOWER,
  OTHER_UPPER,
  LONG_REPLY,
  SHORT_REPLY,
  /**
   * Each of these votes 0, so that Z is its mask, and puts Z at an end of its window or past it.
   */
  LEAST_REPLY,
  GREATEST_REPLY,
  ONE_BELOW_WINDOW,
  ONE_ABOVE_WINDOW,
  /** Votes 0 with no randomness in the ciphertext or in X_b, which are thus neutral elements. */
  UNBLINDED,
  /** Negates u, and tries until the challenge is even, so that the sign cancels. */
  NEGATED_U,
  UNREDUCED_REPLY,
  /** Each of these multiplies one value by the generator, or adds 1 to it, before it is hashed. */
  WRONG_U("u"),
  WRONG_MU("upper.mu"),
  WRONG_END("lower.aEnd"),
  WRONG_ROUND("upper.R[3]"),
  WRONG_GENERATOR("lower.h'[15]");

  private final String altered;

  Cheat() {
    this("");
  }

  Cheat(String altered) {
    this.altered = altered;
  }

  /** In an aggregated proof, the value of either side is that of the one proof. */
  boolean alters(String name) {
    return altered.equals(name)
        || altered.replaceFirst("lower|upper", "range").replace("[3]", "[4]").equals(name);
  }
}
