package org.scrutineer.testvectors.polyas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.testvectors.polyas.Boards.JSON;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.polyas.BulletinBoard;
import org.scrutineer.internal.format.polyas.Oracle;
import org.scrutineer.internal.format.polyas.Point;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;

/**
 * An election with one sheet. Voter i votes for candidate i² mod the number of candidates.
 *
 * @param irregular whether voter 0 is revoked, and the ballot of voter 1 stands in the box twice
 */
record Election(
    boolean hasPseudonyms,
    int voters,
    int candidates,
    int packetSize,
    boolean irregular,
    Vendor.Lie lie,
    Consumer<Boards> edit)
    implements Case.Writer {
  private static final String ID = "example";
  private static final String LABEL = "A";
  private static final int CHUNK_BYTES = 31;
  private static final BigInteger TRIES = BigInteger.valueOf(80);

  static Election of(boolean hasPseudonyms, int voters, int candidates, int packetSize) {
    return new Election(
        hasPseudonyms, voters, candidates, packetSize, false, Vendor.Lie.NONE, boards -> {});
  }

  Election madeIrregular() {
    return new Election(hasPseudonyms, voters, candidates, packetSize, true, lie, edit);
  }

  Election lying(Vendor.Lie other) {
    return new Election(hasPseudonyms, voters, candidates, packetSize, irregular, other, edit);
  }

  /** The boards are chained after the edit. */
  Election with(Consumer<Boards> next) {
    return new Election(
        hasPseudonyms, voters, candidates, packetSize, irregular, lie, edit.andThen(next));
  }

  @Override
  public void write(Path folder, Workbench bench) throws IOException {
    var boards = new Boards();
    var vendor = new Vendor(packetSize, bench);
    Element g = vendor.curve.generator();
    ScalarVector passwords = bench.scalars(vendor.curve, voters);
    List<String> credentials = vendor.hex(g.pow(passwords));
    boards.of(BulletinBoard.REGISTRY).add(registry(credentials));
    boards.of(BulletinBoard.KEY).add(vendor.key());
    List<byte[]> messages = IntStream.range(0, voters).mapToObj(this::message).toList();
    List<ScalarVector> coins =
        Stream.generate(() -> bench.scalars(vendor.curve, voters)).limit(width()).toList();
    var box =
        new Ciphertexts(
            coins.stream().map(g::pow).toList(),
            IntStream.range(0, width())
                .mapToObj(j -> encode(vendor.curve, messages, j).times(vendor.K.pow(coins.get(j))))
                .toList());
    post(entries(vendor, box, coins, passwords, credentials), boards);
    int first = irregular ? 1 : 0;
    int packets = (voters - first + packetSize - 1) / packetSize;
    for (long k = 0; k < packets; k++) {
      int from = first + (int) (k * (voters - first) / packets);
      int to = first + (int) ((k + 1) * (voters - first) / packets);
      vendor.tally(
          LABEL,
          Ciphertexts.of(box.columns().stream().map(column -> column.slice(from, to)).toList()),
          messages.subList(from, to),
          lie,
          boards);
    }
    edit.accept(boards);
    boards.write(folder);
  }

  private ObjectNode registry(List<String> credentials) {
    ObjectNode registry =
        JSON.createObjectNode()
            .put("electionId", ID)
            .put("desc", "Example election")
            .put("packetSize", packetSize)
            .put("ballotSigningKey", "");
    ObjectNode sheet =
        registry
            .putArray("ballotStructures")
            .addObject()
            .put("id", LABEL)
            .put("type", "STANDARD_BALLOT")
            .put("minVotes", 0)
            .put("maxVotes", 1)
            .set("title", text("Tree of the year"));
    // Other verifiers demand these, which decide nothing.
    Stream.of(
            "showInvalidOption",
            "showAbstainOption",
            "prohibitMoreVotes",
            "prohibitLessVotes",
            "calculateAvailableVotes")
        .forEach(flag -> sheet.put(flag, false));
    ObjectNode list =
        sheet
            .putArray("lists")
            .addObject()
            .put("id", "trees")
            .put("minVotesForList", 0)
            .put("maxVotesForList", 0)
            .put("minVotesOnList", 0)
            .put("maxVotesOnList", 1);
    list.put("voteCandidateXorList", false).set("title", text("Trees"));
    list.putArray("columnHeaders").add(text("Name"));
    for (int i = 0; i < candidates; i++) {
      list.withArray("candidates")
          .addObject()
          .put("id", "tree" + i)
          .put("minVotes", 0)
          .put("maxVotes", 1)
          .putArray("columns")
          .addObject()
          .put("contentType", "TEXT")
          .set("value", text("Tree " + i));
    }
    for (int i = 0; i < voters; i++) {
      registry
          .withArray("voters")
          .addObject()
          .put("id", voter(i))
          .put("publicLabel", LABEL)
          .put("cred", credentials.get(i));
      if (hasPseudonyms) {
        registry
            .withArray("voterIdentifiers")
            .addObject()
            .put("publicId", "member" + i)
            .put("publicLabel", LABEL);
      }
    }
    if (!hasPseudonyms) {
      registry.putObject("revocationPolicy").put("threshold", 0).putArray("verificationKeys");
    }
    return registry;
  }

  private static ObjectNode text(String words) {
    return JSON.createObjectNode().put("default", words).set("value", JSON.createObjectNode());
  }

  private static String voter(int i) {
    return "voter" + i;
  }

  /** A flag, the list's votes, and each candidate's. */
  private byte[] message(int voter) {
    byte[] message = new byte[2 + candidates];
    message[2 + (int) ((long) voter * voter % candidates)] = 1;
    return message;
  }

  private int width() {
    return (4 + candidates + CHUNK_BYTES - 1) / CHUNK_BYTES;
  }

  /** The points of column j. */
  private ElementVector encode(CurveGroup curve, List<byte[]> messages, int j) {
    Map<BigInteger, Element> known = new HashMap<>();
    var column = new ElementVector.Builder(curve);
    for (byte[] message : messages) {
      var padded = ByteBuffer.allocate(width() * CHUNK_BYTES);
      padded.putShort((short) (padded.capacity() - Short.BYTES - message.length)).put(message);
      column.add(
          known.computeIfAbsent(
              new BigInteger(1, padded.array(), j * CHUNK_BYTES, CHUNK_BYTES),
              a ->
                  curve
                      .pointsAt(
                          Stream.iterate(a.multiply(TRIES), BigInteger.ONE::add)
                              .skip(1)
                              .limit(TRIES.intValue())
                              .toList(),
                          CurveGroup.Root.POWER)
                      .stream()
                      .flatMap(Optional::stream)
                      .findFirst()
                      .orElseThrow()));
    }
    return column.build();
  }

  private List<ObjectNode> entries(
      Vendor vendor,
      Ciphertexts box,
      List<ScalarVector> coins,
      ScalarVector passwords,
      List<String> credentials) {
    List<byte[]> points = vendor.bytes(box);
    IntFunction<Oracle> statement =
        i -> {
          List<byte[]> row = points.subList(2 * width() * i, 2 * width() * (i + 1));
          Oracle labelled = vendor.oracle.with(List.of(LABEL.getBytes(UTF_8)));
          return hasPseudonyms
              ? labelled.with(List.of(voter(i).getBytes(UTF_8))).with(row)
              : labelled.with(row).with(List.of(new Point(credentials.get(i)).bytes()));
        };
    List<ObjectNode> rows = vendor.rows(box);
    List<List<ObjectNode>> coinProofs =
        coins.stream().map(column -> vendor.know(column, statement)).toList();
    List<ObjectNode> signatures = vendor.know(passwords, statement);
    return IntStream.range(0, voters)
        .mapToObj(
            i -> {
              ObjectNode entry = JSON.createObjectNode();
              ObjectNode ballot = entry.putObject("ballot").set("encryptedChoice", rows.get(i));
              ballot
                  .putArray(hasPseudonyms ? "zkp" : "proofOfKnowledgeOfEncryptionCoins")
                  .addAll(coinProofs.stream().map(column -> column.get(i)).toList());
              ballot.set(
                  hasPseudonyms ? "signature" : "proofOfKnowledgeOfPrivateCredential",
                  signatures.get(i));
              if (hasPseudonyms) {
                ballot.put("publicLabel", LABEL).put("reference", voter(i));
              } else {
                entry
                    .put("publicLabel", LABEL)
                    .put("voterID", voter(i))
                    .put("publicCredential", credentials.get(i));
              }
              return entry;
            })
        .toList();
  }

  /** The box and its flags share each entry, so an edit changes both. */
  private void post(List<ObjectNode> entries, Boards boards) {
    for (int i = 0; i < voters + (irregular ? 1 : 0); i++) {
      ObjectNode entry = entries.get(i < voters ? i : 1);
      String status = i == voters ? "INCORRECT" : irregular && i == 0 ? "REVOKED" : "OK";
      if (i % packetSize == 0) {
        boards.of(BulletinBoard.BOX).addObject().putArray("ballots");
        boards.of(BulletinBoard.FLAGGED).addObject().putArray("values");
      }
      boards.of(BulletinBoard.BOX).withArray("/" + i / packetSize + "/ballots").add(entry);
      boards
          .of(BulletinBoard.FLAGGED)
          .withArray("/" + i / packetSize + "/values")
          .addObject()
          .put("status", status)
          .put("annotation", "")
          .set("ballot", entry);
      if (!status.equals("OK")) {
        boards.of(BulletinBoard.FILTERED).add("Entry " + i + " is left out.");
      }
    }
    if (irregular) {
      boards
          .of(BulletinBoard.REVOCATIONS)
          .addObject()
          .put("electionId", ID)
          .putArray("voterIds")
          .add(voter(0));
    }
  }
}
