package org.scrutineer.internal.format.belenios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom;

/**
 * The hash inputs of spec/belenios.md. Each challenge is traced in the stage, under the tag that
 * its input starts with.
 */
public record HashInputs(GroupText notation, Stage stage) {
  private static final int TEXTS_AT_ONCE = 4096;

  /** B64 of the specification, for a digest. */
  public static String base64(byte[] digest) {
    return Base64.getEncoder().withoutPadding().encodeToString(digest);
  }

  /**
   * For each row, H of the tag, a bar, the row's start, and its commitments with commas between
   * them.
   */
  public ScalarVector H(String tag, IntFunction<String> start, List<ElementVector> commitments) {
    return challenges(
        tag,
        commitments.get(0).size(),
        commitments.size(),
        rows -> {
          List<List<String>> texts =
              commitments.stream().map(column -> notation.texts(column, rows)).toList();
          return row ->
              tag
                  + "|"
                  + start.apply(row)
                  + texts.stream()
                      .map(column -> column.get(row - rows.from()))
                      .collect(joining(","));
        });
  }

  /** The same for commitments in pairs. */
  public ScalarVector ofPairs(
      String tag, IntFunction<String> start, List<ChaumPedersen.Commitments> pairs) {
    return H(tag, start, pairs.stream().flatMap(pair -> Stream.of(pair.a(), pair.b())).toList());
  }

  private ScalarVector challenges(
      String name, int size, int width, Function<Range, IntFunction<String>> inputs) {
    Scalars field = notation.group().scalars();
    Scalars.Builder all = field.builder();
    this.<List<Scalar>>inChunks(
        size,
        width,
        rows -> {
          IntFunction<String> input = inputs.apply(rows);
          if (rows.from() == 0) {
            stage.log(name).note("challenge", "text", input.apply(0).getBytes(UTF_8));
          }
          return IntStream.range(rows.from(), rows.to())
              .mapToObj(
                  row -> field.reduce(new BigInteger(1, HashFunction.SHA_256.of(input.apply(row)))))
              .toList();
        },
        some -> some.forEach(all::add));
    stage.trace(name, all.build());
    return all.build();
  }

  /** h, and then h_0 to h_(N-1). */
  public ElementVector generators(int N) {
    GroupText.Mixing mixing = notation.mixing().orElseThrow();
    stage.log("h").note("h", "text", "ggen|-1".getBytes(UTF_8));
    Iterator<byte[]> draws =
        IntStream.range(-1, N)
            .mapToObj(
                i ->
                    new BigInteger(1, HashFunction.SHA_256.of("ggen|" + i))
                        .shiftRight(mixing.shift())
                        .toByteArray())
            .iterator();
    ElementVector h = mixing.generators().from(N + 1, draws::next);
    stage.trace("h", h);
    return h;
  }

  /** The batching vector of a shuffle whose permutation commitment is c. */
  public ScalarVector u(String fingerprint, Shuffle shuffle, ElementVector c) {
    byte[] seed =
        new Listing("seed", "shuffle-challenges|" + fingerprint + "|")
            .statement(shuffle, c)
            .digest();
    stage.trace("seed", seed);
    String start = HexFormat.of().formatHex(seed);
    return challenges(
        "u", c.size(), 1, rows -> i -> start + HashFunction.SHA_256.hex(Integer.toString(i)));
  }

  /** The challenge of a shuffle. F' is (t42, t41). */
  public Scalar v(
      String fingerprint,
      Shuffle shuffle,
      ElementVector c,
      TereliusWikstrom.Commitment t,
      ElementVector Fp) {
    var input = new Listing("v", "shuffle-challenge|" + fingerprint + "|");
    input.add(
        "t",
        List.of(
            ElementVector.of(
                notation.group(), List.of(t.Cp(), t.Dp(), t.Ap(), Fp.get(1), Fp.get(0)))));
    input
        .add("t^", List.of(t.Bp()))
        .statement(shuffle, c)
        .add("c^", List.of(t.B()))
        .add("y", notation.text(shuffle.pk().y().get(0)));
    Scalar v = notation.group().scalars().reduce(new BigInteger(1, input.digest()));
    stage.trace("v", v);
    return v;
  }

  private <T> void inChunks(int size, int width, Function<Range, T> task, Consumer<T> next) {
    Workers workers = notation.group().workers();
    List<Range> chunks = workers.split(size, Math.max(1, TEXTS_AT_ONCE / width));
    workers.stream(chunks.size(), i -> task.apply(chunks.get(i)), next);
  }

  /** A long input, in which each element is followed by a comma. */
  private final class Listing {
    private final MessageDigest digest = HashFunction.SHA_256.newDigest();
    private final HashLog.Input input;

    Listing(String value, String start) {
      input = stage.log(value).input(value).feeding(digest);
      add("start", start);
    }

    Listing statement(Shuffle shuffle, ElementVector c) {
      return add("e", shuffle.inputs().columns())
          .add("e'", shuffle.outputs().columns())
          .add("c", List.of(c));
    }

    void add(String part, String text) {
      input.part(part);
      input.put(text.getBytes(UTF_8));
    }

    Listing add(String part, List<ElementVector> columns) {
      input.part(part);
      inChunks(
          columns.get(0).size(),
          columns.size(),
          rows -> {
            List<List<String>> texts =
                columns.stream().map(column -> notation.texts(column, rows)).toList();
            return IntStream.range(0, rows.size())
                .boxed()
                .flatMap(row -> texts.stream().map(column -> column.get(row) + ","))
                .collect(joining())
                .getBytes(UTF_8);
          },
          input::put);
      return this;
    }

    byte[] digest() {
      return digest.digest();
    }
  }
}
