package org.scrutineer.internal.format.polyas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;

/** The voters whose ballots are revoked, and those whose revocation rests on OpenPGP signatures. */
record Revocations(Set<String> certain, Set<String> inDoubt) {
  private static final int FINGERPRINT_DIGITS = 20;

  /** The stage has not seen all if a board that is needed cannot be read. */
  static Revocations read(OpenedElection election, Stage stage) {
    Registry registry = election.registry();
    var found = new Revocations(new HashSet<>(), new HashSet<>());
    Optional<Registry.Policy> policy = registry.policy.filter(any -> !registry.hasPseudonyms);
    List<List<String>> tokens = new ArrayList<>();
    if (policy.isPresent()
        || (registry.hasPseudonyms && election.top().has(BulletinBoard.REVOCATIONS.file()))) {
      election.read(
          BulletinBoard.REVOCATIONS,
          stage,
          token -> {
            List<String> ids = token.get("voterIds").each(Json::string);
            if (token.get("electionId").string().equals(registry.electionId)) {
              tokens.add(ids);
            }
          });
    }
    if (policy.filter(own -> own.threshold() > 0).isPresent()) {
      Map<String, Set<String>> signers = signers(election, stage, policy.get());
      tokens.stream()
          .filter(
              ids ->
                  signers.getOrDefault(fingerprint(registry.electionId, ids), Set.of()).size()
                      >= policy.get().threshold())
          .forEach(found.inDoubt::addAll);
    } else {
      tokens.forEach(found.certain::addAll);
    }
    if (registry.hasPseudonyms && !found.certain.isEmpty()) {
      found.certain.addAll(references(election.curve(), List.copyOf(found.certain)));
    }
    return found;
  }

  private static Map<String, Set<String>> signers(
      OpenedElection election, Stage stage, Registry.Policy policy) {
    Map<String, Set<String>> byToken = new HashMap<>();
    election.read(
        BulletinBoard.AUTHORISATIONS,
        stage,
        authorisation -> {
          Set<String> keys =
              byToken.computeIfAbsent(
                  authorisation.get("tokenFingerprint").string(), any -> new HashSet<>());
          Optional.of(authorisation.get("publicKey").string())
              .filter(policy.keys()::contains)
              .ifPresent(keys::add);
        });
    return byToken;
  }

  private static String fingerprint(String electionId, List<String> ids) {
    String token =
        "REVOCATION_TOKEN{ELECTION=" + electionId + ",VOTERS=[" + String.join(",", ids) + "]}";
    return HashFunction.SHA_256.hex(token).substring(0, FINGERPRINT_DIGITS);
  }

  /** The pseudonym of each id. */
  private static List<String> references(CurveGroup curve, List<String> ids) {
    ScalarVector logs =
        curve
            .scalars()
            .reduce(
                ids.stream().map(id -> new Oracle(curve).U(List.of(id.getBytes(UTF_8)))).toList());
    return Point.allOf(curve, curve.generator().pow(logs)).stream()
        .map(
            point ->
                Base64.getEncoder()
                    .encodeToString(HashFunction.SHA_256.of(point.bytes()))
                    .replaceFirst("(.{6})(.{6})(.{6})(.{4}).*", "$1-$2-$3-$4"))
        .toList();
  }
}
