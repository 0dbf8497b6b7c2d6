package org.scrutineer.internal.format.belenios;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.Schnorr;

/** Proofs of one kind that their makers know the secrets of keys: Know of the specification. */
final class Knowledge {
  private final Check check;
  private final String tag;
  private final List<Json> keys = new ArrayList<>();
  private final List<Json> proofs = new ArrayList<>();
  private final List<Supplier<String>> messages = new ArrayList<>();

  Knowledge(Check check, String tag) {
    this.check = check;
    this.tag = tag;
  }

  /** The hash of this proof starts with the tag, a bar, the message and a bar. */
  Knowledge add(Json key, Json proof, String message) {
    return add(key, proof, () -> message);
  }

  /** The same for a long message, which is made only when it is hashed. */
  Knowledge add(Json key, Json proof, Supplier<String> message) {
    keys.add(key);
    proofs.add(proof);
    messages.add(message);
    return this;
  }

  /**
   * Hands the values over, and gives what verifies the proofs once those are admitted. It can fail
   * the check, but not pass it.
   */
  Runnable collect(StageValues values, HashInputs hashes) {
    Supplier<ElementVector> X = StageValues.of(keys, values::elements);
    Supplier<CompactProofs> replies = StageValues.of(proofs, values::proofs);
    Element g = hashes.notation().group().generator();
    return () ->
        hashes
            .stage()
            .fail(
                check,
                Schnorr.failingRows(
                    g,
                    X.get(),
                    replies.get(),
                    a -> hashes.H(tag, row -> messages.get(row).get() + "|", List.of(a))),
                row -> Fault.at(proofs.get(row), "the proof is false"));
  }
}
