package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.Spelling;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.testvectors.Corpus;
import org.scrutineer.testvectors.Workbench;

/** Goes through a file of Swiss Post's vectors, and decodes the values of the one at hand. */
final class PublishedVectors implements AutoCloseable {
  static final HashRule RULE = HashRule.V1_5;

  private final Workbench bench = new Workbench("vectors");
  private final Map<List<BigInteger>, ModularGroup> groups = new HashMap<>();

  // Of the vector at hand.
  Spelling spelling = Spelling.BASE64;
  ModularGroup group;
  Json context;
  Json in;
  Json out;

  @Override
  public void close() {
    bench.close();
  }

  void each(HashRule rule, String name, Runnable test) {
    spelling = rule == RULE ? Spelling.BASE64 : Spelling.HEX;
    each(Folder.onDisk(Corpus.of("swisspost").resolve("primitives/" + rule.release())), name, test);
  }

  void each(Folder folder, String name, Runnable test) {
    List<Json> vectors = JsonReader.whole(folder.file(name + ".json")).items();
    assertThat(vectors).isNotEmpty();
    for (Json vector : vectors) {
      in = vector.find("input").orElse(vector);
      out = vector.get("output");
      context = vector.find("context").orElse(vector);
      Json numbers = context.find("encryptionGroup").orElse(context);
      if (numbers.find("p").isPresent()) {
        List<BigInteger> pqg =
            Stream.of("p", "q", "g").map(numbers::get).map(spelling::read).toList();
        group = groups.computeIfAbsent(pqg, this::newGroup);
      }
      test.run();
    }
  }

  private ModularGroup newGroup(List<BigInteger> pqg) {
    try {
      return ModularGroup.of(pqg.get(0), pqg.get(1), pqg.get(2), bench.compute());
    } catch (ModularGroup.InvalidParameters e) {
      throw new AssertionError(e);
    }
  }

  MultiCiphertexts ciphertexts(List<Json> rows) {
    return MultiCiphertexts.of(
        columns(rows.stream().map(row -> joined(row, "gamma", "phis")).toList()));
  }

  List<ElementVector> columns(List<ElementVector> rows) {
    return IntStream.range(0, rows.get(0).size())
        .mapToObj(c -> ElementVector.of(group, rows.stream().map(row -> row.get(c)).toList()))
        .toList();
  }

  ElementVector joined(Json object, String head, String tail) {
    return ElementVector.concat(List.of(element(object, head).asVector(), elements(object, tail)));
  }

  Element element(Json object, String key) {
    return admit(List.of(object.get(key))).get(0);
  }

  ElementVector elements(Json object, String key) {
    return admit(object.get(key).items());
  }

  private ElementVector admit(List<Json> numbers) {
    Candidates column = group.candidates();
    numbers.forEach(number -> column.add(spelling.read(number)));
    return group.admit(List.of(column)).columns().get(0);
  }

  Scalar scalar(Json object, String key) {
    return decode(object.get(key));
  }

  ScalarVector scalars(Json object, String key) {
    return ScalarVector.of(
        group.scalars(), object.get(key).items().stream().map(this::decode).toList());
  }

  private Scalar decode(Json number) {
    return group.scalars().decode(spelling.read(number)).orElseThrow();
  }

  static List<String> strings(Json list) {
    return list.items().stream().map(Json::string).toList();
  }

  List<Object> hashables(Json list) {
    return list.items().stream().map(this::hashable).toList();
  }

  private Object hashable(Json value) {
    try {
      value.members();
    } catch (Malformed notAnObject) {
      return hashables(value);
    }
    return switch (value.get("type").string()) {
      case "bytes" -> value.get("value").base64();
      case "string" -> value.get("value").string();
      default -> spelling.read(value.get("value"));
    };
  }
}
