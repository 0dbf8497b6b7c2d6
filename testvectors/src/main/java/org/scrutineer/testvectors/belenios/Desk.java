package org.scrutineer.testvectors.belenios;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.belenios.BeleniosCheck;
import org.scrutineer.internal.format.belenios.GroupText;
import org.scrutineer.internal.format.belenios.HashInputs;
import org.scrutineer.testvectors.Workbench;

/** Makes the small proofs of an election, many at a time, and writes values as Belenios does. */
record Desk(GroupText notation, HashInputs hashes, Workbench bench) {
  static Desk of(String group, Workbench bench) {
    GroupText notation = GroupText.named(group, bench.compute());
    return new Desk(
        notation, new HashInputs(notation, Stage.detached(List.of(BeleniosCheck.ENCODING))), bench);
  }

  Group group() {
    return notation.group();
  }

  Element g() {
    return group().generator();
  }

  ScalarVector secrets(int count) {
    return bench.scalars(group(), count);
  }

  ScalarVector numbers(LongStream values) {
    return ScalarVector.of(group().scalars(), values.mapToObj(group().scalars()::of).toList());
  }

  List<String> keys(ScalarVector secrets) {
    return notation.texts(g().pow(secrets));
  }

  ArrayNode json(ElementVector elements) {
    return Draft.strings(notation.texts(elements));
  }

  ArrayNode json(ScalarVector scalars) {
    return Draft.strings(
        scalars.toList().stream().map(scalar -> scalar.value().toString()).toList());
  }

  List<ObjectNode> json(Ciphertexts list) {
    return pairs("alpha", json(list.a().get(0)), "beta", json(list.b().get(0)));
  }

  List<ObjectNode> proofs(ScalarVector c, ScalarVector r) {
    return pairs("challenge", json(c), "response", json(r));
  }

  private static List<ObjectNode> pairs(
      String first, ArrayNode firsts, String second, ArrayNode seconds) {
    return IntStream.range(0, firsts.size())
        .mapToObj(
            i ->
                Draft.object()
                    .<ObjectNode>set(first, firsts.get(i))
                    .<ObjectNode>set(second, seconds.get(i)))
        .toList();
  }

  List<ObjectNode> know(String tag, ScalarVector x, IntFunction<String> message) {
    ScalarVector k = secrets(x.size());
    ScalarVector c = hashes.H(tag, row -> message.apply(row) + "|", List.of(g().pow(k)));
    return proofs(c, k.minus(c.times(x)));
  }

  ObjectNode sign(Scalar x, String message) {
    return know("sigmsg", x.repeat(1), only -> message).get(0);
  }

  ObjectNode signed(Scalar x, String message) {
    return Draft.object().put("message", message).set("signature", sign(x, message));
  }
}
