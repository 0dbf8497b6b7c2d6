package org.scrutineer.internal.format.polyas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.polyas.PolyasCheck.CHAIN;
import static org.scrutineer.internal.format.polyas.PolyasCheck.ENCODING;
import static org.scrutineer.internal.format.polyas.PolyasCheck.SEAL;
import static org.scrutineer.internal.format.polyas.PolyasFormat.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.read.Layout;

/** The boards of an export. Each is a chain of records that ends in a seal. */
public enum BulletinBoard {
  REGISTRY("registry"),
  KEY("keygen-electionKey-Polyas"),
  BOX("ballot-box"),
  FLAGGED("ballot-flagged"),
  FILTERED("ballot-filtered-out"),
  REVOCATIONS("revocations"),
  AUTHORISATIONS("revocation-authorisations"),
  INPUT("mixing-input-packets"),
  MIX("mixing-mix-Polyas"),
  DECRYPTION("decryption-decrypt-Polyas");

  static final List<Check> CHECKS = List.of(ENCODING, CHAIN, SEAL);

  private static final int DIGEST_BYTES = 32;

  /**
   * What fixes a board that has been read, in base64.
   *
   * @param start what its first record follows
   * @param first the digest of its first record's content
   * @param end what its seal follows
   */
  record Ends(String start, String first, String end, int payloads) {}

  private final String title;

  BulletinBoard(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  public String file() {
    return title + ".json";
  }

  /**
   * Whether the folder has it as a list. The vendor's other files of such names hold bare objects.
   */
  boolean isIn(Folder folder) {
    InputFile file = folder.unlogged().file(file());
    return file.exists()
        && !file.read(bytes -> new String(bytes.readNBytes(256), UTF_8))
            .replace("\uFEFF", "")
            .strip()
            .startsWith("{");
  }

  /** The digest that the record after this one must name. */
  public static byte[] link(int n, byte[] p, byte[] c) {
    return HashFunction.SHA_256.of(FixedWidth.word(n), p, c);
  }

  /** Hands over each payload, and gives nothing after a finding. */
  Optional<Ends> read(Folder top, Stage stage, Layout.Member payload) {
    InputFile file = top.file(file());
    return stage.attemptAlone(
        ENCODING,
        () ->
            JsonReader.read(
                file,
                json -> {
                  var walk = new Walk(this, file.name(), payload);
                  json.items(n -> walk.take(n, json.value()));
                  return walk.ends();
                }));
  }

  /** The same for a board that has exactly one payload. */
  Optional<Ends> readOne(Folder top, Stage stage, Layout.Member payload) {
    Optional<Ends> ends = read(top, stage, payload);
    if (ends.isPresent() && ends.get().payloads != 1) {
      String problem = "expected one record before the seal, found " + ends.get().payloads;
      stage.fail(ENCODING, top.file(file()).name(), problem);
    }
    return ends.filter(read -> read.payloads == 1);
  }

  /** Exports differ in what a chain starts from. */
  void warnOfStart(Ends ends, String electionId, Account account) {
    if (Stream.of(title, electionId + title)
        .map(seed -> Base64.getEncoder().encodeToString(HashFunction.SHA_256.of(seed)))
        .noneMatch(ends.start::equals)) {
      account.warn(say("warn.start", title));
    }
  }

  private static final class Walk {
    private final BulletinBoard board;
    private final String file;
    private final Layout.Member payload;
    private final List<String> first = new ArrayList<>();
    private byte[] next = new byte[0];
    private Optional<Ends> sealed = Optional.empty();

    Walk(BulletinBoard board, String file, Layout.Member payload) {
      this.board = board;
      this.file = file;
      this.payload = payload;
    }

    void take(int n, Json record) {
      Json h = record.get("h");
      byte[] p = h.get("p").base64(DIGEST_BYTES);
      byte[] c = h.get("c").base64(DIGEST_BYTES);
      byte[] content = record.get("c").string().getBytes(UTF_8);
      Rejection.unless(h.get("n").decimal().equals("" + n), CHAIN, h, "this is record " + n);
      Rejection.unless(
          Arrays.equals(c, HashFunction.SHA_256.of(content)),
          CHAIN,
          h,
          "c is not the digest of the content");
      Rejection.unless(
          n == 0 || Arrays.equals(p, next), CHAIN, h, "p is not the digest of the record before");
      next = link(n, p, c);
      if (n == 0) {
        first.addAll(List.of(h.get("p").string(), h.get("c").string()));
      }
      String kind = record.get("r").string();
      Rejection.unless(
          sealed.isEmpty() && kind.matches("[RS]"),
          SEAL,
          record,
          "expected records R, and then one S");
      if (kind.equals("R")) {
        parse(n, content, new Layout().member("payload", payload));
        return;
      }
      parse(
          n,
          content,
          new Layout()
              .optional("sealedBoardName")
              .value(
                  "sealedBoardName",
                  name -> {
                    if (name.string().equals(board.title)) {
                      sealed =
                          Optional.of(new Ends(first.get(0), first.get(1), h.get("p").string(), n));
                    }
                  }));
      Rejection.unless(sealed.isPresent(), SEAL, record, "this is not the seal of " + board.title);
    }

    private void parse(int n, byte[] content, Layout layout) {
      try {
        JsonReader.read(content, file, layout::read);
      } catch (Malformed e) {
        throw e.within("in the content of record " + n + ", ");
      }
    }

    Ends ends() {
      return sealed.orElseThrow(() -> new Rejection(SEAL, file, "the board has no seal"));
    }
  }
}
