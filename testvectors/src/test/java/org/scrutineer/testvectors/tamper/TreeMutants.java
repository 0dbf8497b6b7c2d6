package org.scrutineer.testvectors.tamper;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Changes, drops, repeats and swaps each value of a tree: JSON, or a byte tree held as JSON. */
final class TreeMutants {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  // Of a long list, such as Swiss Post's 5,000 small primes, only the ends are altered.
  private static final int LONG_LIST = 1000;
  private static final int ENDS = 5;

  private final String file;
  private final JsonNode root;
  private final Function<JsonNode, byte[]> writer;
  private final List<Mutant> mutants = new ArrayList<>();

  private TreeMutants(String file, JsonNode root, Function<JsonNode, byte[]> writer) {
    this.file = file;
    this.root = root;
    this.writer = writer;
  }

  static List<Mutant> of(String file, JsonNode root, Function<JsonNode, byte[]> writer) {
    var tree = new TreeMutants(file, root, writer);
    if (root.isContainerNode()) {
      tree.visit(JsonPointer.empty());
    } else {
      tree.mutants.add(Mutant.of("change", file, "", () -> writer.apply(changed(root))));
    }
    return tree.mutants;
  }

  private void visit(JsonPointer parent) {
    JsonNode container = root.at(parent);
    List<JsonPointer> children = new ArrayList<>();
    container.fieldNames().forEachRemaining(name -> children.add(parent.appendProperty(name)));
    for (int i = 0; container.isArray() && i < container.size(); i++) {
      children.add(parent.appendIndex(i));
    }
    for (int i = 0; i < children.size(); i++) {
      if (children.size() > LONG_LIST && i >= ENDS && i < children.size() - ENDS) {
        continue;
      }
      JsonPointer place = children.get(i);
      JsonNode value = root.at(place);
      add("drop", place, copy -> remove(copy, place));
      if (container.isArray()) {
        int index = i;
        add("repeat", place, copy -> ((ArrayNode) copy.at(parent)).insert(index, value));
      }
      if (i > 0 && !value.equals(root.at(children.get(i - 1)))) {
        JsonPointer before = children.get(i - 1);
        add(
            "swap",
            place,
            copy -> {
              set(copy, place, root.at(before));
              set(copy, before, value);
            });
      }
      if (value.isContainerNode()) {
        visit(place);
      } else {
        add("change", place, copy -> set(copy, place, changed(value)));
      }
    }
  }

  private void add(String operation, JsonPointer place, Consumer<JsonNode> edit) {
    mutants.add(
        Mutant.of(
            operation,
            file,
            place.toString(),
            () -> {
              JsonNode copy = root.deepCopy();
              edit.accept(copy);
              return writer.apply(copy);
            }));
  }

  private static void set(JsonNode tree, JsonPointer place, JsonNode value) {
    if (tree.at(place.head()) instanceof ArrayNode array) {
      array.set(place.last().getMatchingIndex(), value);
    } else {
      ((ObjectNode) tree.at(place.head())).set(place.last().getMatchingProperty(), value);
    }
  }

  private static void remove(JsonNode tree, JsonPointer place) {
    if (tree.at(place.head()) instanceof ArrayNode array) {
      array.remove(place.last().getMatchingIndex());
    } else {
      ((ObjectNode) tree.at(place.head())).remove(place.last().getMatchingProperty());
    }
  }

  /** A near value of the same type, which as a rule still parses. */
  private static JsonNode changed(JsonNode value) {
    if (value.isIntegralNumber()) {
      return NODES.numberNode(value.bigIntegerValue().add(BigInteger.ONE));
    } else if (value.isBoolean()) {
      return NODES.booleanNode(!value.booleanValue());
    }
    return NODES.textNode(changed(value.asText()));
  }

  /** Alters one character near the end, to one that is both hex and base64. */
  static String changed(String text) {
    int at = Math.max(0, text.length() - (text.endsWith("=") ? 5 : 1));
    return text.isEmpty()
        ? "0"
        : text.substring(0, at) + (text.charAt(at) == '1' ? '0' : '1') + text.substring(at + 1);
  }
}
