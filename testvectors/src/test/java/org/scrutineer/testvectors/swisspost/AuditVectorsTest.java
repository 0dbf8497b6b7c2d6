package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.swisspost.Configuration;
import org.scrutineer.internal.format.swisspost.ProofHashes;
import org.scrutineer.internal.format.swisspost.ResultFile;
import org.scrutineer.internal.format.swisspost.SeededGroup;
import org.scrutineer.internal.format.swisspost.SignedPayload;
import org.scrutineer.internal.format.swisspost.VoteContext;
import org.scrutineer.internal.format.swisspost.VotingOptions;
import org.scrutineer.internal.input.Encryption;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.KeyDerivation;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Password;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Xml;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.EqualExponents;
import org.scrutineer.internal.proof.EqualPlaintexts;
import org.scrutineer.internal.proof.Schnorr;
import org.scrutineer.testvectors.Corpus;
import org.scrutineer.testvectors.Slow;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.robust.Child;

/** Swiss Post's published vectors for the whole verification. */
class AuditVectorsTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource({
    "setup-component-public-keys, SETUP_KEYS",
    "control-component-public-keys, NODE_KEYS",
    "setup-component-tally-data, CARD_SET",
    "election-event-context, EVENT",
    "control-component-ballot-box, VIEW",
    "control-component-shuffle, SHUFFLE",
    "tally-component-shuffle, TALLY_SHUFFLE",
    "tally-component-votes, VOTES"
  })
  void theSignedContentHasThePublishedDigest(String name, SignedPayload kind) throws IOException {
    for (JsonNode vector : raw("verify-signature-" + name)) {
      assertThat(kind.read(saved(vector.required("input"))).content())
          .asBase64Encoded()
          .isEqualTo(vector.requiredAt("/output/d").asText());
    }
  }

  @Test
  void soHasTheEvent() throws IOException {
    for (JsonNode vector : raw("get-hash-election-event-context")) {
      assertThat(SignedPayload.eventDigest(saved(vector.required("context"))))
          .isEqualTo(vector.requiredAt("/output/d").asText());
    }
  }

  @Test
  void soHasTheContextOfAVote() {
    each(
        "get-hash-context",
        v -> {
          var table =
              new VotingOptions(
                  v.context.get("pTable").items().stream()
                      .map(
                          row ->
                              new VotingOptions.Option(
                                  row.get("pTilde").integer().intValueExact(),
                                  row.get("v").string(),
                                  row.get("sigma").string(),
                                  row.get("tau").string()))
                      .toList());
          assertThat(
                  new VoteContext(
                          v.context.get("ee").string(),
                          v.context.get("vcs").string(),
                          table,
                          v.elements(v.context, "ELpk"),
                          v.elements(v.context, "pkCCR"))
                      .digest())
              .isEqualTo(v.out.string());
        });
  }

  @Test
  void schnorrProofsGetTheirVerdicts() {
    each(
        "verify-schnorr",
        v -> {
          ElementVector y = v.element(v.in, "statement").asVector();
          var proof = new CompactProofs(ofProof(v, "e"), ofProof(v, "z"));
          assertVerdict(
              v,
              "result",
              Schnorr.failingRows(
                  v.group.generator(),
                  y.inverse(),
                  proof,
                  c -> hashes(v, "additional_information").schnorr(y, c)));
        });
  }

  @Test
  void soDoExponentiationProofs() {
    each(
        "verify-exponentiation",
        v -> {
          List<ElementVector> B = v.columns(List.of(v.elements(v.in, "bases")));
          List<ElementVector> Y = v.columns(List.of(v.elements(v.in, "statement")));
          var claim =
              new EqualExponents.Statement(
                  B.get(0).get(0), Y.get(0), B.subList(1, B.size()), Y.subList(1, Y.size()));
          assertVerdict(
              v,
              "verif_result",
              EqualExponents.failingRows(
                  claim,
                  ofProof(v, "e"),
                  ofProof(v, "z"),
                  c -> hashes(v, "additional_information").exponentiation(claim, c)));
        });
  }

  @Test
  void soDoProofsOfEqualPlaintexts() {
    each(
        "verify-plaintext-equality",
        v -> {
          MultiCiphertexts one = v.ciphertexts(List.of(v.in.get("upper_c")));
          MultiCiphertexts other = v.ciphertexts(List.of(v.in.get("upper_c_prime")));
          var claim =
              new EqualPlaintexts.Statement(
                  v.element(v.in, "h"),
                  one.gamma(),
                  one.phis().get(0),
                  v.element(v.in, "h_prime"),
                  other.gamma(),
                  other.phis().get(0));
          ScalarVector z = v.scalars(v.in.get("proof"), "z");
          assertVerdict(
              v,
              "output",
              EqualPlaintexts.failingRows(
                  claim,
                  ofProof(v, "e"),
                  z.slice(0, 1),
                  z.slice(1, 2),
                  c -> hashes(v, "i_aux").equality(claim, c)));
        });
  }

  @Slow
  @Test
  void theSeedGivesTheGroup() throws Exception {
    try (var bench = new Workbench("seed")) {
      for (JsonNode vector : raw("get-encryption-parameters")) {
        List<BigInteger> pqg =
            Stream.of("p", "q", "g")
                .map(name -> new BigInteger(1, bytes(vector.required("output"), name)))
                .toList();
        ModularGroup group = ModularGroup.of(pqg.get(0), pqg.get(1), pqg.get(2), bench.compute());
        String seed = vector.requiredAt("/input/seed").asText();
        assertThat(SeededGroup.flaw(seed, group)).isEmpty();
        assertThat(SeededGroup.flaw(seed + "1", group)).isPresent();
      }
    }
  }

  @Slow
  @Test
  void theStreamDecrypts() throws Exception {
    assertThat(raw("get-stream-plaintext")).isNotEmpty();
    Child run =
        Child.run(
            Child.java(
                ArchivesTest.ENOUGH_MEMORY,
                AuditVectorsTest.class.getName(),
                folder().resolve("get-stream-plaintext.json")));
    assertThat(run.exit()).as(run.output()).isZero();
  }

  /** In a JVM of its own, for the memory. */
  public static void main(String[] arguments) throws IOException {
    for (JsonNode vector : JSON.readTree(Path.of(arguments[0]).toFile())) {
      JsonNode in = vector.required("input");
      var keys = new KeyDerivation(new Password(in.required("password").asText().toCharArray()));
      var file = new ByteArrayOutputStream();
      Stream.of("salt", "nonce", "C").forEach(part -> file.writeBytes(bytes(in, part)));
      var plain = new ByteArrayOutputStream();
      assertThat(
              Encryption.decrypt(
                  new ByteArrayInputStream(file.toByteArray()),
                  keys::key,
                  bytes(in, "associated"),
                  plain))
          .isTrue();
      assertThat(plain.toByteArray()).isEqualTo(bytes(vector.required("output"), "P"));
    }
  }

  @Test
  void theSecondEventsResultIsRebuiltFromAllItsVotesAndNoFewer() {
    try (var spool = new Spool()) {
      Folder event = Folder.onDisk(folder()).file("second-event.tar.xz").unpack(spool);
      assertThat(differences(event, 0)).isEmpty();
      assertThat(differences(event, 1)).isNotEmpty();
    }
  }

  private static List<String> differences(Folder event, int leftOut) {
    var configuration =
        new Configuration(Xml.read(event.file("context/configuration-anonymized.xml")));
    var expected = new ResultFile(configuration);
    for (Json box : JsonReader.whole(event.file("boxes.json")).items()) {
      var taker =
          expected.addBox(
              configuration
                  .authorizationOf(box.get("verificationCardSetAlias").string())
                  .orElseThrow());
      Json votes =
          JsonReader.whole(
              event.file(
                  "tally/ballotBoxes/"
                      + box.get("ballotBoxId").string()
                      + "/tallyComponentVotesPayload.json"));
      for (int i = leftOut; i < votes.get("decodedVotes").items().size(); i++) {
        taker.accept(
            PublishedVectors.strings(votes.get("decodedVotes").items().get(i)),
            PublishedVectors.strings(votes.get("decodedWriteIns").items().get(i)));
      }
    }
    List<String> differences = new ArrayList<>();
    expected.compare(Xml.read(event.folder("tally").files(Names.ANY).get(0)), differences::add);
    assertThat(expected.doubts()).isEmpty();
    return differences;
  }

  private static void each(String name, Consumer<PublishedVectors> test) {
    try (var vectors = new PublishedVectors()) {
      vectors.each(Folder.onDisk(folder()), name, () -> test.accept(vectors));
    }
  }

  private static ScalarVector ofProof(PublishedVectors v, String key) {
    return v.scalar(v.in.get("proof"), key).repeat(1);
  }

  private static ProofHashes hashes(PublishedVectors v, String key) {
    return ProofHashes.with(v.group, PublishedVectors.strings(v.in.get(key)));
  }

  private static void assertVerdict(PublishedVectors v, String key, BitSet failing) {
    assertThat(String.valueOf(failing.isEmpty())).isEqualTo(v.out.get(key).scalarText());
  }

  private static Path folder() {
    return Corpus.of("swisspost-audit").resolve("vectors");
  }

  private static JsonNode raw(String name) throws IOException {
    JsonNode vectors = JSON.readTree(folder().resolve(name + ".json").toFile());
    assertThat(vectors).isNotEmpty();
    return vectors;
  }

  private InputFile saved(JsonNode payload) throws IOException {
    JSON.writeValue(scratch.resolve("payload.json").toFile(), payload);
    return Folder.onDisk(scratch).file("payload.json");
  }

  private static byte[] bytes(JsonNode object, String key) {
    return Base64.getDecoder().decode(object.required(key).asText());
  }
}
