package org.scrutineer.testvectors.belenios;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;

/** The trustees, with their secrets: first the single ones, and then a set if it has members. */
final class Keys {
  final ArrayNode json = Draft.array(List.of());

  /** By the trustee's number, less one. */
  final List<Scalar> secrets = new ArrayList<>();

  final Element y;
  private final Desk desk;

  Keys(Desk desk, int singles, int setSize, int threshold, boolean isOld) {
    this.desk = desk;
    Scalar whole = desk.group().scalars().of(0);
    for (Scalar x : desk.secrets(singles).toList()) {
      json.addArray().add("Single").add(key(x));
      whole = whole.plus(x);
    }
    if (setSize > 0) {
      List<ScalarVector> polynomials =
          Stream.generate(() -> desk.secrets(threshold)).limit(setSize).toList();
      json.addArray().add("Pedersen").add(set(polynomials, isOld));
      whole = polynomials.stream().map(own -> own.get(0)).reduce(whole, Scalar::plus);
    }
    y = desk.g().pow(whole);
  }

  private ObjectNode key(Scalar x) {
    secrets.add(x);
    String X = desk.keys(x.repeat(1)).get(0);
    return Draft.object()
        .<ObjectNode>set(
            "pok", desk.know("pok", x.repeat(1), only -> desk.notation().name() + "|" + X).get(0))
        .put("public_key", X);
  }

  private ObjectNode set(List<ScalarVector> polynomials, boolean isOld) {
    int k = polynomials.size();
    int t = polynomials.get(0).size();
    List<Scalar> signing = desk.secrets(k).toList();
    ObjectNode set = Draft.object().put("threshold", t);
    for (int i = 0; i < k; i++) {
      ObjectNode cert = Draft.object();
      if (!isOld) {
        cert.putObject("context")
            .put("group", desk.notation().name())
            .put("size", k)
            .put("threshold", t)
            .put("index", i + 1);
      }
      cert.put("verification", desk.keys(signing.get(i).repeat(1)).get(0))
          .put("encryption", desk.keys(desk.secrets(1)).get(0));
      set.withArray("certs").add(desk.signed(signing.get(i), cert.toString()));
    }
    ScalarVector sum = polynomials.stream().reduce(ScalarVector::plus).orElseThrow();
    for (int i = 0; i < k; i++) {
      ArrayNode C = Draft.strings(desk.keys(polynomials.get(i)));
      set.withArray("coefexps")
          .add(desk.signed(signing.get(i), Draft.object().set("coefexps", C).toString()));
      ObjectNode key = key(sum.dot(desk.group().scalars().of(i + 1L).powers(t)));
      if (!isOld) {
        set.withArray("signatures")
            .add(
                desk.sign(
                    signing.get(i),
                    "certs_sig|"
                        + Draft.object()
                            .<ObjectNode>set("certs", set.get("certs"))
                            .set("coefexps", C)));
        key.set("signature", desk.sign(signing.get(i), key.get("public_key").asText()));
      }
      set.withArray("verification_keys").add(key);
    }
    return set;
  }
}
