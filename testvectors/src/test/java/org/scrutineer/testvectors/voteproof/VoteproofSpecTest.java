package org.scrutineer.testvectors.voteproof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.testvectors.voteproof.Boxes.EXAMPLE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.format.voteproof.SoundChallenges;
import org.scrutineer.internal.format.voteproof.SoundProfile;
import org.scrutineer.internal.format.voteproof.VoteproofFormat;
import org.scrutineer.internal.proof.Bulletproof;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Corpus;
import org.scrutineer.testvectors.Workbench;

/** Holds the code to spec/voteproof.md, its example and its schemas, and to the prototype. */
class VoteproofSpecTest {
  private static final Pattern EXAMPLE_ROW =
      Pattern.compile("(?m)^\\| `(\\S+)` \\| `([0-9a-f]{56,})` \\|$");

  @TempDir private Path folder;

  private static Setting setting(String curve, int key, int lowest, int highest, Workbench bench) {
    Group group = Setting.ballotGroup(bench.compute());
    Element pk = group.generator().pow(group.scalars().of(key));
    return Edition.ONE.setting(curve, pk, lowest, highest);
  }

  @Test
  void theExampleHasTheStatedValues() throws IOException {
    Transcript result = Boxes.verify(EXAMPLE);
    Map<String, BigInteger> ours = new HashMap<>();
    try (var bench = new Workbench("")) {
      Setting setting = setting("P-256", 5, 0, 1, bench);
      Bulletproof.Generators all = setting.generators();
      Map.of("H", all.H(), "U", all.U(), "g_0", all.g().get(0), "h_15", all.h().get(15))
          .forEach(
              (name, point) -> ours.put(name, new BigInteger(1, setting.points().encode(point))));
      Boxes.trace(EXAMPLE).forEach((name, rows) -> ours.put(name, rows.get(0)));
    }
    ours.put("context", new BigInteger((String) result.identity().get("context"), 16));
    Map<String, BigInteger> stated =
        EXAMPLE_ROW
            .matcher(Files.readString(Cli.ROOT.resolve("spec/voteproof.md")))
            .results()
            .collect(
                Collectors.toMap(row -> row.group(1), row -> new BigInteger(row.group(2), 16)));

    assertThat(result.verdict()).isEqualTo(Verdict.VALID);
    assertThat(stated).hasSize(14);
    assertThat(ours).containsAllEntriesOf(stated);
  }

  @Test
  void theProverStillWritesTheExample() throws IOException {
    Boxes.write(Box.sound("P-256", 1), folder);

    for (String file : List.of(VoteproofFormat.PARAMETERS, SoundProfile.BOX)) {
      assertThat(folder.resolve(file)).hasSameBinaryContentAs(EXAMPLE.resolve(file));
    }
  }

  @Test
  void theContextCoversEveryParameter() {
    try (var bench = new Workbench("")) {
      Setting usual = setting("P-256", 5, 1, 9, bench);
      Stream<byte[]> contexts =
          Stream.of(
              SoundChallenges.context(Edition.ONE, "ab", "c", usual),
              SoundChallenges.context(Edition.ONE, "a", "bc", usual),
              SoundChallenges.context(Edition.ONE, "ab", "d", usual),
              SoundChallenges.context(Edition.ONE, "x", "c", usual),
              SoundChallenges.context(Edition.ONE, "ab", "c", setting("P-384", 5, 1, 9, bench)),
              SoundChallenges.context(Edition.ONE, "ab", "c", setting("P-256", 6, 1, 9, bench)),
              SoundChallenges.context(Edition.ONE, "ab", "c", setting("P-256", 5, 0, 9, bench)),
              SoundChallenges.context(Edition.ONE, "ab", "c", setting("P-256", 5, 1, 10, bench)));

      assertThat(contexts.map(BigInteger::new)).doesNotHaveDuplicates();
    }
  }

  /** The list is the order of the protocol, with a question mark after each challenge. */
  @ParameterizedTest
  @EnumSource(Edition.class)
  void eachChallengeCoversExactlyWhatPrecedesIt(Edition edition) {
    String range =
        "A S y? z? T1 T2 x? tau mu tHat w? L[0] R[0] e[0]? L[1] R[1] e[1]? L[2] R[2] e[2]? L[3] R[3] e[3]? "
            + (edition == Edition.TWO ? "L[4] R[4] e[4]? " : "")
            + "aEnd bEnd";
    List<String> order = new ArrayList<>(List.of("context", "voter", "u", "v"));
    order.addAll(Sheet.commitments(edition));
    for (String side : edition.ranges) {
      Stream.of(range.split(" ", -1)).map(name -> side + "." + name).forEach(order::add);
    }
    order.addAll(List.of("W", "K", "Ka", "Kb", "c?"));
    try (var bench = new Workbench("")) {
      Setting setting = setting("P-256", 5, 0, 1, bench);
      Map<String, BigInteger> usual = challenged(edition, setting, order, "");
      for (String value : order.stream().filter(name -> !name.endsWith("?")).toList()) {
        Map<String, BigInteger> changed = challenged(edition, setting, order, value);
        for (String challenge : order.stream().filter(name -> name.endsWith("?")).toList()) {
          String name = challenge.replace("?", "");
          assertThat(!changed.get(name).equals(usual.get(name)))
              .as("%s changes %s", value, name)
              .isEqualTo(order.indexOf(value) < order.indexOf(challenge));
        }
      }
    }
  }

  private static Map<String, BigInteger> challenged(
      Edition edition, Setting setting, List<String> names, String changed) {
    var ballot = new Sheet();
    for (String name : names) {
      byte[] value = {(byte) (name.equals(changed) ? 2 : 1)};
      ballot.put(name, value);
      ballot.put(name, new BigInteger(value));
    }
    return ballot.challenges(
        edition,
        ballot.oracle(
            edition, setting, ballot.element("context"), ballot.number("voter").toString()));
  }

  @Test
  void honestFilesFitTheSchemas() throws IOException {
    Path p384 = Boxes.write(Box.sound("P-384", 1), folder.resolve("sound"));
    for (Path box : List.of(EXAMPLE, p384)) {
      assertThat(fits("params", box.resolve("params.json"))).isTrue();
      assertThat(fits("ballot", box.resolve(SoundProfile.BOX))).isTrue();
      assertThat(fits("ballot", box.resolve("params.json"))).isFalse();
    }
  }

  @Test
  void theFilesOfVersion2FitTheirSchemas() throws IOException {
    for (String name : List.of("2-ristretto255", "2-p256", "2-p384")) {
      Path box = Cli.ROOT.resolve("testvectors/suite/voteproof/" + name);
      Path line =
          Files.writeString(
              folder.resolve("line"), Files.readAllLines(box.resolve(SoundProfile.BOX)).get(0));
      assertThat(fits("params-2", box.resolve("params.json"))).isTrue();
      assertThat(fits("ballot-2", line)).isTrue();
      assertThat(fits("ballot", line)).isFalse();
    }
  }

  @Test
  void theFirstGeneratorOnRistretto255IsTheStatedOne() throws IOException {
    try (var bench = new Workbench("")) {
      Setting setting =
          Edition.TWO.setting(
              Edition.RISTRETTO, Setting.ballotGroup(bench.compute()).generator(), 0, 1);
      String H = HexFormat.of().formatHex(setting.points().encode(setting.generators().H()));
      assertThat(H).startsWith("36364e55").endsWith("a5f2f20b");
      assertThat(Files.readString(Cli.ROOT.resolve("spec/voteproof.md"))).contains(H);
    }
  }

  private static boolean fits(String schema, Path file) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(
            Files.readString(Cli.ROOT.resolve("spec/schemas/voteproof/" + schema + ".schema.json")))
        .validate(Files.readString(file), InputFormat.JSON)
        .isEmpty();
  }

  /** These files were made with takakv/msc-poc c3610bd, so they share no code with the verifier. */
  @ParameterizedTest
  @ValueSource(strings = {"P-256", "P-384", "secp256k1"})
  void thePrototypesOwnFilesPassEveryCheck(String curve) throws IOException {
    Path box = Cli.ROOT.resolve("testvectors/src/test/resources/voteproof").resolve(curve);
    Transcript result = Boxes.verify(box);

    assertThat(result.checks()).hasSize(17).allMatch(check -> check.status() == Status.PASSED);
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(fits("prototype-params", box.resolve("params.json"))).isTrue();
    assertThat(fits("prototype-ballot", box.resolve("ballot.json"))).isTrue();
  }

  @Test
  void thePrototypesOwnValuesAreReproduced() throws IOException {
    List<Path> cases = Corpus.cases("voteproof", "trace.json");
    assertThat(cases).isNotEmpty();
    for (Path one : cases) {
      JsonNode theirs = new ObjectMapper().readTree(one.resolve("trace.json").toFile());
      Map<String, List<BigInteger>> ours = Boxes.trace(one.resolve("input"));
      BigInteger n =
          number(new ObjectMapper().readTree(one.resolve("input/params.json").toFile()), "/GEC/N");
      assertThat(ours.get("c")).as("%s", one).containsExactly(number(theirs, "/c"));
      assertThat(ours).hasSize(18);
      assertThat(ours.get("delta"))
          .containsExactly(number(theirs, "/lbProof/delta"), number(theirs, "/ubProof/delta"));
      for (String name : ours.keySet().stream().filter(key -> key.contains(".")).toList()) {
        String pointer =
            name.replace("lower.", "/lbProof/")
                .replace("upper.", "/ubProof/")
                .replace('[', '/')
                .replace("]", "");
        assertThat(ours.get(name))
            .as("%s of %s", name, one)
            .containsExactly(number(theirs, pointer).mod(n));
      }
    }
  }

  private static BigInteger number(JsonNode trace, String pointer) {
    return new BigInteger(trace.requiredAt(pointer).asText());
  }
}
