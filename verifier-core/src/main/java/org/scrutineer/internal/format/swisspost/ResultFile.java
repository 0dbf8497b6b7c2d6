package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Xml;

/** Rebuilds the eCH-0222 file from the decoded votes, and compares the tally's with that. */
public final class ResultFile {
  static final Pattern NAME = Names.pattern("eCH-0222.*\\.xml");
  private static final String NAMESPACE = "http://www.ech.ch/xmlns/eCH-0222/3";

  private final Configuration configuration;
  private final SortedMap<String, Circle> circles = new TreeMap<>();

  /** The circles for which no rule says what the file must list, and why. */
  private final SortedMap<String, Sentence> unknown = new TreeMap<>();

  public ResultFile(Configuration configuration) {
    this.configuration = configuration;
  }

  static List<InputFile> in(Folder top) {
    return top.folder("tally").files(NAME);
  }

  static QName name(String local) {
    return new QName(NAMESPACE, local);
  }

  /** Adds a box, and returns what takes the options and the write-ins of each of its votes. */
  public BiConsumer<List<String>, List<String>> addBox(Configuration.Authorization authorization) {
    Set<String> own = new TreeSet<>();
    for (Set<String> ofDomain : authorization.circles().values()) {
      own.addAll(ofDomain);
      if (ofDomain.size() > 1) {
        ofDomain.forEach(id -> unknown.put(id, say("doubt.twoCircles", Quote.of(id))));
      }
    }
    List<Circle> counting = own.stream().map(this::circle).toList();
    List<Matter> open = configuration.openTo(authorization);
    return (options, writeIns) -> {
      counting.forEach(Circle::countCard);
      var ballot = new RawBallot(options, writeIns);
      open.forEach(
          matter ->
              add(
                  ballot,
                  matter,
                  Objects.requireNonNull(authorization.circles().get(matter.domain()))
                      .iterator()
                      .next()));
    };
  }

  private void add(RawBallot ballot, Matter matter, String circle) {
    if (matter instanceof PopularVote vote) {
      vote.ballots().forEach(paper -> circle(circle).add(vote, ballot.of(paper)));
    } else if (matter instanceof ElectionGroup group) {
      circle(circle).add(ballot.of(group));
      if (group.elections().stream().anyMatch(ballot::fallsShortIn)) {
        unknown.put(circle, say("doubt.shortList", Quote.of(circle)));
      }
    }
  }

  private Circle circle(String id) {
    return circles.computeIfAbsent(id, Circle::new);
  }

  /** Why some circles are not compared. */
  public List<Sentence> doubts() {
    return unknown.values().stream().limit(Stage.LISTED).toList();
  }

  /** The one element that is compared. */
  private static Xml rawData(Xml root) {
    Xml raw = root.require(name("delivery")).get("rawDataDelivery").get("rawData");
    if (root.countBelow(raw.name()) != 1) {
      throw root.malformed("there is a second element rawData");
    }
    return raw;
  }

  /** Reports each difference. Call it once, when all votes have been added. */
  public void compare(Xml root, Consumer<String> differences) {
    Xml raw = rawData(root);
    Xml contest = raw.get("contestIdentification");
    if (!Subtree.of(contest).equals(Subtree.leaf("contestIdentification", configuration.id))) {
      differences.accept(contest.path() + ": expected " + Quote.of(configuration.id));
    }
    Map<String, Circle> open = new TreeMap<>(circles);
    // Placing a difference takes a pass over all circles, so only the first few that differ are
    // compared.
    var found = new AtomicInteger();
    for (Xml child : Subtree.childrenOf(raw)) {
      if (child.name().equals(name("countingCircleRawData"))) {
        String id = child.get("countingCircleId").text();
        Circle circle = open.remove(id);
        if (circle == null) {
          differences.accept(
              "the counting circle " + Quote.of(id) + " is listed twice, or is of no ballot box");
        } else if (!unknown.containsKey(id) && found.get() <= Stage.LISTED) {
          circle.compare(child, differences.andThen(any -> found.incrementAndGet()));
        }
      } else if (!child.name().equals(contest.name())) {
        throw child.malformed("this element is unknown");
      }
    }
    open.keySet().stream()
        .filter(id -> !unknown.containsKey(id))
        .forEach(id -> differences.accept("the counting circle " + Quote.of(id) + " is missing"));
  }
}
