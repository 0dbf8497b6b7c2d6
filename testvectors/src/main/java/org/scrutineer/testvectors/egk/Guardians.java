package org.scrutineer.testvectors.egk;

import static org.scrutineer.testvectors.egk.Documents.object;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.egk.Hashes;
import org.scrutineer.internal.format.egk.RecordHashes;
import org.scrutineer.internal.proof.ChaumPedersen.Commitments;
import org.scrutineer.testvectors.Workbench;

/** Sets an election up, writing its four top files, and decrypts with the joint secret. */
final class Guardians {
  private static final int COUNT = 3;
  private static final int QUORUM = 2;

  /** The claimed decryptions T of a column, with their proofs. */
  record Opened(
      ElementVector alpha, ElementVector beta, ElementVector T, ScalarVector c, ScalarVector r) {
    ObjectNode entry(int row, String ciphertextKey, String elementKey) {
      ObjectNode entry = object().put(elementKey, StandardGroup.bytes(T.get(row)));
      entry.set(ciphertextKey, Documents.ciphertext(alpha.get(row), beta.get(row)));
      return entry.set("proof", Documents.proof(c.get(row), r.get(row)));
    }
  }

  final Group group;
  final RecordHashes hashes;
  final Element K;
  final byte[] He;
  private final Workbench bench;
  private final Scalar secret;

  Guardians(Blueprint plan, Slate slate, Path folder, Workbench bench) throws IOException {
    this.bench = bench;
    var standard = new StandardGroup(plan.integerGroup, bench.compute());
    group = standard.group;
    hashes = standard.hashes(plan.dialect);
    Documents.write(folder.resolve("constants.json"), standard.constants);
    Path manifest = folder.resolve("manifest.json");
    Documents.write(manifest, slate.manifest());

    byte[] Hm = Hashes.manifestHash(standard.Hp, Files.readAllBytes(manifest));
    byte[] Hb = Hashes.baseHash(standard.Hp, Hm, COUNT, QUORUM);
    ObjectNode config =
        object()
            .put("config_version", "2.1.0")
            .put("number_of_guardians", COUNT)
            .put("quorum", QUORUM)
            .put("parameter_base_hash", standard.Hp)
            .put("manifest_hash", Hm)
            .put("election_base_hash", Hb)
            .put("chain_confirmation_codes", false)
            .put("baux0", "");
    config.putObject("metadata");
    Documents.write(folder.resolve("election_config.json"), config);

    ObjectNode keys = object();
    Scalar sum = addGuardians(keys.putArray("guardians"), plan.cheat);
    secret = plan.cheat == Cheat.FOREIGN_KEY ? bench.scalar(group) : sum;
    K = group.generator().pow(secret);
    He = Hashes.extendedHash(Hb, StandardGroup.bytes(K));
    keys.put("joint_public_key", StandardGroup.bytes(K)).put("extended_base_hash", He);
    Documents.write(folder.resolve("election_initialized.json"), keys);
  }

  /** Returns the sum of their secrets. */
  private Scalar addGuardians(ArrayNode list, Cheat cheat) {
    Scalar sum = group.scalars().of(0);
    for (int i = 1; i <= COUNT; i++) {
      int x = cheat == Cheat.REPEATED_GUARDIAN && i == COUNT ? 1 : i;
      Scalar own = cheat == Cheat.NEUTRAL_KEY && i == COUNT ? sum.negate() : bench.scalar(group);
      sum = sum.plus(own);
      ObjectNode guardian = list.addObject().put("guardian_id", "guardian" + i);
      ArrayNode proofs = guardian.put("x_coordinate", x).putArray("coefficient_proofs");
      for (int j = 0; j < QUORUM; j++) {
        proofs.add(proveCoefficient(x, j, j == 0 ? own : bench.scalar(group)));
      }
    }
    return sum;
  }

  private ObjectNode proveCoefficient(int x, int j, Scalar coefficient) {
    Element Y = group.generator().pow(coefficient);
    Scalar k = bench.scalar(group);
    Scalar c = hashes.guardianChallenge(x, j, Y, group.generator().pow(k));
    return Documents.proof(c, k.minus(c.times(coefficient)))
        .put("public_key", StandardGroup.bytes(Y));
  }

  /** With {@code lying}, the first plaintext is claimed to be one more than it is. */
  Opened decrypt(ElementVector alpha, ElementVector beta, boolean lying) {
    ElementVector T = beta.over(alpha.pow(secret));
    if (lying) {
      T = ElementVector.concat(List.of(T.get(0).times(K).asVector(), T.slice(1, T.size())));
    }
    ScalarVector k = bench.scalars(group, alpha.size());
    var commitments = new Commitments(group.generator().pow(k), alpha.pow(k));
    ScalarVector c = hashes.decryptionChallenges(He, K, alpha, beta, beta.over(T), commitments);
    return new Opened(alpha, beta, T, c, k.minus(c.times(secret)));
  }
}
