package org.scrutineer.internal.proof;

import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.PublicKey;

/** The claim that the outputs w' re-encrypt a permutation of the inputs w under pk. */
public record Shuffle(PublicKey pk, Ciphertexts inputs, Ciphertexts outputs) {}
