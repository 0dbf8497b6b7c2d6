package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.swisspost.ConfirmedVotes;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.PartialDecryptions;
import org.scrutineer.internal.format.swisspost.VotingOptions;
import org.scrutineer.internal.format.swisspost.VotingOptions.Vote;
import org.scrutineer.internal.format.swisspost.WriteIns;
import org.scrutineer.internal.hash.Bits;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.bayergroth.ZeroArgument;

/** Swiss Post's published vectors for the algorithms around the arguments. */
class SwissPostVectorsTest {
  private static final HashRule RULE = PublishedVectors.RULE;

  @AutoClose private final PublishedVectors v = new PublishedVectors();

  @Test
  void recursiveHash() {
    v.each(
        RULE,
        "recursive-hash-sha3-256",
        () -> {
          List<Object> values = v.hashables(v.in.get("values"));
          assertThat(RULE.tree().of(values.size() == 1 ? values.get(0) : values))
              .isEqualTo(v.out.get("hash").base64());
        });
  }

  @Test
  void cutToBitLength() {
    v.each(
        RULE,
        "cut-to-bit-length",
        () ->
            assertThat(
                    Bits.last(v.in.get("bit_length").integer(1, 100), v.in.get("value").base64()))
                .isEqualTo(v.out.get("result").base64()));
  }

  @ParameterizedTest
  @EnumSource(HashRule.class)
  void hashToZq(HashRule rule) {
    v.each(
        rule,
        "recursive-hash-to-zq",
        () ->
            assertThat(rule.toZq(v.spelling.read(v.in.get("q")), v.hashables(v.in.get("values"))))
                .isEqualTo(v.spelling.read(v.out.get("result"))));
  }

  @ParameterizedTest
  @EnumSource(HashRule.class)
  void commitmentKey(HashRule rule) {
    v.each(
        rule,
        "get-verifiable-commitment-key",
        () ->
            assertThat(
                    rule.commitmentKey(v.group, v.in.get("k").integer(1, 100)).elements().toList())
                .isEqualTo(v.joined(v.out, "h", "g").toList()));
  }

  @Test
  void bilinearMap() {
    v.each(
        RULE,
        "bilinearMap",
        () ->
            assertThat(
                    ZeroArgument.star(
                        v.scalars(v.in, "a"), v.scalars(v.in, "b"), v.scalar(v.in, "y")))
                .isEqualTo(v.scalar(v.out, "value")));
  }

  @Test
  void decryptionProof() {
    v.each(
        RULE,
        "verify-decryption",
        () -> {
          var claim =
              new PartialDecryptions(
                  v.elements(v.in, "public_key"),
                  v.ciphertexts(List.of(v.in.get("ciphertext"))),
                  v.columns(List.of(v.elements(v.in, "message"))),
                  PublishedVectors.strings(v.in.get("additional_information")));
          Json proof = v.in.get("proof");
          List<ScalarVector> z =
              v.scalars(proof, "z").toList().stream().map(s -> s.repeat(1)).toList();
          assertThat(claim.failingRows(RULE, v.scalar(proof, "e").repeat(1), z).isEmpty()).isTrue();
        });
  }

  @Test
  void firstInput() {
    v.each(
        RULE,
        "get-mixnet-initial-ciphertexts",
        () -> {
          Map<String, Json> cast = v.in.get("encryptedConfirmedVotes").members();
          MultiCiphertexts expected = v.ciphertexts(v.out.get("mixnetInitialCiphertexts").items());
          MultiCiphertexts votes =
              cast.isEmpty()
                  ? expected.map(c -> c.slice(0, 0))
                  : v.ciphertexts(List.copyOf(cast.values()));
          MultiCiphertexts ours =
              new ConfirmedVotes(List.copyOf(cast.keySet()), votes)
                  .firstInput(v.elements(v.context, "electionPublicKey"));
          assertThat(ElementVector.concat(ours.columns()).toList())
              .isEqualTo(ElementVector.concat(expected.columns()).toList());
        });
  }

  @Test
  void plaintexts() {
    v.each(
        RULE,
        "process-plaintexts",
        () -> {
          List<Vote> votes = new ArrayList<>();
          VotingOptions.read(v.context.get("primesMappingTable").get("pTable"))
              .decode(
                  v.columns(
                      v.in.get("plaintextVotes").items().stream()
                          .map(m -> v.elements(m, "message"))
                          .toList()),
                  (row, vote) -> votes.add(vote.orElseThrow()));
          assertThat(votes.stream().map(Vote::options).toList())
              .isEqualTo(
                  v.out.get("selectedDecodedVotingOptions").items().stream()
                      .map(PublishedVectors::strings)
                      .toList());
          assertThat(votes.stream().map(Vote::writeIns).toList())
              .isEqualTo(
                  v.out.get("selectedDecodedWriteInVotes").items().stream()
                      .map(PublishedVectors::strings)
                      .toList());
        });
  }

  @Test
  void writeIns() {
    v.each(
        RULE,
        "decode-write-ins",
        () -> {
          List<Element> writeIns = v.elements(v.context, "p_w_tilde").toList();
          int chosen =
              (int) v.elements(v.in, "p_hat").toList().stream().filter(writeIns::contains).count();
          assertThat(WriteIns.decode(v.elements(v.in, "w").slice(0, chosen)))
              .isEqualTo(PublishedVectors.strings(v.out.get("s_hat")));
        });
  }
}
