package org.scrutineer.testvectors.belenios;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.format.belenios.Archive;
import org.scrutineer.internal.hash.HashFunction;

/** An archive before its members are named and chained. */
final class Draft {
  private static final long TIME = 1_700_000_000L;

  /** The last of the data is the payload. */
  record Event(String type, List<String> data) {}

  record Member(String name, String body) {
    static Member of(String body, String ending) {
      return new Member(hex(body) + ending, body);
    }
  }

  final List<Event> events = new ArrayList<>();

  static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  static ArrayNode array(List<? extends JsonNode> items) {
    return JsonNodeFactory.instance.arrayNode().addAll(items);
  }

  static ArrayNode strings(List<String> items) {
    return array(items.stream().map(TextNode::valueOf).toList());
  }

  static String hex(Object body) {
    return HexFormat.of().formatHex(HashFunction.SHA_256.of(body.toString()));
  }

  void add(String type, Object... data) {
    events.add(new Event(type, Stream.of(data).map(Object::toString).toList()));
  }

  void addOwned(String type, int owner, JsonNode content) {
    add(type, content, object().put("owner", owner).put("payload", hex(content)));
  }

  List<Member> members() {
    List<Member> members =
        new ArrayList<>(
            List.of(
                new Member(
                    Archive.FIRST,
                    object().put("version", 1).put("timestamp", Long.toString(TIME)).toString())));
    for (int height = 0; height < events.size(); height++) {
      Event event = events.get(height);
      ObjectNode json =
          height == 0
              ? object()
              : object().put("parent", hex(members.get(members.size() - 1).body));
      json.put("height", height).put("type", event.type);
      for (String data : event.data) {
        members.add(Member.of(data, Archive.DATA));
        json.put("payload", hex(data));
      }
      members.add(Member.of(json.toString(), Archive.EVENT));
    }
    return members;
  }

  static void write(List<Member> members, Path file) throws IOException {
    Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      for (Member member : members) {
        byte[] body = member.body.getBytes(UTF_8);
        out.write(Archive.header(member.name, body.length, TIME));
        out.write(body);
        out.write(new byte[Math.floorMod(-body.length, Archive.BLOCK)]);
      }
    }
  }
}
