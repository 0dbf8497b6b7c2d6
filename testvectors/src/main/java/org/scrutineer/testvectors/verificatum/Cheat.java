package org.scrutineer.testvectors.verificatum;

import java.util.Locale;

/** The ways in which the prover can lie. Every hash is computed honestly over the lie. */
public enum Cheat {
  NONE,

  /** Shuffles by another permutation than the one it committed to. */
  OTHER_PERMUTATION,
  /** Blends two ballots by a matrix whose rows do not sum to 1. */
  SCALED_MATRIX,
  /** Blends two ballots by a matrix whose rows sum to 1. */
  SHEARED_MATRIX,
  /** The same, and sets the last link of the chain B to what an honest chain would end in. */
  FORGED_CHAIN,
  /** Changes the plaintext in one output row. */
  CHANGED_BALLOT,
  /** Puts a copy of the next output row in the place of one. */
  COPIED_BALLOT,
  /** Errs in two rows of k_B, so that the product of all the rows' equations holds. */
  CANCELLING_ROWS,
  /** Errs in k_C and k_D, so that the product of their equations holds. */
  CANCELLING_EQUATIONS,
  /** Publishes another list than the one that it proved. */
  OTHER_OUTPUT,

  /** Decrypts, and proves it, with another secret than its share. */
  OTHER_SHARE,
  /** Changes one decryption factor, and the plaintext with it. */
  CHANGED_FACTOR,
  /** Changes two decryption factors, so that their product stays the same. */
  CANCELLING_FACTORS,
  /** Changes one plaintext. */
  CHANGED_PLAINTEXT,

  /** Uses the secret key 0. */
  NEUTRAL_KEY,
  /** Publishes the key with g² in the place of g. */
  OTHER_GENERATOR,
  /** Shares the key so that one party fewer than the threshold can decrypt. */
  LOW_DEGREE,
  /** Decrypts with the shares of another key than the published one. */
  OTHER_POLYNOMIAL;

  /** As on the command line. */
  public String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
