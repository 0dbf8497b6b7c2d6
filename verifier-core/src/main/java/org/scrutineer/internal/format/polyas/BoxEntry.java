package org.scrutineer.internal.format.polyas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;

/**
 * One entry of the ballot box.
 *
 * @param voter the voter's id, or with pseudonyms her reference
 * @param credential absent with pseudonyms
 * @param proofs one for each ciphertext's coin, and then the signature
 */
record BoxEntry(
    String label, String voter, Optional<Point> credential, Row row, List<Proof> proofs) {
  static BoxEntry read(Json json, boolean hasPseudonyms) {
    Json ballot = json.get("ballot");
    Row row = Row.of(ballot.get("encryptedChoice"));
    return hasPseudonyms
        ? new BoxEntry(
            ballot.get("publicLabel").string(),
            ballot.get("reference").string(),
            Optional.empty(),
            row,
            proofs(ballot, "zkp", "signature"))
        : new BoxEntry(
            json.get("publicLabel").string(),
            json.get("voterID").string(),
            Optional.of(Point.of(json.get("publicCredential"))),
            row,
            proofs(
                ballot,
                "proofOfKnowledgeOfEncryptionCoins",
                "proofOfKnowledgeOfPrivateCredential"));
  }

  private static List<Proof> proofs(Json ballot, String coins, String signature) {
    return Stream.concat(ballot.get(coins).items().stream(), Stream.of(ballot.get(signature)))
        .map(Proof::of)
        .toList();
  }

  /** What no later entry may have too. */
  String owner() {
    return credential.map(Point::hex).orElse(voter);
  }

  /** What its proofs cover, after g and K. */
  List<byte[]> statement() {
    List<byte[]> parts = new ArrayList<>(List.of(label.getBytes(UTF_8)));
    if (credential.isEmpty()) {
      parts.add(voter.getBytes(UTF_8));
    }
    parts.addAll(Point.bytes(row.points()));
    credential.ifPresent(z -> parts.add(z.bytes()));
    return parts;
  }

  /** The code on the voter's receipt. */
  String fingerprint() {
    var digest = HashFunction.SHA_256.start();
    credential.ifPresent(
        z ->
            Stream.of(label.getBytes(UTF_8), z.bytes(), voter.getBytes(UTF_8))
                .forEach(digest::addSized));
    digest.add(row.width());
    Point.bytes(row.points()).forEach(digest::addSized);
    if (credential.isEmpty()) {
      Stream.of(label.getBytes(UTF_8), voter.getBytes(UTF_8)).forEach(digest::addSized);
    }
    digest.add(proofs.size() - 1);
    proofs.forEach(
        proof ->
            Stream.of(proof.c().toByteArray(), proof.f().toByteArray()).forEach(digest::addSized));
    return digest.hex();
  }
}
