package org.scrutineer.internal.format.egk;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.ScalarColumn;

/** A proof of shuffle, on its way through the membership test. */
final class ShuffleProofFile {
  private final InputFile file;
  private final Codec codec;
  private final Columns columns;
  private final Layout top = new Layout();
  private final Supplier<Json> name = top.value("mixname");
  private final ElementColumn u;
  private final ElementColumn B;
  private final ElementColumn Bp;
  private final ElementColumn Ap;
  private final ElementColumn Cp;
  private final ElementColumn Dp;
  private final CiphertextColumn Fp;
  private final ScalarColumn k_B;
  private final ScalarColumn k_E;
  private final ScalarColumn k_F;
  private final ScalarColumn k_A;
  private final ScalarColumn k_C;
  private final ScalarColumn k_D;

  /** Reads the proof for n rows of width W. */
  ShuffleProofFile(InputFile file, Codec codec, Columns columns, int n, int W) {
    this.file = file;
    this.codec = codec;
    this.columns = columns;
    u = elements("u");
    B = elements("B");
    Bp = elements("Bp");
    Fp = new CiphertextColumn(columns, codec, Origin.in(file.name(), "$.Fp.elems[#]"));
    top.object("Fp").items("elems", item -> Fp.add(codec.ciphertext(item)));
    Ap = element("Ap");
    Cp = element("Cp");
    Dp = element("Dp");
    k_B = scalars("kB");
    k_E = scalars("kE");
    k_F = scalars("kF");
    k_A = scalar("kA");
    k_C = scalar("kC");
    k_D = scalar("kD");
    top.read(file);
    mixName();
    Stream.of(u, B, Bp, k_B, k_E).forEach(column -> column.requireSize(n));
    Stream.of(Fp.pad(), k_F).forEach(column -> column.requireSize(W));
  }

  private ElementColumn elements(String key) {
    ElementColumn column =
        columns.elements(codec.encoding(), Origin.in(file.name(), "$." + key + ".elems[#]"));
    top.object(key).items("elems", item -> column.add(codec.element(item)));
    return column;
  }

  private ElementColumn element(String key) {
    ElementColumn column = columns.elements(codec.encoding(), Origin.in(file.name(), "$." + key));
    top.value(key, item -> column.add(codec.element(item)));
    return column;
  }

  private ScalarColumn scalars(String key) {
    ScalarColumn column =
        columns.scalars(codec.group().scalars(), Origin.in(file.name(), "$." + key + ".elems[#]"));
    top.object(key).items("elems", item -> column.add(item.base64(Codec.SCALAR_BYTES)));
    return column;
  }

  private ScalarColumn scalar(String key) {
    ScalarColumn column =
        columns.scalars(codec.group().scalars(), Origin.in(file.name(), "$." + key));
    top.value(key, item -> column.add(item.base64(Codec.SCALAR_BYTES)));
    return column;
  }

  String mixName() {
    return name.get().string();
  }

  /** The proof, once it has been admitted. */
  TereliusWikstrom.Proof proof() {
    return new TereliusWikstrom.Proof(
        u.all(),
        new TereliusWikstrom.Commitment(B.all(), Ap.only(), Bp.all(), Cp.only(), Dp.only()),
        ElementVector.concat(List.of(Fp.pad().all(), Fp.data().all())),
        new TereliusWikstrom.Reply(k_A.only(), k_B.all(), k_C.only(), k_D.only(), k_E.all()),
        k_F.all());
  }
}
