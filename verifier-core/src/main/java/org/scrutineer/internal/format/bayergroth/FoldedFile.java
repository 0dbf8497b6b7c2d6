package org.scrutineer.internal.format.bayergroth;

import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.ENCODING;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.MEMBER;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.RANGE;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.SHAPE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.swisspost.ArgumentReader;
import org.scrutineer.internal.format.swisspost.Dialect;
import org.scrutineer.internal.format.swisspost.Numbers;
import org.scrutineer.internal.format.swisspost.Rows;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.proof.bayergroth.Fold;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Rules;
import org.scrutineer.internal.read.ScalarColumn;

/** The lists and the argument of a file, as they are read. */
final class FoldedFile {
  /** Each fold at least halves the rows. */
  private static final int MOST_FOLDS = 31;

  private record Folding(ElementColumn D, Rows<ElementColumn> E, ScalarColumn b, ScalarColumn s) {
    int f() {
      return (D.size() + 1) / 2;
    }
  }

  private final String name;
  private final int width;
  private final Stage stage;
  private final Numbers in;
  private final ElementColumn pk;
  private final Rows<ElementColumn> C;
  private final Rows<ElementColumn> Cp;
  private final ArgumentReader argument;
  private final List<Folding> folds = new ArrayList<>();

  /** Throws unless all values are well formed and all lists have their lengths. */
  FoldedFile(InputFile file, Group group, int width, Stage stage) {
    this.name = file.name();
    this.width = width;
    this.stage = stage;
    in =
        new Numbers(
            new Columns(
                stage,
                new Rules(
                    ENCODING, SHAPE, MEMBER, "not a member of the group", RANGE, "not below q")),
            name,
            group,
            text -> new BigInteger(1, text.base64(group.numberBytes())),
            text -> new BigInteger(1, text.base64(FixedWidth.bytesFor(group.q()))));
    var top = new Layout().closed();
    List.of("format", "label", "p", "q", "g").forEach(key -> top.member(key, JsonReader::skip));
    pk = in.elements(top, "pk");
    C = Rows.ciphertexts(in, top, "C", width);
    Cp = Rows.ciphertexts(in, top, "Cp", width);
    Layout proof = top.object("argument").objects("folds", this::describeFold);
    argument = new ArgumentReader(proof, in, Dialect.TALLY, width);
    top.read(file);
    in.columns.settleValues();
    requireShape();
    in.columns.settleOrStop();
  }

  private void describeFold(Layout fold) {
    require(folds.size() < MOST_FOLDS, "there are more folds than any list allows");
    folds.add(
        new Folding(
            in.elements(fold.closed(), "D"),
            Rows.ciphertexts(in, fold, "E", width),
            in.scalar(fold, "b"),
            in.scalar(fold, "s")));
  }

  private void requireShape() {
    int N = C.size();
    int m = argument.m();
    require(
        m > 0 && N % m == 0 && N / m > 1,
        Count.of(N, "ciphertext") + " do not form " + Count.of(m, "row") + " of at least 2");
    Cp.requireSize(N);
    if (pk.size() < width) {
      pk.requireSize(width);
    }
    int rows = m;
    for (Folding fold : folds) {
      require(
          fold.f() > 1 && fold.D.size() % 2 == 1 && rows % fold.f() == 0,
          "a fold with "
              + Count.of(fold.D.size(), "commitment")
              + " does not divide "
              + Count.of(rows, "row"));
      fold.E.requireSize(fold.D.size());
      rows /= fold.f();
    }
    argument.requireLengths(N / m, rows, stage);
  }

  private void require(boolean holds, String otherwise) {
    Rejection.unless(holds, SHAPE, name, otherwise);
  }

  ShuffleArgument.Statement statement() {
    return new ShuffleArgument.Statement(
        pk.all(), Rows.list(C).orElseThrow(), Rows.list(Cp).orElseThrow());
  }

  ShuffleArgument argument() {
    return argument.argument();
  }

  List<Fold> folds() {
    return folds.stream()
        .map(
            fold ->
                new Fold(
                    fold.D.all(), Rows.list(fold.E).orElseThrow(), fold.b.only(), fold.s.only()))
        .toList();
  }
}
