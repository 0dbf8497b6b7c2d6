package org.scrutineer.internal.format.egk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.base.FixedWidth.word;
import static org.scrutineer.internal.format.egk.Hashes.H;
import static org.scrutineer.internal.format.egk.Hashes.RH;
import static org.scrutineer.internal.format.egk.Hashes.octet;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.format.egk.Hashes.Item;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.proof.ChaumPedersen.Commitments;
import org.scrutineer.internal.proof.DisjunctiveRange;
import org.scrutineer.internal.proof.TereliusWikstrom;

/** Everything that a record derives by hashing: generators, nonces and challenges. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RecordHashes(Codec codec, DigestRule dialect, byte[] Hp, HashLog log) {

  public RecordHashes(Codec codec, DigestRule dialect, byte[] Hp) {
    this(codec, dialect, Hp, HashLog.NONE);
  }

  /** The same hashes, with their inputs shown to this log. */
  RecordHashes logging(HashLog to) {
    return new RecordHashes(codec, dialect, Hp, to);
  }

  public Scalar Q(byte[] digest) {
    log.note("Q", "digest", digest);
    return group().scalars().reduce(dialect.Q(group(), digest));
  }

  /** Nonce(s, name, i) for each i below the count. */
  public ScalarVector nonces(Scalar s, String name, int count) {
    byte[] key = H(log, "nonce key", "name", Codec.bytes(s), name.getBytes(UTF_8));
    var i = new AtomicInteger();
    return group()
        .scalars()
        .reduce(
            count,
            () ->
                dialect.Q(
                    group(),
                    H(
                        i.get() == 0 ? log : HashLog.NONE,
                        "first nonce",
                        "counter",
                        key,
                        word(i.getAndIncrement()))));
  }

  public byte[] generatorKey(String name) {
    return H(log, "key", "separator, name", Hp, octet(0x53), name.getBytes(UTF_8));
  }

  /** A block of the stream that generators are drawn from. The first has the number 1. */
  public byte[] block(byte[] generatorKey, int number) {
    return FixedWidth.of(
        Hashes.BYTES, dialect.Q(group(), H(log, "block", "counter", generatorKey, word(number))));
  }

  /** The independent generators h_0, h_1, ... of the mix with this name. */
  public ElementVector generators(String name, int count) {
    byte[] key = generatorKey(name);
    var used = new AtomicInteger();
    Supplier<byte[]> blocks = () -> block(key, used.incrementAndGet());
    return codec.hashToGroup().from(count, () -> dialect.draw(blocks));
  }

  /** The seed of a proof of shuffle, which covers its whole statement. */
  public byte[] shuffleSeed(
      ElementVector h, ElementVector u, Element K, Ciphertexts inputs, Ciphertexts outputs) {
    return RH(
        log,
        List.of("h", "u", "K", "inputs", "outputs"),
        group().workers(),
        Hp,
        0x51,
        item(h),
        item(u),
        item(K.asVector()),
        item(Codec.interleaved(inputs)),
        item(Codec.interleaved(outputs)));
  }

  /** The batching vector e. */
  public ScalarVector batchingVector(byte[] seed, String name, int count) {
    return nonces(Q(seed), name, count);
  }

  /** The challenge v, given F' as all its pads and then all its data. */
  public Scalar shuffleChallenge(
      byte[] seed, TereliusWikstrom.Commitment commitment, ElementVector Fp) {
    int W = Fp.size() / 2;
    return Q(
        RH(
            log,
            List.of("A'", "B", "B'", "C'", "D'", "F'"),
            group().workers(),
            seed,
            0x52,
            item(commitment.Ap().asVector()),
            item(commitment.B()),
            item(commitment.Bp()),
            item(commitment.Cp().asVector()),
            item(commitment.Dp().asVector()),
            item(List.of(Fp.slice(0, W), Fp.slice(W, 2 * W)))));
  }

  /** The challenge for coefficient j of the guardian at x, with public key Y and commitment a. */
  public Scalar guardianChallenge(int x, int j, Element Y, Element a) {
    return Q(
        H(
            Hp,
            octet(0x10),
            word(x),
            word(j),
            codec.encoding().encode(Y),
            codec.encoding().encode(a)));
  }

  /** The challenge of each row's proof that M = α^s, where K = g^s. */
  public ScalarVector decryptionChallenges(
      byte[] He,
      Element K,
      ElementVector alpha,
      ElementVector beta,
      ElementVector M,
      Commitments t) {
    return challenges(He, 0x30, List.of(K.repeat(M.size()), alpha, beta, t.a(), t.b(), M));
  }

  /** The challenge of each row's range proof. */
  public ScalarVector rangeChallenges(
      byte[] He, DisjunctiveRange.Statement claim, List<Commitments> branches) {
    DisjunctiveRange.Claim e = claim.claims().get(0);
    List<ElementVector> columns =
        new ArrayList<>(List.of(claim.K().repeat(e.alpha().size()), e.alpha(), e.beta()));
    branches.forEach(branch -> columns.addAll(List.of(branch.a(), branch.b())));
    return challenges(He, 0x21, columns);
  }

  private ScalarVector challenges(byte[] He, int separator, List<ElementVector> columns) {
    Scalars.Builder challenges = group().scalars().builder();
    codec
        .encoding()
        .forEachRow(
            columns,
            row -> {
              Stream<byte[]> parts = Stream.concat(Stream.of(octet(separator)), row.stream());
              challenges.add(Q(H(He, parts.toArray(byte[][]::new))));
            });
    return challenges.build();
  }

  private Item item(ElementVector list) {
    return item(List.of(list));
  }

  private Item item(List<ElementVector> columns) {
    return sink -> codec.encoding().forEachRow(columns, row -> row.forEach(sink));
  }

  private Group group() {
    return codec.group();
  }
}
