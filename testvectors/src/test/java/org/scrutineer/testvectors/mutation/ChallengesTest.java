package org.scrutineer.testvectors.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.egk.Codec;
import org.scrutineer.internal.format.egk.DigestRule;
import org.scrutineer.internal.format.egk.RecordHashes;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.PartialDecryptions;
import org.scrutineer.internal.format.swisspost.ProofHashes;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.DisjunctiveRange;
import org.scrutineer.internal.proof.EqualExponents;
import org.scrutineer.internal.proof.EqualPlaintexts;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.swisspost.Plan;

/**
 * Each value that a theorem takes as fixed before a challenge is altered in a transcript, and the
 * challenge must change.
 */
class ChallengesTest {
  private static final Path TIE = Cli.ROOT.resolve("spec/formal/tie.txt");
  private static final Path EDITS =
      Cli.ROOT.resolve("testvectors/src/test/resources/reports/challenges.txt");

  /** What no challenge covers, and the words of the specification that declare it. */
  private static final Map<String, String> OMITTED =
      Map.of(
          "BG.x:g",
          "No challenge of a shuffle covers `g`",
          "DEC.e:Delta",
          "Where no hash covers `Δ`",
          "DEC.v:Delta",
          "Where no hash covers `Δ`");

  private static final Map<String, List<String>> TRACES = new HashMap<>();

  private static List<String> required() throws IOException {
    return Files.readAllLines(TIE).stream()
        .filter(line -> line.startsWith("fixed:"))
        .map(line -> line.substring("fixed:".length()))
        .toList();
  }

  /**
   * A title has the format, and pairs of a challenge and a value. The outcome names each challenge
   * as it is traced.
   */
  @TestFactory
  Stream<DynamicTest> anotherValueGivesAnotherChallenge(@TempDir Path work) throws IOException {
    return Recording.sections(EDITS).entrySet().stream()
        .map(
            section ->
                dynamicTest(
                    section.getKey(),
                    () -> {
                      String format = section.getKey().split(" ", 2)[0];
                      Alteration altered =
                          Alteration.parse(format, section.getKey(), section.getValue());
                      List<String> before =
                          TRACES.computeIfAbsent(
                              altered.base().toString(),
                              any -> new Verification(altered.base(), List.of()).values);
                      List<String> after =
                          new Verification(
                                  altered.input(work.resolve("" + section.getKey().hashCode())),
                                  List.of())
                              .values;
                      for (String name : altered.outcome().split(" ", -1)) {
                        assertThat(first(after, name)).isNotEqualTo(first(before, name));
                      }
                    }));
  }

  private static String first(List<String> trace, String name) {
    return trace.stream()
        .filter(line -> line.contains("\"name\":\"" + name + "\""))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void everyValueIsAlteredSomewhereOrItsOmissionIsDeclared() throws IOException {
    Set<String> covered = new HashSet<>(OMITTED.keySet());
    Recording.sections(EDITS)
        .keySet()
        .forEach(title -> covered.addAll(List.of(title.split(" ", -1))));
    assertThat(
            required().stream()
                .filter(
                    pair ->
                        !pair.matches(
                            "(schnorr|chaum_pedersen|range|exponentiation|equal_plaintexts)\\..*")))
        .isSubsetOf(covered);
    assertThat(
            Files.readString(Cli.ROOT.resolve("spec/swisspost.md"))
                + Files.readString(Cli.ROOT.resolve("spec/threshold-decryption.md")))
        .contains(OMITTED.values());
  }

  /** Their commitments are in no file, so the formats' hashes are called directly. */
  @Test
  void soItIsForCompactProofs() throws Exception {
    try (var bench = new Workbench("challenges")) {
      Codec codec = Codec.of(CurveGroup.named("P-256", bench.compute()).orElseThrow());
      Group swiss = ModularGroup.of(Plan.P, Plan.Q, BigInteger.TWO, bench.compute());
      for (String pair : required()) {
        String[] parts = pair.split("\\.c:", 2);
        if (parts.length == 2) {
          assertThat(egk(codec, parts[0], values(codec.group(), parts[1])))
              .as(pair)
              .isNotEqualTo(egk(codec, parts[0], values(codec.group(), "")));
        }
        String[] ofSetup =
            pair.split("(?<=schnorr)\\.c:|(?<=exponentiation|equal_plaintexts)\\.e:", 2);
        if (ofSetup.length == 2) {
          assertThat(swissSetup(ofSetup[0], values(swiss, ofSetup[1])))
              .as(pair)
              .isNotEqualTo(swissSetup(ofSetup[0], values(swiss, "")));
        }
        if (parts[0].equals("chaum_pedersen")) {
          assertThat(swissPost(values(swiss, parts[1])))
              .as(pair)
              .isNotEqualTo(swissPost(values(swiss, "")));
        }
      }
    }
  }

  private static Function<String, ElementVector> values(Group group, String altered) {
    return name ->
        group
            .generator()
            .pow(group.scalars().of(name.equals(altered) ? 2 : name.hashCode()))
            .asVector();
  }

  private static Scalar egk(Codec codec, String proof, Function<String, ElementVector> x) {
    var hashes = new RecordHashes(codec, DigestRule.CURRENT, new byte[32]);
    var first = new ChaumPedersen.Commitments(x.apply("a"), x.apply("b"));
    Element y = x.apply("y").get(0);
    return switch (proof) {
      case "schnorr" -> hashes.guardianChallenge(1, 0, y, first.a().get(0));
      case "range" ->
          hashes
              .rangeChallenges(
                  new byte[32],
                  new DisjunctiveRange.Statement(y, x.apply("u"), x.apply("w"), 0),
                  List.of(first))
              .get(0);
      default ->
          hashes
              .decryptionChallenges(
                  new byte[32], y, x.apply("u"), x.apply("v"), x.apply("w"), first)
              .get(0);
    };
  }

  private static Scalar swissSetup(String proof, Function<String, ElementVector> x) {
    ProofHashes hashes = ProofHashes.with(x.apply("y").group(), List.of());
    List<ElementVector> c = Stream.of("c_0", "c_1", "c_2").map(x).toList();
    ScalarVector challenges =
        switch (proof) {
          case "schnorr" -> hashes.schnorr(x.apply("y"), x.apply("a"));
          case "exponentiation" ->
              hashes.exponentiation(
                  new EqualExponents.Statement(
                      x.apply("g").get(0),
                      x.apply("y"),
                      List.of(x.apply("B")),
                      List.of(x.apply("Y"))),
                  c.subList(0, 2));
          default ->
              hashes.equality(
                  new EqualPlaintexts.Statement(
                      x.apply("h").get(0),
                      x.apply("a"),
                      x.apply("b"),
                      x.apply("w").get(0),
                      x.apply("u"),
                      x.apply("v")),
                  c);
        };
    return challenges.get(0);
  }

  private static Scalar swissPost(Function<String, ElementVector> x) {
    return new PartialDecryptions(
            x.apply("y"),
            new MultiCiphertexts(x.apply("u"), List.of(x.apply("w"))),
            List.of(x.apply("m")),
            List.of())
        .challenges(
            HashRule.V1_5, List.of(new ChaumPedersen.Commitments(x.apply("a"), x.apply("b"))))
        .get(0);
  }
}
