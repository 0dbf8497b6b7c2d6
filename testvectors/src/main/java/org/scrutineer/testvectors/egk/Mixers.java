package org.scrutineer.testvectors.egk;

import static org.scrutineer.testvectors.egk.Documents.ciphertext;
import static org.scrutineer.testvectors.egk.Documents.list;
import static org.scrutineer.testvectors.egk.Documents.object;
import static org.scrutineer.testvectors.egk.Documents.vector;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.egk.Codec;
import org.scrutineer.internal.format.egk.RecordHashes;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom.Proof;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.proof.Mix;
import org.scrutineer.testvectors.proof.Permutation;
import org.scrutineer.testvectors.proof.PermutationCommitment;
import org.scrutineer.testvectors.proof.TereliusWikstromProver;

/** Writes the folder of each mix. */
final class Mixers {
  /** The rows after some mixes, and the permutations that led to them, the latest first. */
  record Output(Ciphertexts rows, List<Permutation> permutations) {
    /** The place in id order of the ballot that a row holds. */
    int ballotIn(int row) {
      int source = row;
      for (Permutation permutation : permutations) {
        source = permutation.source(source);
      }
      return source;
    }
  }

  private final Blueprint plan;
  private final Guardians guardians;
  private final Group group;
  private final Workbench bench;

  Mixers(Blueprint plan, Guardians guardians, Workbench bench) {
    this.plan = plan;
    this.guardians = guardians;
    this.group = guardians.group;
    this.bench = bench;
  }

  Output write(Path record, Ciphertexts cast, Scalar seed) throws IOException {
    Ciphertexts rows = cast;
    List<Permutation> permutations = new ArrayList<>();
    for (String name : plan.mixes) {
      Path folder = record.resolve(name);
      ObjectNode config = object().put("mix_name", name).put("election_id", guardians.He);
      ArrayNode styles = config.put("width", plan.width).putArray("ballotStyles").add("style0");
      if (plan.twoStyles) {
        styles.add("style1");
      }
      if (permutations.isEmpty()) {
        config.put("nonces_seed", StandardGroup.bytes(seed));
      }
      Documents.write(folder.resolve("mix_config.json"), config);

      permutations.add(0, Permutation.random(group, rows.size(), bench));
      boolean isLast = permutations.size() == plan.mixes.size();
      Mix mix = mix(rows, permutations.get(0), isLast ? plan.cheat : Cheat.NONE);
      rows = mix.shuffle().outputs();
      writeRows(folder, rows);
      Documents.write(folder.resolve("proof_of_shuffle.json"), json(name, prove(name, mix)));
    }
    return new Output(rows, permutations);
  }

  private Mix mix(Ciphertexts rows, Permutation permutation, Cheat cheat) {
    var key = new PublicKey(guardians.K.repeat(rows.width()));
    if (cheat == Cheat.KEPT_PADS) {
      Ciphertexts moved = Ciphertexts.of(rows.columns().stream().map(permutation::move).toList());
      ScalarVector zeros = group.scalars().of(0).repeat(rows.size());
      return new Mix(
          new Shuffle(key, rows, moved), permutation, Collections.nCopies(rows.width(), zeros));
    }
    Mix mix = Mix.of(key, rows, permutation, bench);
    return cheat == Cheat.CHANGED_PLAINTEXT ? mix.withPlaintextChanged(0) : mix;
  }

  private Proof prove(String name, Mix mix) {
    RecordHashes hashes = guardians.hashes;
    Ciphertexts inputs = mix.shuffle().inputs();
    var u = PermutationCommitment.of(hashes.generators(name, inputs.size()), mix.matrix(), bench);
    byte[] seed = hashes.shuffleSeed(u.h(), u.u(), guardians.K, inputs, mix.shuffle().outputs());
    return new TereliusWikstromProver(group, bench)
        .proveShuffle(
            mix,
            u,
            hashes.batchingVector(seed, name, inputs.size()),
            (commitment, Fp) -> hashes.shuffleChallenge(seed, commitment, Fp));
  }

  private ObjectNode json(String name, Proof proof) {
    int W = plan.width;
    return object()
        .put("mixname", name)
        .putPOJO("u", vector(proof.u()))
        .put("Ap", StandardGroup.bytes(proof.commitment().Ap()))
        .putPOJO("B", vector(proof.commitment().B()))
        .putPOJO("Bp", vector(proof.commitment().Bp()))
        .put("Cp", StandardGroup.bytes(proof.commitment().Cp()))
        .put("Dp", StandardGroup.bytes(proof.commitment().Dp()))
        .putPOJO("Fp", list("elems", W, j -> ciphertext(proof.Fp().get(j), proof.Fp().get(W + j))))
        .put("kA", StandardGroup.bytes(proof.reply().k_A()))
        .putPOJO("kB", vector(proof.reply().k_B()))
        .put("kC", StandardGroup.bytes(proof.reply().k_C()))
        .put("kD", StandardGroup.bytes(proof.reply().k_D()))
        .putPOJO("kE", vector(proof.reply().k_E()))
        .putPOJO("kF", vector(proof.k_F()));
  }

  private void writeRows(Path folder, Ciphertexts rows) throws IOException {
    if (plan.form != Blueprint.Form.BINARY) {
      IntFunction<Object> row =
          i ->
              list(
                  "elems",
                  rows.width(),
                  j -> ciphertext(rows.a().get(j).get(i), rows.b().get(j).get(i)));
      Documents.write(folder.resolve("ShuffledBallots.json"), list("rows", rows.size(), row));
    }
    if (plan.form != Blueprint.Form.JSON) {
      List<ElementVector> columns = Codec.interleaved(rows);
      Path file = folder.resolve("ShuffledBallots.bin");
      try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
        for (int i = 0; i < rows.size(); i++) {
          for (ElementVector column : columns) {
            out.write(StandardGroup.bytes(column.get(i)));
          }
        }
      }
    }
  }
}
