package org.scrutineer.internal.proof;

import org.scrutineer.internal.algebra.ScalarVector;

/**
 * Proofs, one a row, that carry the challenge c in place of the commitment. For a secret x and a
 * nonce k the reply is r = k - c·x. The verifier recomputes each commitment in order to hash it, so
 * the rows cannot be batched.
 */
public record CompactProofs(ScalarVector c, ScalarVector r) {}
