package org.scrutineer.internal.format.verificatum;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.HashToGroup;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.hash.CounterPrg;
import org.scrutineer.internal.proof.Shuffle;

/** Everything that a session derives by hashing: the prefix, generators, seeds and challenges. */
public final class FiatShamir {
  private final Session session;
  private final ProtocolInfo info;
  private final Group group;
  private final HashToGroup hashToGroup;
  private final byte[] rho;

  public FiatShamir(Session session, Marshalled.NamedGroup named) {
    this(session, named, prefixOf(session));
  }

  /** For the fork, whose prefix is the hash of the whole protocol info. */
  public FiatShamir(Session session, Marshalled.NamedGroup named, byte[] rho) {
    this.hashToGroup = named.hashToGroup();
    this.session = session;
    this.info = session.info();
    this.group = named.group();
    this.rho = rho.clone();
  }

  private static byte[] prefixOf(Session session) {
    ProtocolInfo info = session.info();
    MessageDigest digest = info.hash().newDigest();
    new TreeWriter(digest::update)
        .node(8)
        .leaf(info.version())
        .leaf(session.id())
        .leaf(info.n_r())
        .leaf(info.n_v())
        .leaf(info.n_e())
        .leaf(info.prgText())
        .leaf(info.groupText())
        .leaf(info.hashText());
    return digest.digest();
  }

  public byte[] rho() {
    return rho.clone();
  }

  /** The first independent generators h_0, h_1, ... */
  public ElementVector generators(int count) {
    byte[] seed = seed(info.hash().outputBytes(), tree -> tree.leaf("generators"));
    var prg = new CounterPrg(info.hash(), seed);
    int bits = group.p().bitLength() + info.n_r();
    return hashToGroup.from(count, () -> prg.nextBits(bits));
  }

  /** The seed of a proof of shuffle, with or without precomputation. */
  public byte[] shuffleSeed(ElementVector h, ElementVector u, Shuffle shuffle) {
    ElementVector y = shuffle.pk().y();
    ElementVector pk = ElementVector.concat(List.of(group.generator().repeat(y.size()), y));
    return seed(
        tree ->
            tree.node(6)
                .element(group.generator())
                .column(h)
                .column(u)
                .element(session.ciphertext(), pk)
                .array(session.ciphertext(), shuffle.inputs().columns())
                .array(session.ciphertext(), shuffle.outputs().columns()));
  }

  /** The seed of a proof that u commits to a permutation. */
  public byte[] permutationSeed(ElementVector h, ElementVector u) {
    return seed(tree -> tree.node(3).element(group.generator()).column(h).column(u));
  }

  /** The seed of a proof of decryption, from the factors of every party. */
  public byte[] decryptionSeed(
      Ciphertexts w, List<ElementVector> gamma, List<List<ElementVector>> factors) {
    return seed(
        tree -> {
          tree.node(2)
              .node(2)
              .element(session.keyPart(), group.generator().repeat(info.kappa()))
              .array(session.ciphertext(), w.columns());
          tree.node(2).node(gamma.size());
          gamma.forEach(coefficient -> tree.element(session.keyPart(), coefficient));
          tree.node(factors.size());
          factors.forEach(f -> tree.array(session.plaintext(), f));
        });
  }

  /** The batching vector e. */
  public ScalarVector batchingVector(byte[] seed, int count) {
    var prg = new CounterPrg(info.prg(), seed);
    return group.scalars().reduceBytes(count, () -> prg.nextBits(info.n_e()));
  }

  /** The challenge v, not yet reduced, from the seed and the prover's commitment. */
  public BigInteger challenge(byte[] seed, Consumer<TreeWriter> commitment) {
    return oracle(info.n_v(), tree -> commitment.accept(tree.node(2).leaf(seed))).take(info.n_v());
  }

  /** From the κ parts of the key to one for each column. */
  public ElementVector widen(ElementVector y) {
    return ElementVector.concat(Collections.nCopies(session.omega(), y));
  }

  /** The seed of any statement. */
  public byte[] seed(Consumer<TreeWriter> statement) {
    return seed(info.prg().outputBytes(), statement);
  }

  private byte[] seed(int bytes, Consumer<TreeWriter> data) {
    return oracle(8 * bytes, data).nextBytes(bytes);
  }

  /** The stream from which RO_n(rho | data) takes its n bits. */
  private CounterPrg oracle(int n, Consumer<TreeWriter> data) {
    MessageDigest digest = info.hash().newDigest();
    digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(n).array());
    digest.update(rho);
    data.accept(new TreeWriter(digest::update));
    return new CounterPrg(info.hash(), digest.digest());
  }
}
