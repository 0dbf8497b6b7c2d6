package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.internal.proof.ThresholdDecryption;
import org.scrutineer.testvectors.proof.Nudge;

/** The decryption by all the parties, whose shares lie on the given polynomial. */
record DecryptionProver(MixNet net, Desk desk, List<ScalarVector> polynomial) {
  /** A party's exponent -x_l/α, its factors f, and the mask of its proof. Zeros if inactive. */
  private record Party(int l, ScalarVector x, List<ElementVector> f, ScalarVector mask) {}

  void decrypt(Ballots w) throws IOException {
    List<ElementVector> gamma = polynomial.stream().map(desk.group().generator()::pow).toList();
    desk.write(
        "proofs/PolynomialInExponent.bt",
        tree -> {
          tree.node(gamma.size());
          gamma.forEach(coefficient -> tree.element(desk.session().keyPart(), coefficient));
        });
    desk.writeFlags("proofs/CorrectIndices.bt", net.k + 1, l -> !net.inactive.contains(l));
    List<Party> parties = IntStream.rangeClosed(1, net.k).mapToObj(l -> party(l, w)).toList();
    prove(parties, w.list(), gamma);

    List<Party> delta =
        parties.stream().filter(p -> !net.inactive.contains(p.l)).limit(net.lambda).toList();
    List<ElementVector> plaintexts = new ArrayList<>();
    for (int j = 0; j < w.list().width(); j++) {
      RowProduct m = RowProduct.of(w.list().b().get(j));
      for (Party party : delta) {
        m = m.times(party.f.get(j), coefficient(party.l, delta));
      }
      plaintexts.add(m.evaluate());
    }
    if (net.cheat() == Cheat.CHANGED_PLAINTEXT) {
      plaintexts.set(0, Nudge.at(plaintexts.get(0), net.row));
    }
    desk.write("Plaintexts.bt", tree -> tree.array(desk.session().plaintext(), plaintexts));
  }

  private Party party(int l, Ballots w) {
    Group group = desk.group();
    int columns = w.list().width();
    if (net.inactive.contains(l)) {
      ScalarVector zeros = scalar(0).repeat(net.kappa);
      return new Party(
          l, zeros, Collections.nCopies(columns, group.identity().repeat(net.N)), zeros);
    }
    Cheat cheat = net.cheatOf(l);
    ScalarVector share = share(l).plus(scalar(cheat == Cheat.OTHER_SHARE ? 1 : 0));
    ScalarVector x = share.times(alpha().inverse().negate());
    List<ElementVector> f = new ArrayList<>();
    for (int j = 0; j < columns; j++) {
      f.add(w.aToThe(j, x.get(j % net.kappa)));
    }
    if (cheat == Cheat.CHANGED_FACTOR || cheat == Cheat.CANCELLING_FACTORS) {
      f.set(0, Nudge.at(f.get(0), net.row));
    }
    if (cheat == Cheat.CANCELLING_FACTORS) {
      f.set(0, Nudge.at(f.get(0).inverse(), (net.row + 1) % net.N).inverse());
    }
    return new Party(l, x, f, desk.bench().scalars(group, net.kappa));
  }

  private void prove(List<Party> parties, Ciphertexts w, List<ElementVector> gamma)
      throws IOException {
    Session session = desk.session();
    byte[] seed = desk.hashes().decryptionSeed(w, gamma, parties.stream().map(Party::f).toList());
    ElementVector A = ElementVector.multiExp(w.a(), desk.hashes().batchingVector(seed, w.size()));
    Scalar v =
        desk.challenge(
            seed,
            tree -> {
              tree.node(parties.size());
              parties.forEach(party -> commit(tree, party, A));
            });
    for (Party party : parties) {
      ScalarVector k = party.x.times(v).plus(party.mask);
      desk.write(party.l, "DecryptionFactors", tree -> tree.array(session.plaintext(), party.f));
      desk.write(party.l, "DecrFactCommitment", tree -> commit(tree, party, A));
      desk.write(party.l, "DecrFactReply", tree -> desk.scalars(tree, session.keyPart(), k));
    }
  }

  private void commit(TreeWriter tree, Party party, ElementVector A) {
    ScalarVector wide = ScalarVector.concat(Collections.nCopies(net.omega, party.mask));
    tree.node(2)
        .element(desk.session().keyPart(), desk.group().generator().pow(party.mask))
        .element(desk.session().plaintext(), A.pow(wide));
  }

  /** The polynomial's value at l. */
  private ScalarVector share(int l) {
    return IntStream.range(0, polynomial.size())
        .mapToObj(s -> polynomial.get(s).times(scalar(l).pow(s)))
        .reduce(ScalarVector::plus)
        .orElseThrow();
  }

  /** α times the Lagrange coefficient at 0. */
  private Scalar coefficient(int l, List<Party> delta) {
    return delta.stream()
        .filter(other -> other.l != l)
        .map(other -> scalar(other.l).times(scalar(other.l - l).inverse()))
        .reduce(alpha(), Scalar::times);
  }

  private Scalar alpha() {
    return desk.group().scalars().reduce(ThresholdDecryption.alpha(net.k));
  }

  private Scalar scalar(int value) {
    return desk.group().scalars().of(value);
  }
}
