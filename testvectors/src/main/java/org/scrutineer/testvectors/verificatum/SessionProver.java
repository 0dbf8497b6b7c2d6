package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.testvectors.proof.Mix;
import org.scrutineer.testvectors.proof.Nudge;

/** Plays every party of a session, from the key to the output. */
record SessionProver(MixNet net, Desk desk) {
  MixNet.Lists write() throws IOException {
    Session session = desk.session();
    desk.writeText("version", net.version);
    desk.writeText("type", net.type.word());
    desk.writeText("auxsid", net.auxsid);
    desk.writeText("width", net.omega);
    desk.writeText("proofs/activethreshold", session.lambda_a());

    List<ScalarVector> polynomial = polynomial();
    ElementVector y = net.key.orElseGet(() -> desk.group().generator().pow(polynomial.get(0)));
    writeKey(y);
    var pk = new PublicKey(desk.hashes().widen(y));
    Ballots input = net.input.orElseGet(() -> Ballots.cast(desk, pk, net.N));
    desk.writeList("Ciphertexts.bt", input.list());

    Ballots output = net.type == Session.Type.DECRYPTION ? input : shuffle(pk, input);
    if (net.type == Session.Type.SHUFFLING) {
      List<ElementVector> columns = new ArrayList<>(output.list().columns());
      if (net.cheat() == Cheat.OTHER_OUTPUT) {
        columns.set(0, Nudge.at(columns.get(0), net.row));
      }
      desk.writeList("ShuffledCiphertexts.bt", Ciphertexts.of(columns));
    } else {
      boolean other = net.cheat() == Cheat.OTHER_POLYNOMIAL;
      new DecryptionProver(net, desk, other ? polynomial() : polynomial).decrypt(output);
    }
    return new MixNet.Lists(y, input.list(), output.list(), output.logs());
  }

  /** The coefficients, each of κ parts, of the polynomial that shares the secret key. */
  private List<ScalarVector> polynomial() {
    List<ScalarVector> coefficients = new ArrayList<>();
    for (int s = 0; s < net.lambda; s++) {
      boolean zero =
          (s == 0 && net.cheat() == Cheat.NEUTRAL_KEY)
              || (s == net.lambda - 1 && net.cheat() == Cheat.LOW_DEGREE);
      coefficients.add(
          zero
              ? desk.group().scalars().of(0).repeat(net.kappa)
              : desk.bench().scalars(desk.group(), net.kappa));
    }
    return coefficients;
  }

  private void writeKey(ElementVector y) throws IOException {
    Element g = desk.group().generator();
    Element base = net.cheat() == Cheat.OTHER_GENERATOR ? g.times(g) : g;
    ElementVector key = ElementVector.concat(List.of(base.repeat(net.kappa), y));
    desk.write("FullPublicKey.bt", tree -> tree.element(desk.session().key(), key));
  }

  private Ballots shuffle(PublicKey pk, Ballots input) throws IOException {
    if (net.N_0.isPresent()) {
      desk.writeText("proofs/maxciph", net.N_0.getAsInt());
    }
    ElementVector h = desk.hashes().generators(net.N_0.orElse(net.N));
    int last = desk.session().lambda_a();
    Ballots w = input;
    for (int l = 1; l <= last; l++) {
      if (net.inactive.contains(l)) {
        continue;
      }
      boolean skipped = net.skipped.contains(l);
      Cheat cheat = skipped ? Cheat.CHANGED_BALLOT : net.cheatOf(l);
      Mix mix = new ShuffleProver(desk, l, cheat, net.row).shuffle(pk, w.list(), h);
      if (!skipped) {
        boolean trueMix = cheat == Cheat.NONE || cheat == Cheat.OTHER_PERMUTATION;
        w = trueMix ? w.after(mix) : Ballots.of(mix.shuffle().outputs());
      }
      // After precomputation, Verificatum writes a shuffling session's last list only once.
      if (l < last || net.N_0.isEmpty() || net.type == Session.Type.MIXING) {
        desk.writeList(Desk.fileOf(l, "Ciphertexts"), w.list());
      }
    }
    return w;
  }
}
