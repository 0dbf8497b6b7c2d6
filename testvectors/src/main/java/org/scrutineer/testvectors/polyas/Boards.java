package org.scrutineer.testvectors.polyas;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.scrutineer.internal.format.polyas.BulletinBoard;
import org.scrutineer.internal.hash.HashFunction;

/** The payloads of each board, before they are chained and sealed. */
final class Boards {
  static final ObjectMapper JSON = new ObjectMapper();

  private final Map<BulletinBoard, ArrayNode> payloads = new EnumMap<>(BulletinBoard.class);

  Boards() {
    Stream.of(BulletinBoard.values()).forEach(board -> payloads.put(board, JSON.createArrayNode()));
  }

  ArrayNode of(BulletinBoard board) {
    return Objects.requireNonNull(payloads.get(board));
  }

  /** An object within a board's payloads. */
  ObjectNode at(BulletinBoard board, String pointer) {
    return (ObjectNode) of(board).requiredAt(pointer);
  }

  void write(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (BulletinBoard board : BulletinBoard.values()) {
      List<ObjectNode> contents = new ArrayList<>();
      of(board).forEach(payload -> contents.add(JSON.createObjectNode().set("payload", payload)));
      contents.add(JSON.createObjectNode().put("sealedBoardName", board.title()));
      try (Writer out = Files.newBufferedWriter(folder.resolve(board.file()))) {
        chain(board, contents, out);
      }
    }
  }

  private static void chain(BulletinBoard board, List<ObjectNode> contents, Writer out)
      throws IOException {
    Base64.Encoder base64 = Base64.getEncoder();
    byte[] p = HashFunction.SHA_256.of(board.title().getBytes(UTF_8));
    for (int n = 0; n < contents.size(); n++) {
      String content = contents.get(n).toString();
      byte[] c = HashFunction.SHA_256.of(content.getBytes(UTF_8));
      ObjectNode record = JSON.createObjectNode();
      record
          .putObject("h")
          .put("n", n)
          .put("p", base64.encodeToString(p))
          .put("c", base64.encodeToString(c));
      record.put("r", n == contents.size() - 1 ? "S" : "R").put("c", content);
      out.write((n == 0 ? "[\n" : ",\n") + record);
      p = BulletinBoard.link(n, p, c);
    }
    out.write("\n]\n");
  }
}
