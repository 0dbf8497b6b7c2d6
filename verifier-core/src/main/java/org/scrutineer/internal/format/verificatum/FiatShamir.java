package org.scrutineer.internal.format.verificatum;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.HashToGroup;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.hash.CounterPrg;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.proof.Shuffle;

/** Everything that a session derives by hashing: the prefix, generators, seeds and challenges. */
public final class FiatShamir {
  private final Session session;
  private final ProtocolInfo info;
  private final Group group;
  private final HashToGroup hashToGroup;
  private final byte[] rho;
  private final Marshalled.NamedGroup named;
  private final HashLog log;

  public FiatShamir(Session session, Marshalled.NamedGroup named) {
    this(session, named, prefixOf(session, HashLog.NONE));
  }

  public FiatShamir(Session session, Marshalled.NamedGroup named, byte[] rho) {
    this(session, named, rho, HashLog.NONE);
  }

  private FiatShamir(Session session, Marshalled.NamedGroup named, byte[] rho, HashLog log) {
    this.named = named;
    this.log = log;
    this.hashToGroup = named.hashToGroup();
    this.session = session;
    this.info = session.info();
    this.group = named.group();
    this.rho = rho.clone();
  }

  /** The same hashes, with their inputs shown to this log. */
  public FiatShamir logging(HashLog to) {
    return new FiatShamir(session, named, rho, to);
  }

  /** The fork's prefix is the hash of the whole protocol info. */
  static byte[] forkPrefix(ProtocolInfo info, byte[] file, HashLog log) {
    log.note("prefix", "protInfo.xml", file);
    return info.hash().of(file);
  }

  static byte[] prefixOf(Session session, HashLog log) {
    ProtocolInfo info = session.info();
    MessageDigest digest = info.hash().newDigest();
    new TreeWriter(log.input("prefix").feeding(digest))
        .named("node")
        .node(8)
        .named("version")
        .leaf(info.version())
        .named("sid.auxsid")
        .leaf(session.id())
        .named("n_r")
        .leaf(info.n_r())
        .named("n_v")
        .leaf(info.n_v())
        .named("n_e")
        .leaf(info.n_e())
        .named("prg")
        .leaf(info.prgText())
        .named("pgroup")
        .leaf(info.groupText())
        .named("rohash")
        .leaf(info.hashText());
    return digest.digest();
  }

  public byte[] rho() {
    return rho.clone();
  }

  /** The first independent generators h_0, h_1, ... */
  public ElementVector generators(int count) {
    byte[] seed = seed(info.hash().outputBytes(), tree -> tree.named("label").leaf("generators"));
    var prg = new CounterPrg(info.hash(), seed, log);
    int bits = group.p().bitLength() + info.n_r();
    return hashToGroup.from(count, () -> prg.nextBits(bits));
  }

  /** The seed of a proof of shuffle, with or without precomputation. */
  public byte[] shuffleSeed(ElementVector h, ElementVector u, Shuffle shuffle) {
    ElementVector pk = withGenerator(shuffle.pk().y());
    return seed(
        tree ->
            tree.named("node")
                .node(6)
                .named("g")
                .element(group.generator())
                .named("h")
                .column(h)
                .named("u")
                .column(u)
                .named("pk")
                .element(session.ciphertext(), pk)
                .named("inputs")
                .array(session.ciphertext(), shuffle.inputs().columns())
                .named("outputs")
                .array(session.ciphertext(), shuffle.outputs().columns()));
  }

  /** The seed of a proof that u commits to a permutation. */
  public byte[] permutationSeed(ElementVector h, ElementVector u) {
    return seed(
        tree ->
            tree.named("node")
                .node(3)
                .named("g")
                .element(group.generator())
                .named("h")
                .column(h)
                .named("u")
                .column(u));
  }

  /** The seed of a proof of decryption, from the factors of every party. */
  public byte[] decryptionSeed(
      Ciphertexts w, List<ElementVector> gamma, List<List<ElementVector>> factors) {
    return seed(
        tree -> {
          tree.named("nodes")
              .node(2)
              .node(2)
              .named("g")
              .element(session.keyPart(), group.generator().repeat(info.kappa()))
              .named("ciphertexts")
              .array(session.ciphertext(), w.columns());
          tree.named("node").node(2).named("Gamma").node(gamma.size());
          gamma.forEach(coefficient -> tree.element(session.keyPart(), coefficient));
          tree.named("factors").node(factors.size());
          factors.forEach(f -> tree.array(session.plaintext(), f));
        });
  }

  /** The batching vector e. */
  public ScalarVector batchingVector(byte[] seed, int count) {
    var prg = new CounterPrg(info.prg(), seed, log);
    return group.scalars().reduceBytes(count, () -> prg.nextBits(info.n_e()));
  }

  /** The challenge v, not yet reduced, from the seed and the prover's commitment. */
  public BigInteger challenge(byte[] seed, Consumer<TreeWriter> commitment) {
    return oracle(
            info.n_v(),
            tree ->
                commitment.accept(
                    tree.named("node").node(2).named("s").leaf(seed).named("commitment")))
        .take(info.n_v());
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
    var input = new TreeWriter(log.input("oracle").feeding(digest));
    data.accept(input.named("output length").subtree(FixedWidth.word(n)).named("rho").subtree(rho));
    return new CounterPrg(info.hash(), digest.digest(), log);
  }

  /** The key (g, y), with as many copies of g as y has parts. */
  static ElementVector withGenerator(ElementVector y) {
    return ElementVector.concat(y.group().generator().repeat(y.size()), y);
  }
}
