package org.scrutineer.internal.format.polyas;

import static org.scrutineer.internal.format.polyas.PolyasCheck.MEMBER;
import static org.scrutineer.internal.format.polyas.PolyasCheck.REGISTRY;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.read.Layout;

/** The voters, the sheets and the rules of an election. */
final class Registry {
  static final List<Check> CHECKS = Lists.join(BulletinBoard.CHECKS, List.of(MEMBER, REGISTRY));

  private static final int BYTES_PER_POINT = 31;

  record Voter(String id, String label, Point credential) {}

  /** How many distinct keys of these must authorise a revocation. */
  record Policy(int threshold, Set<String> keys) {}

  String electionId = "";
  String title = "";
  int packetSize;
  boolean hasPseudonyms;
  Optional<Policy> policy = Optional.empty();
  final Map<String, Sheet> sheets = new LinkedHashMap<>();
  final List<Voter> voters = new ArrayList<>();

  private final Map<String, Voter> byId = new HashMap<>();
  private final Map<Point, Voter> byCredential = new HashMap<>();
  private final Map<String, List<Sheet>> byLabel = new HashMap<>();
  private final List<String> publicIds = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();

  void read(JsonReader json) throws IOException {
    Layout layout =
        new Layout()
            .optional("desc", "electionTitle", "revocationPolicy", "voterIdentifiers")
            .value("electionId", id -> electionId = id.string())
            .value(
                "packetSize",
                size -> packetSize = size.integer(Integer.MIN_VALUE, Integer.MAX_VALUE))
            .value("desc", this::readTitle)
            .value("electionTitle", this::readTitle)
            .value(
                "revocationPolicy",
                own ->
                    policy =
                        Optional.of(
                            new Policy(
                                own.get("threshold").natural(),
                                own.get("verificationKeys").stringSet())))
            .items("ballotStructures", sheet -> add(Sheet.read(sheet)))
            .items(
                "voters",
                voter ->
                    voters.add(
                        new Voter(
                            voter.get("id").string(),
                            voter.get("publicLabel").string(),
                            Point.of(voter.get("cred")))))
            .items("voterIdentifiers", voter -> publicIds.add(voter.get("publicId").string()));
    hasPseudonyms = layout.read(json).has("voterIdentifiers");
  }

  private void readTitle(Json text) {
    title = text.isObject() ? text.label("default").orElse("") : text.scalarText();
  }

  private void add(Sheet sheet) {
    List<Sheet.Choice> choices = sheet.choices();
    require(
        sheets.put(sheet.id(), sheet) == null, "two sheets have the id " + Quote.of(sheet.id()));
    require(
        choices.stream().map(Sheet.Choice::id).distinct().count() == choices.size(),
        "an id occurs twice in the sheet " + Quote.of(sheet.id()));
  }

  /** Voters are named by their places, since their ids may be personal. */
  boolean verify(Stage stage, String file) {
    require(packetSize >= 1, "packetSize is below 1");
    for (int i = 0; i < voters.size(); i++) {
      Voter voter = voters.get(i);
      require(byId.put(voter.id, voter) == null, "voter " + i + " has the id of an earlier one");
      require(
          byCredential.put(voter.credential, voter) == null
              && !voter.credential.equals(Point.IDENTITY),
          "voter " + i + " has the neutral credential, or that of an earlier one");
      List<Sheet> named =
          byLabel.computeIfAbsent(
              voter.label, label -> Stream.of(label.split(":", -1)).map(sheets::get).toList());
      require(
          named.stream().allMatch(Objects::nonNull),
          "the label of voter " + i + " names an unknown sheet");
    }
    byLabel.keySet().forEach(label -> refuseRepeatedSheet(label, file));
    require(
        !hasPseudonyms
            || (publicIds.size() == voters.size()
                && new HashSet<>(publicIds).size() == voters.size()),
        "there is not one distinct publicId for each voter");
    problems.forEach(problem -> stage.fail(REGISTRY, file, problem));
    stage.finish(REGISTRY);
    return problems.isEmpty();
  }

  /** Nothing says how such a ballot would count. */
  private static void refuseRepeatedSheet(String label, String file) {
    List<String> ids = List.of(label.split(":", -1));
    if (new HashSet<>(ids).size() < ids.size()) {
      throw new Unverifiable(file + ": the label " + Quote.of(label) + " names a sheet twice");
    }
  }

  private void require(boolean holds, String otherwise) {
    if (!holds && problems.size() <= Stage.LISTED) {
      problems.add(otherwise);
    }
  }

  Optional<Voter> voterOf(BoxEntry entry) {
    return Optional.ofNullable(
        entry.credential().isPresent()
            ? byCredential.get(entry.credential().get())
            : byId.get(entry.voter()));
  }

  /** For a label that some voter has. */
  List<Sheet> sheetsOf(String label) {
    return Objects.requireNonNull(byLabel.get(label));
  }

  /** Two bytes give the length of the padding. */
  long widthOf(String label) {
    return (2 + sheetsOf(label).stream().mapToLong(Sheet::size).sum() + BYTES_PER_POINT - 1)
        / BYTES_PER_POINT;
  }
}
