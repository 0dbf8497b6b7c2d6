package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VOTES_COUNT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VOTES_DECODE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VOTES_LISTED;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Tape;
import org.scrutineer.report.Step;

/** The votes that the tally component publishes for a box, held as one digest an entry. */
final class ListedVotes {
  private static final RecursiveHash ENTRY =
      new RecursiveHash(HashFunction.SHA_256::newDigest, true);
  private static final int DIGEST_BYTES = 32;

  /** The names of the lists of primes, options and write-ins. They tell the hash rule. */
  private static final Map<HashRule, List<String>> NAMES =
      new EnumMap<>(
          Map.of(
              HashRule.V1_4, List.of("votes", "actualSelectedVotingOptions", "decodedWriteInVotes"),
              HashRule.V1_5, List.of("decryptedVotes", "decodedVotes", "decodedWriteIns")));

  private final DataSet tally;
  private final ElectionEvent.Box box;
  private final Stage stage;
  private final Payload payload;
  private final Map<String, Tape> lists = new HashMap<>();
  private int decoded;
  private boolean compared;

  /** Plans the stage. */
  ListedVotes(DataSet tally, ElectionEvent.Box box) {
    this.tally = tally;
    this.box = box;
    this.stage =
        tally
            .audit()
            .plan(
                Step.DECRYPTION,
                say("stage.decoded", box.id()),
                Payload.CHECKS,
                List.of(VOTES_DECODE, VOTES_COUNT, VOTES_LISTED))
            .by("tally component");
    this.payload = Payload.of(tally, stage, box, "tallyComponentVotesPayload");
  }

  /** Reads the file, and returns the hash rule of the release that wrote it. */
  Optional<HashRule> read() {
    for (List<String> names : NAMES.values()) {
      expect(names.get(0), Json::integer);
      expect(names.get(1), Json::string);
      expect(names.get(2), Json::string);
    }
    if (!payload.read()) {
      return Optional.empty();
    }
    Set<String> found =
        lists.keySet().stream().filter(payload.layout()::has).collect(Collectors.toSet());
    Optional<HashRule> rule =
        NAMES.keySet().stream()
            .filter(r -> r == HashRule.V1_5 || !tally.scope().proofs())
            .filter(r -> found.equals(Set.copyOf(names(r))))
            .findFirst();
    String expected =
        names(HashRule.V1_5) + (tally.scope().proofs() ? "" : " or " + names(HashRule.V1_4));
    stage.in(payload.file()).require(ENCODING, rule.isPresent(), "expected the lists " + expected);
    stage.finish(CONTEXT);
    return rule;
  }

  /** Compares the lists with the plaintexts, which are in the named file. */
  void verify(HashRule rule, List<ElementVector> plaintexts, String file, int confirmed) {
    List<String> names = names(rule);
    box.options()
        .decode(
            plaintexts,
            (row, vote) -> {
              if (vote.isEmpty()) {
                String problem = "the plaintext is not one voting option for each question";
                stage.fail(VOTES_DECODE, file, row, problem);
              } else {
                compare(names.get(0), vote.get().primes(), row);
                compare(names.get(1), vote.get().options(), row);
                compare(names.get(2), vote.get().writeIns(), row);
              }
              decoded++;
            });
    for (String name : names) {
      if (list(name).size() != decoded) {
        String problem = Numbers.wrongLength("$." + name, list(name).size(), decoded);
        stage.fail(VOTES_LISTED, payload.file(), problem);
      }
    }
    stage.finish(VOTES_DECODE, VOTES_LISTED);
    compared = true;
    stage.count(decoded);
    String counts = Count.of(decoded, "vote") + " decrypted and " + confirmed + " confirmed";
    stage.in(file).require(VOTES_COUNT, decoded == confirmed, counts);
  }

  boolean allDecode() {
    return compared && !stage.hasFailed(VOTES_DECODE);
  }

  private void expect(String name, Function<Json, Object> value) {
    Tape digests = tally.group().compute().spool().newTape(DIGEST_BYTES);
    lists.put(name, digests);
    payload.layout().optional(name);
    payload.layout().items(name, entry -> digests.append(digest(entry.each(value))));
  }

  private void compare(String name, List<?> ours, int row) {
    Tape theirs = list(name);
    if (decoded < theirs.size()
        && !Arrays.equals(theirs.read(decoded, decoded + 1), digest(ours))) {
      String problem = "$." + name + "[" + decoded + "]: not what plaintext " + row + " decodes to";
      stage.fail(VOTES_LISTED, payload.file(), decoded, problem);
    }
  }

  private Tape list(String name) {
    return Objects.requireNonNull(lists.get(name));
  }

  private static List<String> names(HashRule rule) {
    return Objects.requireNonNull(NAMES.get(rule));
  }

  /** Numbers count by their decimal digits, so that a negative one is merely wrong. */
  private static byte[] digest(List<?> entry) {
    return ENTRY.of(entry.stream().map(String::valueOf).toList());
  }
}
