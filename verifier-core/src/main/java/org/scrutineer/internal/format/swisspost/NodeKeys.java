package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.List;
import org.scrutineer.internal.input.Json;

/**
 * What a file says of one control component's keys, as plain numbers. A proof is the list of its e
 * and z.
 */
record NodeKeys(
    BigInteger node,
    List<BigInteger> codeKey,
    List<List<BigInteger>> codeProofs,
    List<BigInteger> mixingKey,
    List<List<BigInteger>> mixingProofs) {
  static final String CODE_KEY = "ccrjChoiceReturnCodesEncryptionPublicKey";
  static final String CODE_PROOFS = "ccrjSchnorrProofs";
  static final String MIXING_KEY = "ccmjElectionPublicKey";
  static final String MIXING_PROOFS = "ccmjSchnorrProofs";

  /** The file in which control component j states its own. */
  static String file(int j) {
    return "context/controlComponentPublicKeysPayload." + j + ".json";
  }

  static NodeKeys read(Json node) {
    return new NodeKeys(
        HashedMembers.natural(node.get("nodeId")),
        numbers(node.get(CODE_KEY)),
        proofs(node.get(CODE_PROOFS)),
        numbers(node.get(MIXING_KEY)),
        proofs(node.get(MIXING_PROOFS)));
  }

  static List<BigInteger> numbers(Json list) {
    return list.each(Spelling.BASE64::read);
  }

  static List<List<BigInteger>> proofs(Json list) {
    return list.each(
        proof ->
            List.of(Spelling.BASE64.read(proof.get("_e")), Spelling.BASE64.read(proof.get("_z"))));
  }

  List<Object> hashed() {
    return List.of(node, codeKey, codeProofs, mixingKey, mixingProofs);
  }
}
