package org.scrutineer.internal.format.egk;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Fields;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.ScalarColumn;

/** A proof of shuffle, on its way through the membership test. */
final class ShuffleProofFile extends Fields {
  private static final String LIST = "elems";

  private final Codec codec;
  private final String mixName;
  private final Supplier<TereliusWikstrom.Proof> proof;

  /** Reads the proof for n rows of width W. */
  ShuffleProofFile(InputFile file, Codec codec, Columns columns, int n, int W) {
    super(columns, file.name(), codec.encoding());
    this.codec = codec;
    var top = new Layout();
    Supplier<Json> name = top.value("mixname");
    ElementColumn u = elements(top.object("u"), LIST);
    ElementColumn B = elements(top.object("B"), LIST);
    ElementColumn Bp = elements(top.object("Bp"), LIST);
    var Fp = new CiphertextColumn(columns, codec, Origin.in(file.name(), "$.Fp.elems[#]"));
    top.object("Fp").items(LIST, item -> Fp.add(codec.ciphertext(item)));
    ElementColumn Ap = element(top, "Ap");
    ElementColumn Cp = element(top, "Cp");
    ElementColumn Dp = element(top, "Dp");
    ScalarColumn k_B = scalars(top.object("kB"), LIST);
    ScalarColumn k_E = scalars(top.object("kE"), LIST);
    ScalarColumn k_F = scalars(top.object("kF"), LIST);
    ScalarColumn k_A = scalar(top, "kA");
    ScalarColumn k_C = scalar(top, "kC");
    ScalarColumn k_D = scalar(top, "kD");
    top.read(file);
    mixName = name.get().string();
    Stream.of(u, B, Bp, k_B, k_E).forEach(column -> column.requireSize(n));
    Stream.of(Fp.pad(), k_F).forEach(column -> column.requireSize(W));
    proof =
        () ->
            new TereliusWikstrom.Proof(
                u.all(),
                new TereliusWikstrom.Commitment(B.all(), Ap.only(), Bp.all(), Cp.only(), Dp.only()),
                ElementVector.concat(Fp.pad().all(), Fp.data().all()),
                new TereliusWikstrom.Reply(
                    k_A.only(), k_B.all(), k_C.only(), k_D.only(), k_E.all()),
                k_F.all());
  }

  @Override
  public void addElement(ElementColumn column, Json written) {
    column.add(codec.element(written));
  }

  @Override
  public void addScalar(ScalarColumn column, Json written) {
    column.add(written.base64(Codec.SCALAR_BYTES));
  }

  String mixName() {
    return mixName;
  }

  /** The proof, once it has been admitted. */
  TereliusWikstrom.Proof proof() {
    return proof.get();
  }
}
