package org.scrutineer.internal.format.belenios;

import java.util.List;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Origin;

/** What a shuffle has for one mixed question, as it is read. */
final class ShuffleProof {

  private final int N;
  private final StageValues.Intake<Ciphertexts> outputs;
  private final StageValues.Intake<ElementVector> t;
  private final StageValues.Intake<ElementVector> tHat;
  private final StageValues.Intake<ScalarVector> s;
  private final StageValues.Intake<ScalarVector> sHat;
  private final StageValues.Intake<ScalarVector> sPrime;
  private final StageValues.Intake<ElementVector> c;
  private final StageValues.Intake<ElementVector> cHat;

  ShuffleProof(String file, int index, int N, StageValues values) {
    this.N = N;
    String proof = "$.proofs[" + index + "]";
    outputs = values.ciphertexts(Origin.in(file, "$.ciphertexts[" + index + "][#]"));
    t = values.elements(Origin.in(file, proof + "[0], commitment #"));
    tHat = values.elements(Origin.in(file, proof + "[0][4][#]"));
    s = values.scalars(Origin.in(file, proof + "[1][#]"));
    sHat = values.scalars(Origin.in(file, proof + "[1][4][#]"));
    sPrime = values.scalars(Origin.in(file, proof + "[1][5][#]"));
    c = values.elements(Origin.in(file, proof + "[2][#]"));
    cHat = values.elements(Origin.in(file, proof + "[3][#]"));
  }

  Layout.Member outputReader() {
    return Forms.each(N, outputs);
  }

  /** [[t1, t2, t3, [t41, t42], t^], [s1, s2, s3, s4, s^, s'], c, c^] */
  Layout.Member proofReader() {
    Layout.Member oneT = json -> t.accept(json.value());
    Layout.Member oneS = json -> s.accept(json.value());
    return Forms.tuple(
        List.of(
            Forms.tuple(List.of(oneT, oneT, oneT, Forms.each(2, t), Forms.each(N, tHat))),
            Forms.tuple(
                List.of(oneS, oneS, oneS, oneS, Forms.each(N, sHat), Forms.each(N, sPrime))),
            Forms.each(N, c),
            Forms.each(N, cHat)));
  }

  Ciphertexts outputs() {
    return outputs.get();
  }

  /** The admitted values, in the terms of spec/shuffle.md. */
  TereliusWikstrom.Proof proof() {
    List<Element> ts = t.get().toList();
    List<Scalar> ss = s.get().toList();
    return new TereliusWikstrom.Proof(
        c.get(),
        new TereliusWikstrom.Commitment(
            cHat.get(), /* Ap= */ ts.get(2), tHat.get(), /* Cp= */ ts.get(0), /* Dp= */ ts.get(1)),
        /* Fp= */ ElementVector.of(c.get().group(), List.of(ts.get(4), ts.get(3))),
        new TereliusWikstrom.Reply(
            /* k_A= */ ss.get(2),
            sHat.get(),
            /* k_C= */ ss.get(0),
            /* k_D= */ ss.get(1),
            sPrime.get()),
        /* k_F= */ ss.get(3).repeat(1));
  }
}
