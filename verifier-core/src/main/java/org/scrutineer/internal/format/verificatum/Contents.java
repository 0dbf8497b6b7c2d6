package org.scrutineer.internal.format.verificatum;

import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.hash.HashFunction;

/**
 * What a directory says went in and came out. Only the audit tells whether that is proved.
 *
 * @param y the κ parts of the public key
 * @param inputFingerprint the SHA-256 of the input list's byte tree
 * @param output the last list of the shuffle, which for a shuffling session must equal the
 *     published one; the input if nothing was shuffled; absent if it is unreadable
 * @param outputFingerprint the SHA-256 of that list's file, if there was a shuffle
 * @param plaintexts by column; absent unless their decryption is proved
 */
public record Contents(
    Directory directory,
    ElementVector y,
    Ciphertexts input,
    String inputFingerprint,
    Optional<Ciphertexts> output,
    Optional<String> outputFingerprint,
    Optional<List<ElementVector>> plaintexts) {

  public Session session() {
    return directory.session();
  }

  /** The byte tree of (g, y). */
  byte[] keyTree() {
    return TreeWriter.bytesOf(tree -> tree.element(session().key(), FiatShamir.withGenerator(y)));
  }

  /** Covers the group too, since the same numbers are another key in another group. */
  public String keyFingerprint() {
    return HashFunction.SHA_256.hex(
        TreeWriter.bytesOf(
            tree -> tree.node(2).subtree(directory.named().tree()).subtree(keyTree())));
  }
}
