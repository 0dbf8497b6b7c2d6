package org.scrutineer.testvectors.tripwire;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.params.MLDSAPrivateKeyParameters;
import org.bouncycastle.crypto.signers.MLDSASigner;
import org.scrutineer.internal.format.tripwire.Bytes;
import org.scrutineer.internal.format.tripwire.Kind;
import org.scrutineer.internal.format.tripwire.Setup;
import org.scrutineer.internal.format.tripwire.Setup.Party;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.testvectors.Workbench;

/** The bulletin board: it has each post signed, and writes the files. */
final class Board {
  private static final int MESSAGE_BYTES = 16;

  final Setup setup;
  private final Election election;
  private final Path folder;
  private final RecursiveHash H;
  private final Map<String, MLDSAPrivateKeyParameters> signingKeys = new HashMap<>();
  private final ObjectMapper json = new ObjectMapper();
  private final ArrayNode posts = json.createArrayNode();
  private byte[] state;

  Board(Election election, Workbench bench, Path folder) {
    this.election = election;
    this.folder = folder;
    H = election.suite.hash();
    setup =
        new Setup(
            "Test election",
            election.suite,
            MESSAGE_BYTES,
            election.tripWires,
            enrol(Election.AUTHORITY, bench),
            election.auditors.stream().map(name -> enrol(name, bench)).toList(),
            election.mixers.stream().map(name -> enrol(name, bench)).toList());
    state = setup.hash().array();
  }

  private Party enrol(String name, Workbench bench) {
    byte[] seed = election.has(Cheat.SHARED_SIGNING_KEY) ? new byte[32] : bench.bytes(32);
    var key = new MLDSAPrivateKeyParameters(election.suite.level().signatures(), seed);
    signingKeys.put(name, key);
    return new Party(name, new Bytes(key.getPublicKeyParameters().getEncoded()));
  }

  private boolean isOpenTo(Kind kind) {
    return kind.compareTo(election.lastKind) <= 0;
  }

  void post(Kind kind, String author, byte[]... fields) {
    if (isOpenTo(kind)) {
      sign(start(kind, author), kind, author, fields);
    }
  }

  void postList(Kind kind, String author, List<Entry> entries) throws IOException {
    if (!isOpenTo(kind)) {
      return;
    }
    long number = 1 + posts.findValuesAsText("kind").stream().filter(kind.word()::equals).count();
    String file = kind.word() + "-" + number + ".json";
    MessageDigest digest = H.startList();
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(folder.resolve(file)))) {
      out.write('[');
      for (int i = 0; i < entries.size(); i++) {
        byte[] entry = entries.get(i).bytes();
        digest.update(H.of(entry));
        out.write(i == 0 ? new byte[] {'\n', '"'} : new byte[] {',', '\n', '"'});
        out.write(Base64.getEncoder().encode(entry));
        out.write('"');
      }
      out.write(new byte[] {'\n', ']', '\n'});
    }
    int count = entries.size() + (election.does(author, Cheat.WRONG_COUNT) ? 1 : 0);
    sign(start(kind, author).put("file", file).put("count", count), kind, author, digest.digest());
  }

  private ObjectNode start(Kind kind, String author) {
    return posts.addObject().put("kind", kind.word()).put("author", author);
  }

  private void sign(ObjectNode post, Kind kind, String author, byte[]... fields) {
    List<Object> signed = new ArrayList<>(List.of(state, kind.word(), author));
    if (post.has("count")) {
      signed.add(post.get("count").asInt());
    }
    for (int i = 0; i < fields.length; i++) {
      post.put(kind.fields().get(i), fields[i]);
      signed.add(fields[i]);
    }
    state = H.of(signed);
    var signer = new MLDSASigner();
    signer.init(true, Objects.requireNonNull(signingKeys.get(author))); // Deterministic signing.
    signer.update(state, 0, state.length);
    try {
      post.put("signature", signer.generateSignature());
    } catch (CryptoException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Writes board.json, after whoever handles the copy has had a hand in it. */
  void close() throws IOException {
    ObjectNode board = json.createObjectNode().put("format", Setup.FORMAT);
    ObjectNode head =
        board
            .putObject("setup")
            .put("election", setup.election())
            .put("suite", setup.suite().name())
            .put("messageBytes", setup.messageBytes())
            .put("tripWiresPerAuditor", setup.tripWiresPerAuditor());
    head.set("authority", party(setup.authority()));
    head.putArray("auditors").addAll(setup.auditors().stream().map(this::party).toList());
    head.putArray("mixers").addAll(setup.mixers().stream().map(this::party).toList());
    board.set("posts", posts);
    tamperWithLastList();
    tamperWithPosts();
    var printer = new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
    String text = json.writer(printer).writeValueAsString(board);
    if (election.has(Cheat.BROKEN_JSON)) {
      text = text.substring(0, text.lastIndexOf(']')) + ", {\"kind\": ";
    }
    Files.writeString(folder.resolve("board.json"), text + "\n");
  }

  private ObjectNode party(Party party) {
    return json.createObjectNode()
        .put("name", party.name())
        .put("verificationKey", party.verificationKey().array());
  }

  private void tamperWithPosts() {
    var last = (ObjectNode) posts.get(posts.size() - 1);
    if (election.has(Cheat.BAD_SIGNATURE)) {
      last.set("signature", posts.get(0).get("signature"));
    }
    if (election.has(Cheat.UNKNOWN_MEMBER)) {
      last.put("comment", "unsigned");
    }
    if (election.has(Cheat.POSTS_REORDERED)) {
      posts.insert(1, posts.remove(0));
    }
    if (election.has(Cheat.JUNK_POST)) {
      posts.add(last);
    }
  }

  private void tamperWithLastList() throws IOException {
    var lists = posts.findParents("file");
    if (lists.isEmpty()) {
      return;
    }
    var post = (ObjectNode) lists.get(lists.size() - 1);
    Path file = folder.resolve(post.get("file").asText());
    if (election.has(Cheat.LIST_CHANGED)) {
      Files.writeString(file, "[\"AAAA\"]\n");
    }
    if (election.has(Cheat.LIST_BAD_BASE64)) {
      // "A" and "B" differ only in bits that a padded string leaves unused.
      Files.writeString(file, Files.readString(file).replaceFirst("A==\"", "B==\""));
    }
    if (election.has(Cheat.LIST_MISSING)) {
      Files.delete(file);
    }
    if (election.has(Cheat.LIST_PATH)) {
      post.put("file", "./" + post.get("file").asText());
    }
  }
}
