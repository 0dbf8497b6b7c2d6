package org.scrutineer.internal.algebra;

import java.util.List;

/** An ElGamal key with one part y_j for each column of {@link Ciphertexts}. */
public record PublicKey(ElementVector y) {
  /** The ciphertext (g^r_j, y_j^r_j), which encrypts the neutral element in every column. */
  public ElementVector pow(ScalarVector r) {
    return ElementVector.concat(List.of(y.group().generator().pow(r), y.pow(r)));
  }
}
