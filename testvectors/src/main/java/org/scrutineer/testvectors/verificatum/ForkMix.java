package org.scrutineer.testvectors.verificatum;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.verificatum.FiatShamir;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.proof.Mix;
import org.scrutineer.testvectors.proof.Nudge;

/**
 * One question of Sequent's mix net, a fork of an early Verificatum. Every party shuffles and
 * decrypts.
 */
public final class ForkMix {
  /** How party 1 departs from the protocol. Each stays under correct hashes. */
  public enum Lie {
    NONE,
    CHANGED_BALLOT,
    FOREIGN_SHARE,
    OTHER_SECRET,
    CHANGED_FACTOR,
    CHANGED_ELEMENT,
    /** No lie: it fails, and the others publish its secret. */
    ABSENT
  }

  private static final String INFO =
      """
    <protocol>
       <version>0.1</version>
       <sid>%s</sid>
       <name>7</name>
       <nopart>2</nopart>
       <thres>2</thres>
       <pgroup>%s</pgroup>
       <width>1</width>
       <inter>native</inter>
       <maxciph>0</maxciph>
       <statdist>100</statdist>
       <cbitlenro>200</cbitlenro>
       <vbitlenro>208</vbitlenro>
       <prg>SHA-256</prg>
       <rohash>SHA-256</rohash>
       <corr>noninteractive</corr>
       <party><name>first authority</name></party>
       <party><name>second authority</name></party>
    </protocol>
    """;

  private final Path folder;
  private final Workbench bench;
  private final Lie lie;
  private final String groupText;
  private final Marshalled.NamedGroup named;
  private final Element g;
  private final List<Scalar> secrets;

  /** The group is one of the safe-prime groups of {@link GroupTexts#named}. */
  public ForkMix(Path folder, String group, Lie lie, Workbench bench) {
    this.folder = folder;
    this.bench = bench;
    this.lie = lie;
    Group plain = Marshalled.group("", GroupTexts.named(group), bench.compute()).group();
    byte[] tree =
        TreeWriter.bytesOf(
            writer ->
                writer
                    .node(2)
                    .leaf("mixnet.arithm.ModPGroup")
                    .node(4)
                    .leaf(plain.p().toByteArray())
                    .leaf(plain.q().toByteArray())
                    .element(plain.generator())
                    .leaf(1));
    groupText = "ModPGroup::" + HexFormat.of().formatHex(tree);
    named = Marshalled.forkGroup("", groupText, bench.compute());
    g = named.group().generator();
    secrets = bench.scalars(named.group(), 2).toList();
  }

  public Element key() {
    return g.pow(secrets.get(0).plus(secrets.get(1)));
  }

  /**
   * Mixes a list whose a are g to these powers, and returns the elements that it claims to hold.
   */
  public ElementVector run(Ciphertexts input, ScalarVector logs) throws IOException {
    Files.createDirectories(folder.resolve("proofs"));
    byte[] xml = INFO.formatted(folder.getFileName(), groupText).getBytes(UTF_8);
    Files.write(folder.resolve("protInfo.xml"), xml);
    Session session = new MixNet().parties(2, 2).bits(208, 200).precomputed(input.size()).session();
    var desk =
        new Desk(
            folder,
            session,
            named.group(),
            1,
            new FiatShamir(session, named, HashFunction.SHA_256.of(xml)),
            bench);
    desk.write(
        "proofs/FullPublicKey.bt",
        tree -> tree.node(2).subtree(named.tree()).node(2).element(g).element(key()));
    Ballots w = shuffle(desk, new Ballots(input, Optional.of(List.of(logs))));
    ElementVector elements =
        w.list().b().get(0).over(decrypt(desk, 1, w)).over(decrypt(desk, 2, w));
    ElementVector claimed = lie == Lie.CHANGED_ELEMENT ? Nudge.at(elements, 0) : elements;
    desk.write("proofs/PlaintextElements.bt", tree -> tree.column(claimed));
    return claimed;
  }

  private Ballots shuffle(Desk desk, Ballots input) throws IOException {
    ElementVector h = desk.hashes().generators(input.list().size());
    Ballots w = input;
    desk.writeList(Desk.fileOf(0, "CiphertextList"), w.list());
    for (int l = 1; l <= 2; l++) {
      boolean cheats = l == 1 && lie == Lie.CHANGED_BALLOT;
      Mix mix =
          new ShuffleProver(desk, l, cheats ? Cheat.CHANGED_BALLOT : Cheat.NONE, 0)
              .shuffle(new PublicKey(key().asVector()), w.list(), h);
      w = cheats ? Ballots.of(mix.shuffle().outputs()) : w.after(mix);
      desk.writeList(Desk.fileOf(l, "CiphertextList"), w.list());
      for (String message : List.of("Commitment", "Reply")) {
        Files.move(
            folder.resolve(Desk.fileOf(l, "PoSC" + message)),
            folder.resolve(Desk.fileOf(l, "PoS" + message)));
      }
    }
    return w;
  }

  /** Returns the party's factors. */
  private ElementVector decrypt(Desk desk, int l, Ballots w) throws IOException {
    Lie own = l == 1 ? lie : Lie.NONE;
    Scalar secret = secrets.get(l - 1);
    Scalar x = own == Lie.FOREIGN_SHARE || own == Lie.OTHER_SECRET ? secret.plus(secret) : secret;
    Element y = g.pow(own == Lie.FOREIGN_SHARE ? x : secret);
    ElementVector f = own == Lie.CHANGED_FACTOR ? Nudge.at(w.aToThe(0, x), 0) : w.aToThe(0, x);
    desk.write(l, "PublicKey", tree -> tree.element(y));
    if (own == Lie.ABSENT) {
      desk.write(l, "SecretKey", tree -> desk.scalar(tree, x));
      return f;
    }
    Consumer<TreeWriter> factors = tree -> tree.node(2).element(y).column(f);
    byte[] seed =
        desk.hashes()
            .seed(
                tree ->
                    factors.accept(
                        tree.node(2)
                            .node(2)
                            .element(g)
                            .array(desk.session().ciphertext(), w.list().columns())));
    Element A = w.list().a().get(0).multiExp(desk.hashes().batchingVector(seed, f.size()));
    Scalar mask = bench.scalar(named.group());
    Consumer<TreeWriter> commitment =
        tree -> tree.node(2).element(g.pow(mask)).node(1).element(A.pow(mask));
    desk.write(l, "DecryptionFactors", factors);
    desk.write(l, "DecrFactCommitment", commitment);
    desk.write(
        l,
        "DecrFactReply",
        tree -> desk.scalar(tree, desk.challenge(seed, commitment).times(x).plus(mask)));
    return f;
  }
}
