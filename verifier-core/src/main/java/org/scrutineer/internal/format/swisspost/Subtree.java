package org.scrutineer.internal.format.swisspost;

import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.namespace.QName;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.input.Xml;

/**
 * The digest of an element of a result file. Two are equal if their names, their texts and the
 * multisets of their children are.
 */
record Subtree(String digest) {
  private static final RecursiveHash TREE =
      new RecursiveHash(HashFunction.SHA_256::newDigest, true);

  static Subtree leaf(String name, Object text) {
    return leaf(ResultFile.name(name), text);
  }

  static Subtree leaf(QName name, Object text) {
    return of(name, text.toString(), List.of());
  }

  static Subtree node(String name, Subtree... children) {
    return node(name, List.of(children));
  }

  static Subtree node(String name, List<Subtree> children) {
    return node(ResultFile.name(name), children);
  }

  static Subtree node(QName name, List<Subtree> children) {
    return of(name, "", children);
  }

  static Subtree of(Xml element) {
    return of(
        element.name(), element.ownText(), childrenOf(element).stream().map(Subtree::of).toList());
  }

  static List<Xml> childrenOf(Xml element) {
    requirePlain(element);
    return element.children();
  }

  /** Refuses what a comparison of children would pass over. */
  static void requirePlain(Xml element) {
    if (!element.attributes().isEmpty()) {
      throw element.malformed("expected no attribute");
    } else if (!element.ownText().isEmpty() && !element.children().isEmpty()) {
      throw element.malformed("expected no text between its elements");
    }
  }

  private static Subtree of(QName name, String text, List<Subtree> children) {
    byte[] digest =
        TREE.ofList(
            name.getNamespaceURI(),
            name.getLocalPart(),
            text,
            children.stream().map(Subtree::digest).sorted().collect(Collectors.joining()));
    return new Subtree(Base64.getEncoder().encodeToString(digest));
  }
}
