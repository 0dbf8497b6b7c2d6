package org.scrutineer.internal.format.verificatum;

/**
 * Which of a session's proofs to verify. Only the stand-in for {@code vmnv} leaves any out.
 *
 * @param commitments the proofs that precomputed commitments are to permutations
 * @param shuffles the proofs that link each list to the next
 */
public record Scope(boolean commitments, boolean shuffles, boolean decryption) {
  public static final Scope ALL = new Scope(true, true, true);

  public boolean decrypts(Session session) {
    return decryption && session.type() != Session.Type.SHUFFLING;
  }
}
