package org.scrutineer.internal.format.swisspost;

import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Repeats;

/** What harms the secrecy of votes and leaves the proofs sound. */
final class Warnings {
  private Warnings() {}

  static void ofKey(Audit audit, ElementVector key, String name) {
    if (key.toList().stream().anyMatch(Element::isIdentity)) {
      audit.warn(name + " has an element equal to 1, which hides nothing.");
    }
  }

  static void ofRepeats(Audit audit, MultiCiphertexts list, String name) {
    long repeats = Repeats.among(list.columns());
    if (repeats > 0) {
      audit.warn(name + " has " + Count.of(repeats, "repeat") + " of an earlier ciphertext.");
    }
  }
}
