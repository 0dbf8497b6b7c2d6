package org.scrutineer.internal.format.belenios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.CERT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.THRESHOLD;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.Origin;

/** Trustees of whom any t can decrypt together: a SET of the specification. */
final class ThresholdSet {
  /** A certificate has two elements, and each member signs those of all. */
  private static final int CERTIFICATE_CHARACTERS = 4_096;

  private final Json json;
  private final List<Json> keys;
  private final List<Json> certs;
  private final List<Json> coefexps;
  private final List<Json> certified;
  private final List<List<Json>> coefficients;
  private final BigInteger t;
  private final Supplier<ElementVector> C;
  private final Supplier<ElementVector> X;

  ThresholdSet(Json json, StageValues values) {
    this.json = json;
    t = json.get("threshold").integer();
    keys = json.get("verification_keys").items();
    Limits.require(keys.size(), Trustees.MOST, json.file(), "the number of trustees");
    certs = Forms.list(json.get("certs"), keys.size());
    coefexps = Forms.list(json.get("coefexps"), keys.size());
    certified =
        certs.stream()
            .map(
                cert ->
                    message(Forms.exactly(cert, "message", "signature"), CERTIFICATE_CHARACTERS))
            .toList();
    coefficients = coefexps.stream().map(ThresholdSet::coefficientsIn).toList();
    certified.stream()
        .map(message -> message.get("encryption"))
        .forEach(key -> values.elements(Origin.of(key)).accept(key));
    C = StageValues.of(coefficients.stream().flatMap(List::stream).toList(), values::elements);
    X = StageValues.of(keys.stream().map(key -> key.get("public_key")).toList(), values::elements);
  }

  private static List<Json> coefficientsIn(Json signed) {
    List<Json> all = message(signed, Limits.SMALL_FILE_BYTES).get("coefexps").items();
    Limits.require(
        all.size(), Trustees.MOST, signed.file(), "the number of a trustee's coefficients");
    all.forEach(Json::string);
    return all;
  }

  private static Json message(Json signed, int most) {
    Json text = signed.get("message");
    Limits.require(text.string().length(), most, text.file(), "the length of " + text.path());
    return JsonReader.read(
        text.string().getBytes(UTF_8), text.file() + ", " + text.path(), JsonReader::value);
  }

  List<Json> keys() {
    return keys;
  }

  /** What the election's page shows the digest of. */
  String certificate(int i) {
    return certs.get(i).get("message").string();
  }

  int threshold() {
    return t.intValue();
  }

  /** The form of Belenios 3.0. */
  boolean hasSignedKeys() {
    return keys.stream().anyMatch(key -> key.find("signature").isPresent());
  }

  /** The form of Belenios 2.5.1, which that of 3.0 includes. */
  boolean hasContext() {
    return hasSignedKeys()
        || json.find("signatures").isPresent()
        || certified.stream().anyMatch(message -> message.find("context").isPresent());
  }

  /** Adds every signature that the set's form demands. */
  void collect(Knowledge signatures, String group, Stage stage) {
    Optional<List<Json>> ofAll = json.find("signatures").map(list -> Forms.list(list, keys.size()));
    String allCerts = Forms.compact(json.get("certs"));
    for (int i = 0; i < keys.size(); i++) {
      Json V = certified.get(i).get("verification");
      Json key = keys.get(i);
      for (Json signed : List.of(certs.get(i), coefexps.get(i))) {
        signatures.add(V, signed.get("signature"), signed.get("message").string());
      }
      if (hasContext() && ofAll.isPresent() && isInPlace(i, group)) {
        String own = coefficients.get(i).stream().map(Forms::compact).collect(joining(","));
        signatures.add(
            V,
            ofAll.get().get(i),
            () -> "certs_sig|{\"certs\":" + allCerts + ",\"coefexps\":[" + own + "]}");
      } else if (hasContext()) {
        stage.fail(
            CERT,
            certs.get(i),
            "its context is missing or of another place, or the set has no signatures");
      }
      if (key.find("signature").isPresent()) {
        signatures.add(V, key.get("signature"), key.get("public_key").string());
      } else if (hasSignedKeys()) {
        stage.fail(CERT, key, "it is not signed, as other keys of the set are");
      }
    }
  }

  private boolean isInPlace(int i, String group) {
    return certified
        .get(i)
        .find("context")
        .filter(
            context ->
                context.get("group").string().equals(group)
                    && context.get("size").is(keys.size())
                    && context.get("threshold").integer().equals(t)
                    && context.get("index").is(i + 1L))
        .isPresent();
  }

  /** Checks the members' keys, and gives the set's own if its coefficients define one. */
  Optional<Element> verify(Stage stage) {
    int k = keys.size();
    if (t.signum() <= 0
        || t.compareTo(BigInteger.valueOf(k)) > 0
        || coefficients.stream().anyMatch(own -> own.size() != threshold())) {
      stage.fail(
          THRESHOLD,
          json,
          "the threshold is not from 1 to " + k + ", or a member has not that many coefficients");
      return Optional.empty();
    }
    // Γ_s = ∏ C_is, and X_j = ∏ Γ_s^(j^s)
    ElementVector gamma =
        IntStream.range(0, k)
            .mapToObj(i -> C.get().slice(i * threshold(), (i + 1) * threshold()))
            .reduce(ElementVector::times)
            .orElseThrow();
    for (int j = 1; j <= k; j++) {
      if (!gamma.polynomial(gamma.group().scalars().of(j)).equals(X.get().get(j - 1))) {
        stage.fail(THRESHOLD, keys.get(j - 1), "the key does not follow from the coefficients");
      }
    }
    return Optional.of(gamma.get(0));
  }
}
