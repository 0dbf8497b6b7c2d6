package org.scrutineer.internal.format.tripwire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;

/**
 * A well-formed post. Its byte fields may have any length: a wrong one that is signed is evidence.
 *
 * @param index its place on the board, from 0
 */
record Post(
    int index,
    Kind kind,
    String author,
    Optional<ListFile> list,
    List<Bytes> fields,
    Bytes signature) {
  /** The count is signed, and the name is not. */
  record ListFile(String name, int count) {}

  static Post read(int index, Json json) {
    Json word = json.get("kind");
    Kind kind =
        word.among(Kind.values(), Kind::word)
            .orElseThrow(() -> word.malformed("there is no kind " + Quote.of(word.string())));
    List<String> members = new ArrayList<>(List.of("kind", "author", "signature"));
    members.addAll(kind.fields());
    Optional<ListFile> list = Optional.empty();
    if (kind.isList()) {
      members.addAll(List.of("file", "count"));
      int count = json.get("count").natural();
      list = Optional.of(new ListFile(json.get("file").string(), count));
    }
    json.only(members.toArray(String[]::new));
    return new Post(
        index,
        kind,
        json.get("author").string(),
        list,
        kind.fields().stream().map(field -> new Bytes(json.get(field).base64())).toList(),
        new Bytes(json.get("signature").base64()));
  }

  /** The state of the board after this post, which its author signs. */
  Bytes state(CipherSuite suite, Bytes before, HashLog log) {
    List<Object> items = new ArrayList<>(List.of(before.array(), kind.word(), author));
    list.ifPresent(file -> items.add(file.count));
    fields.forEach(field -> items.add(field.array()));
    return new Bytes(suite.hash().of(items, log, "state before, kind, author, field"));
  }

  /** What the post holds, with a character counted as two bytes. */
  long bytes() {
    long text = (long) author.length() + list.map(file -> file.name.length()).orElse(0);
    return 2 * text + signature.length() + fields.stream().mapToLong(Bytes::length).sum();
  }

  /** The key, seed or digest of a post that has one such field. */
  Bytes value() {
    return fields.get(0);
  }

  String file() {
    return list.orElseThrow().name;
  }

  Fault fault(String problem) {
    return new Fault(BoardFile.NAME, "$.posts[" + index + "]: " + problem);
  }
}
