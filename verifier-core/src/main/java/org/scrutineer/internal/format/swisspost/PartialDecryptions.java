package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.CompactProofs;

/**
 * The claim that in every row the ciphertext decrypts to M under the first elements of pk.
 *
 * @param M the plaintexts, by column
 * @param aux the strings that tie the proofs to their place
 */
public record PartialDecryptions(
    ElementVector pk, MultiCiphertexts ciphertexts, List<ElementVector> M, List<String> aux) {
  /** The rows whose proof (e, z) is false. There is a column of z for each column of M. */
  public BitSet failingRows(HashRule rule, ScalarVector e, List<ScalarVector> z) {
    Element g = pk.group().generator();
    List<ChaumPedersen.Commitments> commitments = new ArrayList<>();
    for (int i = 0; i < M.size(); i++) {
      // The reply is z = k + e·x, so it answers e for the inverses, whose logarithm is -x.
      ElementVector inverseMask = M.get(i).over(ciphertexts.phis().get(i));
      var claim =
          new ChaumPedersen.Statement(g, pk.get(i).inverse(), ciphertexts.gamma(), inverseMask);
      commitments.add(ChaumPedersen.commitments(claim, new CompactProofs(e, z.get(i))));
    }
    return e.differences(challenges(rule, commitments));
  }

  /** Each row's challenge, given the commitments of each column. */
  public ScalarVector challenges(HashRule rule, List<ChaumPedersen.Commitments> commitments) {
    Group group = pk.group();
    int l = M.size();
    List<ElementVector> columns = new ArrayList<>();
    for (int i = 0; i < l; i++) {
      columns.add(pk.get(i).repeat(ciphertexts.size()));
    }
    for (int i = 0; i < l; i++) {
      columns.add(ciphertexts.phis().get(i).over(M.get(i)));
    }
    commitments.forEach(column -> columns.add(column.a()));
    commitments.forEach(column -> columns.add(column.b()));
    columns.addAll(ciphertexts.phis());
    columns.addAll(M);
    columns.add(ciphertexts.gamma());

    var hashes = new ListHashes(rule, group);
    return hashes.challenges(hashes.rows(columns, this::hashInput));
  }

  /** From a row of Y and c, of 2l each, φ and M, of l each, and γ. */
  private Object hashInput(List<BigInteger> row) {
    Group group = pk.group();
    int l = M.size();
    List<BigInteger> Y = row.subList(0, 2 * l);
    List<BigInteger> c = row.subList(2 * l, 4 * l);
    List<BigInteger> phis = row.subList(4 * l, 5 * l);
    List<BigInteger> message = row.subList(5 * l, 6 * l);
    BigInteger gamma = row.get(6 * l);

    List<Object> context = new ArrayList<>(List.of("DecryptionProof", phis, message));
    if (!aux.isEmpty()) {
      context.add(aux);
    }
    return List.of(List.of(group.p(), group.q(), group.generator().x(), gamma), Y, c, context);
  }
}
