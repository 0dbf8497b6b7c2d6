package org.scrutineer.internal.proof;

import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;

/**
 * The verifier's two messages in a batched proof. The format derives them: the batching vector e
 * from the whole statement, and the challenge v from that and the prover's commitment.
 */
public record BatchChallenges(ScalarVector e, Scalar v) {}
