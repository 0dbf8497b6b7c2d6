package org.scrutineer.testvectors.egk;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.proof.ChaumPedersen.Commitments;
import org.scrutineer.internal.proof.DisjunctiveRange;
import org.scrutineer.testvectors.Workbench;

/** Encrypts, and proves ranges. It knows each ciphertext's randomness, so every base is fixed. */
final class RangeProver {
  /** The plaintext and randomness of the ciphertext (g^ξ, K^(m+ξ)). */
  record Opening(long m, Scalar xi) {
    Opening plus(Opening other) {
      return new Opening(m + other.m, xi.plus(other.xi));
    }
  }

  /** Ciphertexts in a flat list. */
  record Cells(ElementVector pads, ElementVector data) {
    ObjectNode json(int cell) {
      return Documents.ciphertext(pads.get(cell), data.get(cell));
    }
  }

  private final Guardians guardians;
  private final Group group;
  private final Scalars field;
  private final Workbench bench;

  RangeProver(Guardians guardians, Workbench bench) {
    this.guardians = guardians;
    this.group = guardians.group;
    this.field = group.scalars();
    this.bench = bench;
  }

  Cells encrypt(List<Opening> openings) {
    ScalarVector xi = column(openings, Opening::xi);
    ScalarVector m = column(openings, opening -> field.of(opening.m));
    return new Cells(group.generator().pow(xi), guardians.K.pow(m.plus(xi)));
  }

  /** The proof for each cell that it holds 0 to L. For a larger value the hash is still right. */
  IntFunction<ObjectNode> prove(List<Opening> openings, Cells cells, int L) {
    int count = openings.size();
    List<ScalarVector> u = new ArrayList<>();
    List<ScalarVector> simulated = new ArrayList<>();
    List<Commitments> commitments = new ArrayList<>();
    for (int value = 0; value <= L; value++) {
      int j = value;
      ScalarVector others = column(openings, o -> field.of(Math.min(o.m, L) == j ? 0 : 1));
      ScalarVector distance = column(openings, o -> field.of(o.m - j));
      u.add(bench.scalars(group, count));
      simulated.add(bench.scalars(group, count).times(others).stored());

      // a_j = g^(u_j) and b_j = K^(u_j + (m - j)·c_j)
      commitments.add(
          new Commitments(
              group.generator().pow(u.get(j)),
              guardians.K.pow(u.get(j).plus(distance.times(simulated.get(j))))));
    }
    var statement = new DisjunctiveRange.Statement(guardians.K, cells.pads, cells.data, L);
    ScalarVector hashed = guardians.hashes.rangeChallenges(guardians.He, statement, commitments);
    ScalarVector real = simulated.stream().reduce(hashed, ScalarVector::minus).stored();
    return i -> {
      Opening opening = openings.get(i);
      ObjectNode proof = Documents.object();
      ArrayNode branches = proof.putArray("proofs");
      for (int j = 0; j <= L; j++) {
        Scalar c = (Math.min(opening.m, L) == j ? real : simulated.get(j)).get(i);
        branches.add(Documents.proof(c, u.get(j).get(i).minus(c.times(opening.xi))));
      }
      return proof;
    };
  }

  private ScalarVector column(List<Opening> openings, Function<Opening, Scalar> part) {
    return ScalarVector.of(field, openings.stream().map(part).toList());
  }
}
