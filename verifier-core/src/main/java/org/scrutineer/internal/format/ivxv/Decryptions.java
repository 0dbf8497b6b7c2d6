package org.scrutineer.internal.format.ivxv;

import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Range;

/** What a proof file says that its ciphertexts decrypt to. Only its stage tells if that is so. */
record Decryptions(Ballots ballots, ElementVector M, Scheme scheme) {
  int size() {
    return ballots.size();
  }

  /** Hands over each row's text, which is absent if the plaintext is not well padded UTF-8. */
  void forEachText(ObjIntConsumer<Optional<String>> action) {
    for (Range chunk : M.chunks()) {
      byte[] records = M.records(chunk);
      for (int i = 0; i < chunk.size(); i++) {
        action.accept(scheme.text(records, i), chunk.from() + i);
      }
    }
  }
}
