package org.scrutineer.internal.format.polyas;

import static org.scrutineer.internal.format.polyas.PolyasCheck.DEC_LINK;
import static org.scrutineer.internal.format.polyas.PolyasCheck.DEC_PROOF;
import static org.scrutineer.internal.format.polyas.PolyasCheck.MEMBER;
import static org.scrutineer.internal.format.polyas.PolyasCheck.PLAINTEXT;
import static org.scrutineer.internal.format.polyas.PolyasCheck.RANGE;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.CompactProofs;

/** Verifies the decryption of every shuffled ciphertext, and the message of every row. */
final class PacketDecryptions {
  static final List<Check> CHECKS =
      Lists.join(BulletinBoard.CHECKS, List.of(MEMBER, RANGE, DEC_LINK, DEC_PROOF, PLAINTEXT));

  private static final int CHUNK_BYTES = 31;
  private static final BigInteger TRIES = BigInteger.valueOf(80);
  private static final int HASHED_AT_ONCE = 1024;

  /** The messages of one packet, in hex. */
  record Messages(String label, List<String> messages) {}

  private final OpenedElection election;
  private final List<Packet> inputs;
  private final List<Ciphertexts> outputs;
  private final Stage stage;
  private final Values values;
  private final List<Messages> packets = new ArrayList<>();

  // For each packet, and in it column after column.
  private final List<Supplier<ElementVector>> shares = new ArrayList<>();
  private final List<Supplier<ScalarVector>> c = new ArrayList<>();
  private final List<Supplier<ScalarVector>> f = new ArrayList<>();

  PacketDecryptions(
      OpenedElection election, List<Packet> inputs, List<Ciphertexts> outputs, Stage stage) {
    this.election = election;
    this.inputs = inputs;
    this.outputs = outputs;
    this.stage = stage;
    values = new Values(election.curve(), stage);
  }

  /** Gives the messages, if they could be read. */
  Optional<List<Messages>> verify() {
    stage.count(outputs.stream().mapToLong(Ciphertexts::size).sum());
    election
        .read(BulletinBoard.DECRYPTION, stage, this::readPacket)
        .ifPresent(
            any ->
                stage
                    .in(file())
                    .require(DEC_LINK, packets.size() == outputs.size(), "a packet is missing"));
    if (!values.settle(stage) || stage.hasFailed(DEC_LINK)) {
      return Optional.empty();
    }
    if (!stage.skipsProofs()) {
      if (!packets.isEmpty()) {
        verifyShares();
      }
      election.workers().stream(
          packets.size(),
          this::falseMessages,
          faults -> faults.forEach(fault -> stage.fail(PLAINTEXT, fault)));
      stage.finish(DEC_PROOF, PLAINTEXT);
    }
    return Optional.of(packets);
  }

  private String file() {
    return election.fileOf(BulletinBoard.DECRYPTION);
  }

  private void readPacket(Json json) {
    int k = packets.size();
    String label = json.get("publicLabel").string();
    List<Json> rows = json.get("messagesWithZKP").items();
    if (k >= outputs.size()
        || !label.equals(inputs.get(k).label())
        || rows.size() != outputs.get(k).size()
        || rows.stream()
            .anyMatch(row -> row.get("proof").items().size() != outputs.get(k).width())) {
      throw new Rejection(
          DEC_LINK, file(), "packet " + k + " has not the label, rows and width of a shuffled one");
    }
    List<Json> cells =
        IntStream.range(0, outputs.get(k).width())
            .boxed()
            .flatMap(j -> rows.stream().map(row -> row.get("proof").items().get(j)))
            .toList();
    List<Proof> proofs = cells.stream().map(cell -> Proof.of(cell.get("eqlogZKP"))).toList();
    shares.add(
        values.points(
            election.place(BulletinBoard.DECRYPTION, "the shares of packet " + k),
            cells.stream().map(cell -> Point.of(cell.get("decryptionShare"))).toList()));
    c.add(
        values.scalars(
            election.place(BulletinBoard.DECRYPTION, "the challenges of packet " + k),
            proofs.stream().map(Proof::c).toList()));
    f.add(
        values.scalars(
            election.place(BulletinBoard.DECRYPTION, "the replies of packet " + k),
            proofs.stream().map(Proof::f).toList()));
    packets.add(
        new Messages(
            label,
            rows.stream().map(row -> HexFormat.of().formatHex(row.get("message").hex())).toList()));
  }

  /** All packets are one list. The proof class raises to +c, and POLYAS to -c. */
  private void verifyShares() {
    ElementVector x =
        ElementVector.concat(outputs.stream().flatMap(output -> output.a().stream()).toList());
    ElementVector D = ElementVector.concat(shares.stream().map(Supplier::get).toList());
    var proofs =
        new CompactProofs(
            ScalarVector.concat(c.stream().map(Supplier::get).toList()).negate(),
            ScalarVector.concat(f.stream().map(Supplier::get).toList()));
    BitSet failing =
        ChaumPedersen.failingRows(
            new ChaumPedersen.Statement(election.curve().generator(), election.K(), x, D),
            proofs,
            t -> challenges(List.of(x, D, t.a(), t.b())).negate());
    int first = 0;
    for (int k = 0; k < outputs.size(); k++) {
      int N = outputs.get(k).size();
      String packet = "packet " + k + ", column ";
      int end = first + N * outputs.get(k).width();
      stage.fail(
          DEC_PROOF,
          failing.get(first, end),
          cell -> new Fault(file(), cell % N, packet + cell / N + ": the proof is false"));
      first = end;
    }
  }

  /** U(g, x, K, D, a, b), from the columns x, D, a and b. */
  private ScalarVector challenges(List<ElementVector> columns) {
    CurveGroup curve = election.curve();
    List<Range> chunks = Range.chunks(columns.get(0).size(), HASHED_AT_ONCE);
    Scalars.Builder challenges = curve.scalars().builder();
    election.workers().stream(
        chunks.size(),
        i -> {
          List<List<Point>> written =
              columns.stream()
                  .map(
                      column ->
                          Point.allOf(
                              curve, column.slice(chunks.get(i).from(), chunks.get(i).to())))
                  .toList();
          return Lists.of(
              chunks.get(i).size(),
              row ->
                  new Oracle(curve)
                      .U(
                          Point.bytes(
                              List.of(
                                  election.writtenG(),
                                  written.get(0).get(row),
                                  election.writtenK(),
                                  written.get(1).get(row),
                                  written.get(2).get(row),
                                  written.get(3).get(row)))));
        },
        hashes -> hashes.forEach(hash -> challenges.add(curve.scalars().reduce(hash))));
    return challenges.build();
  }

  private List<Fault> falseMessages(int k) {
    int N = outputs.get(k).size();
    List<Element> M = ElementVector.concat(outputs.get(k).b()).over(shares.get(k).get()).toList();
    return IntStream.range(0, N)
        .filter(
            row ->
                !decode(Lists.of(M.size() / N, j -> M.get(j * N + row)))
                    .equals(Optional.of(packets.get(k).messages.get(row))))
        .mapToObj(
            row ->
                new Fault(
                    file(),
                    row,
                    "packet " + k + ": this is not the message of the decrypted points"))
        .toList();
  }

  /** Each x hides 31 bytes. The first two of all say how many zeros pad the end. */
  private static Optional<String> decode(List<Element> points) {
    var bytes = ByteBuffer.allocate(points.size() * CHUNK_BYTES);
    for (Element M : points) {
      if (M.isIdentity()) {
        return Optional.empty();
      }
      BigInteger a = M.x().subtract(BigInteger.ONE).divide(TRIES);
      if (a.bitLength() > Byte.SIZE * CHUNK_BYTES) {
        return Optional.empty();
      }
      bytes.put(FixedWidth.of(CHUNK_BYTES, a));
    }
    int end = bytes.capacity() - Short.toUnsignedInt(bytes.getShort(0));
    boolean padded =
        end >= Short.BYTES && FixedWidth.isZero(bytes.array(), end, bytes.capacity() - end);
    return padded
        ? Optional.of(HexFormat.of().formatHex(bytes.array(), Short.BYTES, end))
        : Optional.empty();
  }
}
