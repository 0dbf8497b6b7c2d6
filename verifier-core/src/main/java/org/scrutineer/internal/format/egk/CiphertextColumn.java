package org.scrutineer.internal.format.egk;

import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;

/** A column of ciphertexts on their way through the membership test. */
record CiphertextColumn(ElementColumn pad, ElementColumn data) {
  CiphertextColumn(Columns columns, Codec codec, Origin origin) {
    this(
        columns.elements(codec.encoding(), origin.part("pad")),
        columns.elements(codec.encoding(), origin.part("data")));
  }

  /** Adds what {@link Codec#ciphertext} gives. */
  void add(byte[] ciphertext) {
    pad.add(ciphertext, 0);
    data.add(ciphertext, ciphertext.length / 2);
  }

  int size() {
    return pad.size();
  }

  List<Element> get(int row) {
    return List.of(pad.all().get(row), data.all().get(row));
  }
}
