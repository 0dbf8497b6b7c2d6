package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.BOXES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.read.Layout;

/**
 * What the election event's context says: the group, the event's id and the ballot boxes.
 *
 * @param undecodable the ids of the boxes whose tables have failed their check
 */
record ElectionEvent(
    GroupParameters parameters, String id, String title, List<Box> boxes, Set<String> undecodable) {
  static final String FILE = "context/electionEventContextPayload.json";
  static final String BOXES_FOLDER = "tally/ballotBoxes";

  /** The number of control components. */
  static final int NODES = 4;

  private static final Pattern ID = Pattern.compile("[0-9A-F]{32}");
  static final Pattern ID_IN_ANY_CASE = Names.pattern(ID.pattern());

  /** One ballot box, which takes the votes of one set of cards. */
  record Box(String id, String cardSet, int eligible, boolean isTest, VotingOptions options) {
    String file(String name) {
      return BOXES_FOLDER + "/" + id + "/" + name + ".json";
    }
  }

  /** Settles the checks on the file's form, its tables and the groups that they repeat. */
  static Optional<ElectionEvent> read(Folder top, Stage stage) {
    var payload = new Layout();
    List<GroupParameters> groups = new ArrayList<>();
    payload.value("encryptionGroup", group -> groups.add(readGroup(group)));
    Layout context = payload.object("electionEventContext");
    Supplier<String> id = context.decoded("electionEventId", ElectionEvent::id);
    List<String> title = new ArrayList<>(List.of(""));
    context
        .optional("electionEventDescription")
        .value("electionEventDescription", value -> title.set(0, value.string()));
    List<Box> boxes = new ArrayList<>();
    context.items(
        "verificationCardSetContexts",
        entry -> {
          boxes.add(readBox(entry));
          entry
              .get("primesMappingTable")
              .find("encryptionGroup")
              .ifPresent(group -> groups.add(readGroup(group)));
        });
    if (stage.attempt(ENCODING, () -> payload.read(top.file(FILE))).isEmpty()) {
      return Optional.empty();
    }
    stage.finish(ENCODING);
    boolean oneGroup = groups.stream().distinct().count() == 1;
    if (!stage.in(FILE).require(CONTEXT, oneGroup, "a table of primes names another group")) {
      return Optional.empty();
    }
    return Optional.of(
        new ElectionEvent(
            groups.get(0), id.get(), title.get(0), boxes, Tables.verify(boxes, stage)));
  }

  /** An id. Folders are named after some, so nothing else may pass. */
  static String id(Json value) {
    if (!ID.matcher(value.string()).matches()) {
      throw value.malformed("expected 32 upper-case hex digits");
    }
    return value.string();
  }

  /** The names of the folders in this one that are named as an id, in capitals. */
  static SortedSet<String> idsIn(Folder parent) {
    return parent.folders(ID_IN_ANY_CASE).stream()
        .map(folder -> folder.ownName().toUpperCase(Locale.ROOT))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Something for each control component, by its number. */
  static <T> List<T> ofNodes(IntFunction<T> own) {
    return Lists.of(NODES, i -> own.apply(i + 1));
  }

  static boolean isNode(BigInteger number) {
    return number.signum() > 0 && number.compareTo(BigInteger.valueOf(NODES)) <= 0;
  }

  /** The greatest width of a box. */
  int width() {
    return boxes.stream().mapToInt(box -> box.options().width()).max().orElse(1);
  }

  /** Settles the check that the context and the tally have the same boxes, and returns those. */
  List<Box> boxesIn(Folder top, boolean hasTally, Stage stage) {
    Set<String> folders = idsIn(top.folder(BOXES_FOLDER));
    Set<String> ids = new HashSet<>();
    Set<String> cardSets = new HashSet<>();
    List<Box> present = new ArrayList<>();
    for (Box box : boxes) {
      boolean ownCards = cardSets.add(box.cardSet());
      if (!ids.add(box.id())) {
        stage.fail(BOXES, FILE, "the box " + box.id() + " is listed twice");
      } else if (hasTally && !folders.remove(box.id())) {
        stage.fail(BOXES, BOXES_FOLDER, "the box " + box.id() + " is missing");
      } else if (ownCards) {
        present.add(box);
      }
      if (!ownCards) {
        stage.fail(BOXES, FILE, "the card set " + box.cardSet() + " is listed twice");
      }
    }
    for (String stray : folders) {
      stage.fail(BOXES, BOXES_FOLDER, "the context has no box " + Quote.of(stray));
    }
    stage.in(FILE).require(BOXES, !boxes.isEmpty(), "the context lists no ballot box");
    return present;
  }

  private static GroupParameters readGroup(Json group) {
    if (Spelling.of(group.get("g")) == Spelling.HEX) {
      throw new Unverifiable(FILE + ": integers in hex mean a release before 1.4, not supported");
    }
    return GroupParameters.read(group);
  }

  private static Box readBox(Json entry) {
    VotingOptions options = VotingOptions.read(entry.get("primesMappingTable").get("pTable"));
    Limits.require(options.width(), Limits.WIDTH, FILE, "the width of a ciphertext");
    Json eligible =
        entry
            .find("numberOfEligibleVoters")
            .or(() -> entry.find("numberOfVotingCards"))
            .orElseThrow(() -> entry.malformed("the member \"numberOfEligibleVoters\" is missing"));
    return new Box(
        id(entry.get("ballotBoxId")),
        id(entry.get("verificationCardSetId")),
        eligible.natural(),
        entry.flag("testBallotBox"),
        options);
  }
}
