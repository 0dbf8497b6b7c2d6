package org.scrutineer.internal.format.belenios;

import java.util.List;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;

/**
 * A ballot whose outer form has been checked.
 *
 * @param digest B64 of what its signature must cover
 */
record SignedBallot(Member member, Json json, List<Json> answers, String digest) {
  static SignedBallot read(Member member, Definition election) {
    byte[] bytes = member.bytes();
    Json json =
        Forms.exactly(
            member.json(), "election_uuid", "election_hash", "credential", "answers", "signature");
    Forms.exactly(json.get("signature"), "hash", "proof");
    String compact = Forms.compact(json);
    Forms.requireSpelling(bytes, compact, json);
    String unsigned =
        compact.substring(
                0,
                compact.length()
                    - ",\"signature\":".length()
                    - Forms.compact(json.get("signature")).length()
                    - 1)
            + "}";
    return new SignedBallot(
        member,
        json,
        Forms.list(json.get("answers"), election.questions().size()),
        HashInputs.base64(HashFunction.SHA_256.of(unsigned)));
  }

  String credential() {
    return json.get("credential").string();
  }

  boolean names(Definition election) {
    return json.get("election_uuid").string().equals(election.uuid())
        && json.get("election_hash").string().equals(election.fingerprint());
  }
}
