package org.scrutineer.internal.format.polyas;

import static org.scrutineer.internal.format.polyas.PolyasCheck.MEMBER;
import static org.scrutineer.internal.format.polyas.PolyasCheck.MIX_LINK;
import static org.scrutineer.internal.format.polyas.PolyasCheck.MIX_SHAPE;
import static org.scrutineer.internal.format.polyas.PolyasCheck.RANGE;
import static org.scrutineer.internal.format.polyas.PolyasFormat.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.BatchChallenges;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom;

/** Verifies the shuffle of each packet. */
final class Shuffles {
  static final List<Check> CHECKS =
      Lists.join(
          BulletinBoard.CHECKS,
          List.of(MEMBER, RANGE, MIX_LINK, MIX_SHAPE),
          TereliusWikstrom.SHUFFLE_CHECKS);

  /**
   * One packet's statement, proof and challenges, of which the first two can be had once all values
   * are settled.
   */
  private record Claim(
      Supplier<Ciphertexts> inputs,
      Supplier<Ciphertexts> outputs,
      Supplier<TereliusWikstrom.Proof> proof,
      BatchChallenges challenges) {}

  private final OpenedElection election;
  private final List<Packet> inputs;
  private final Stage stage;
  private final Values values;
  private final List<Claim> claims = new ArrayList<>();

  /** h, and then h_1, h_2 and so on. */
  private final ElementVector generators;

  private final List<Point> writtenGenerators;
  private int read;
  private int revealing;

  Shuffles(OpenedElection election, List<Packet> inputs, Stage stage) {
    this.election = election;
    this.inputs = inputs;
    this.stage = stage;
    values = new Values(election.curve(), stage);
    generators =
        Oracle.generators(
            election.curve(),
            inputs.stream().mapToInt(packet -> packet.rows().size()).max().orElse(0));
    writtenGenerators = Point.allOf(election.curve(), generators);
  }

  /** Gives the output of each packet if all could be read, whether or not they are proved. */
  Optional<List<Ciphertexts>> verify() {
    stage.count(inputs.stream().mapToLong(packet -> packet.rows().size()).sum());
    stage.trace("h", generators);
    election
        .read(BulletinBoard.MIX, stage, this::readPacket)
        .ifPresent(
            any ->
                stage
                    .in(file())
                    .require(
                        MIX_LINK,
                        read == inputs.size(),
                        "it has " + Count.of(read, "packet") + ", and the input " + inputs.size()));
    if (!values.settle(stage) || claims.size() < inputs.size()) {
      return Optional.empty();
    }
    if (!stage.skipsProofs()) {
      election.workers().stream(claims.size(), this::verifyPacket, stage::absorb);
      stage.finishIfAllSeen(TereliusWikstrom.SHUFFLE_CHECKS);
    }
    if (revealing > 0) {
      election.audit().account().warn(say("warn.revealing", revealing));
    }
    return Optional.of(claims.stream().map(claim -> claim.outputs.get()).toList());
  }

  private String file() {
    return election.fileOf(BulletinBoard.MIX);
  }

  private void readPacket(Json json) {
    int k = read++;
    Packet output = Packet.of(json);
    if (k >= inputs.size()) {
      return;
    }
    Packet input = inputs.get(k);
    if (!output.label().equals(input.label())) {
      stage.fail(MIX_LINK, file(), "packet " + k + " has another label than its input");
    }
    Json proof = json.get("proof");
    Json t = proof.get("t");
    Json s = proof.get("s");
    int N = input.rows().size();
    int W = input.width();
    boolean fits =
        output.rows().size() == N
            && output.rows().stream().allMatch(row -> row.width() == W)
            && Stream.of(
                    proof.get("c"),
                    proof.get("cHat"),
                    t.get("tHat"),
                    s.get("sHat"),
                    s.get("sPrime"))
                .allMatch(list -> list.items().size() == N)
            && Stream.of(t.get("t4x"), t.get("t4y"), s.get("s4"))
                .allMatch(list -> list.items().size() == W);
    if (!fits) {
      throw new Rejection(
          MIX_SHAPE,
          file(),
          "packet "
              + k
              + " must have "
              + Count.of(N, "row")
              + " of width "
              + W
              + ", in every list");
    }
    Set<Point> before =
        input.rows().stream()
            .flatMap(row -> IntStream.range(0, W).mapToObj(row::x))
            .collect(Collectors.toSet());
    revealing +=
        N == 1
                || output.rows().stream()
                    .anyMatch(
                        row -> IntStream.range(0, W).mapToObj(row::x).anyMatch(before::contains))
            ? 1
            : 0;
    claims.add(
        new Claim(
            values.rows(election.place(BulletinBoard.INPUT, "packet " + k), input.rows()),
            values.rows(election.place(BulletinBoard.MIX, "packet " + k), output.rows()),
            readProof(k, proof),
            challenges(input, output, proof)));
  }

  private Supplier<TereliusWikstrom.Proof> readProof(int k, Json proof) {
    Function<Json, Values.Place> place =
        json ->
            election.place(
                BulletinBoard.MIX, json.path().replace("$.payload.", "") + " in packet " + k);
    Function<Json, List<Json>> items = json -> json.isArray() ? json.items() : List.of(json);
    BiFunction<Json, String, Supplier<ElementVector>> points =
        (owner, key) ->
            values.points(
                place.apply(owner.get(key)),
                items.apply(owner.get(key)).stream().map(Point::of).toList());
    Function<String, Supplier<ScalarVector>> scalars =
        key ->
            values.scalars(
                place.apply(proof.get("s").get(key)),
                items.apply(proof.get("s").get(key)).stream().map(Proof::number).toList());
    Stream.of("s1", "s2", "s3").map(proof.get("s")::get).forEach(Json::string);
    Map<String, Supplier<ElementVector>> P = new HashMap<>();
    Map<String, Supplier<ScalarVector>> S = new HashMap<>();
    List.of("c", "cHat").forEach(key -> P.put(key, points.apply(proof, key)));
    List.of("t1", "t2", "t3", "t4x", "t4y", "tHat")
        .forEach(key -> P.put(key, points.apply(proof.get("t"), key)));
    List.of("s1", "s2", "s3", "s4", "sHat", "sPrime")
        .forEach(key -> S.put(key, scalars.apply(key)));
    return () ->
        proofOf(
            key -> Objects.requireNonNull(P.get(key)).get(),
            key -> Objects.requireNonNull(S.get(key)).get());
  }

  /** From the vendor's names to those of spec/shuffle.md. */
  private static TereliusWikstrom.Proof proofOf(
      Function<String, ElementVector> t, Function<String, ScalarVector> s) {
    return new TereliusWikstrom.Proof(
        t.apply("c"),
        new TereliusWikstrom.Commitment(
            t.apply("cHat"),
            t.apply("t3").get(0),
            t.apply("tHat"),
            t.apply("t1").get(0),
            t.apply("t2").get(0)),
        ElementVector.concat(t.apply("t4x"), t.apply("t4y")),
        new TereliusWikstrom.Reply(
            s.apply("s3").get(0),
            s.apply("sHat"),
            s.apply("s1").get(0),
            s.apply("s2").get(0),
            s.apply("sPrime")),
        s.apply("s4"));
  }

  private BatchChallenges challenges(Packet input, Packet output, Json proof) {
    int N = input.rows().size();
    Json t = proof.get("t");
    List<Point> F =
        IntStream.range(0, input.width())
            .boxed()
            .flatMap(j -> Stream.of("t4x", "t4y").map(key -> Point.of(t.get(key).items().get(j))))
            .toList();
    List<Point> singles = Stream.of("t1", "t2", "t3").map(t::get).map(Point::of).toList();
    List<byte[]> statement =
        Lists.join(
            Point.bytes(writtenGenerators.subList(0, N + 1)),
            input.bytes(),
            output.bytes(),
            Point.bytes(Point.allOf(proof.get("c"))));
    List<byte[]> commitment =
        Stream.of(Point.allOf(proof.get("cHat")), singles, F, Point.allOf(t.get("tHat")))
            .flatMap(part -> Point.bytes(part).stream())
            .toList();
    Oracle T = election.oracle().with(statement);
    Scalars field = election.curve().scalars();
    var challenges =
        new BatchChallenges(
            field.reduce(election.workers().map(N, i -> T.U(List.of(FixedWidth.word(i + 1))))),
            field.reduce(T.U(commitment)));
    trace("u", challenges.e(), statement, List.of(FixedWidth.word(1)), "index");
    trace("v", challenges.v(), statement, commitment, "commitment");
    return challenges;
  }

  private void trace(
      String name, Object value, List<byte[]> statement, List<byte[]> rest, String restName) {
    HashLog.Input input = stage.log(name).input("U");
    input.part("g and K");
    Point.bytes(List.of(election.writtenG(), election.writtenK())).forEach(input::put);
    input.part("generators, inputs, outputs and c");
    statement.forEach(input::put);
    input.part(restName);
    rest.forEach(input::put);
    stage.trace(name, value);
  }

  private Stage verifyPacket(int k) {
    Claim claim = claims.get(k);
    Ciphertexts input = claim.inputs.get();
    Stage part = Stage.detached(TereliusWikstrom.SHUFFLE_CHECKS);
    TereliusWikstrom.verifyShuffle(
        new Shuffle(new PublicKey(election.K().repeat(input.width())), input, claim.outputs.get()),
        new TereliusWikstrom.Bases(
            generators.get(0), generators.get(1), generators.slice(1, input.size() + 1)),
        claim.proof.get(),
        claim.challenges,
        part.in(
            (row, message) ->
                new Fault(file(), row, Optional.empty(), "packet " + k + ": " + message)));
    return part;
  }
}
