package org.scrutineer.internal.format.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.format.Frequencies;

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

  /** What each row is counted as. */
  Iterator<String> ids() {
    return IntStream.range(0, size())
        .mapToObj(M::get)
        .map(
            plaintext ->
                scheme
                    .text(plaintext.record(), 0)
                    .map(text -> Frequencies.idOf(text.replace("\u001f", " | ").getBytes(UTF_8)))
                    .orElseGet(() -> Frequencies.idOf(List.of(plaintext))))
        .iterator();
  }
}
