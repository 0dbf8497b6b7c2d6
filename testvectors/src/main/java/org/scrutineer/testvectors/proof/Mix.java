package org.scrutineer.testvectors.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.testvectors.Workbench;

/**
 * A shuffle with its secrets.
 *
 * @param s for each column, the exponent that re-encrypted each output row
 */
public record Mix(Shuffle shuffle, Matrix matrix, List<ScalarVector> s) {
  public static Mix of(PublicKey pk, Ciphertexts inputs, Matrix matrix, Workbench bench) {
    Group group = pk.y().group();
    List<ScalarVector> s =
        Stream.generate(() -> bench.scalars(group, inputs.size())).limit(inputs.width()).toList();
    List<ElementVector> a = new ArrayList<>();
    List<ElementVector> b = new ArrayList<>();
    for (int j = 0; j < inputs.width(); j++) {
      a.add(matrix.move(inputs.a().get(j)).times(group.generator().pow(s.get(j))));
      b.add(matrix.move(inputs.b().get(j)).times(pk.y().get(j).pow(s.get(j))));
    }
    return new Mix(new Shuffle(pk, inputs, new Ciphertexts(a, b)), matrix, s);
  }

  /** The same secrets, with a claim about other outputs. */
  public Mix claiming(Ciphertexts outputs) {
    return new Mix(new Shuffle(shuffle.pk(), shuffle.inputs(), outputs), matrix, s);
  }

  /** A false claim: the plaintext in the first column of this output row is multiplied by g. */
  public Mix withPlaintextChanged(int row) {
    Ciphertexts outputs = shuffle.outputs();
    List<ElementVector> b = new ArrayList<>(outputs.b());
    b.set(0, Nudge.at(b.get(0), row));
    return claiming(new Ciphertexts(outputs.a(), b));
  }
}
