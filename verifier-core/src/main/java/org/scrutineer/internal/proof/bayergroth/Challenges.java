package org.scrutineer.internal.proof.bayergroth;

import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;

/**
 * The verifier's coins for one shuffle, each derived from what the prover has said before it. An
 * implementation also binds each to the group, the public key and the commitment key.
 */
public interface Challenges {
  Scalar x(ShuffleArgument.Statement statement, ElementVector c_A);

  Scalar y(ShuffleArgument.Statement statement, ElementVector c_A, ElementVector c_B);

  Scalar z(ShuffleArgument.Statement statement, ElementVector c_A, ElementVector c_B);

  Scalar u(HadamardArgument.Statement statement, ElementVector B);

  Scalar v(HadamardArgument.Statement statement, ElementVector B);

  Scalar w(ZeroArgument.Statement statement, ZeroArgument.Commitment commitment);

  Scalar w(SingleValueArgument.Statement statement, SingleValueArgument.Commitment commitment);

  Scalar w(MultiExpArgument.Statement statement, MultiExpArgument.Commitment commitment);
}
