package org.scrutineer.internal.format.swisspost;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Xml;

/**
 * What the canton signed: what is put to the vote, and who may vote on what. No voter's id is kept.
 */
public final class Configuration {
  static final String FILE = "context/configuration-anonymized.xml";
  static final QName ROOT = new QName("http://www.evoting.ch/xmlns/config/7", "configuration");

  /** An entry of a table of primes, less its prime. */
  record Row(String name, String meaning, String question) {}

  /**
   * The right of some voters to vote.
   *
   * @param circles for each of its domains, the counting circles in which that counts
   */
  public record Authorization(String id, boolean isTest, Map<String, Set<String>> circles) {
    /** What the election event calls its card set. */
    public String alias() {
      return "vcs_" + id;
    }
  }

  final String id;
  final String date;
  final Sentence title;
  final List<Matter> matters;
  final int voterTotal;

  /** How many voters of the register name each authorization. */
  final SortedMap<String, Long> voters = new TreeMap<>();

  private final Map<String, List<Authorization>> byAlias;

  public Configuration(Xml root) {
    Xml contest = root.require(ROOT).get("contest");
    var reading =
        new ConfigurationReading(
            root.file(), contest.find("contestDefaultLanguage").map(Xml::text).orElse("de"));
    id = contest.get("contestIdentification").text();
    date = contest.get("contestDate").text();
    title = Translations.below(contest, "contestDescription").shown(reading.language(), id);
    matters =
        Stream.<Matter>concat(
                contest.all("voteInformation").stream()
                    .map(information -> PopularVote.read(information.get("vote"), reading)),
                contest.all("electionGroupBallot").stream()
                    .map(group -> ElectionGroup.read(group, reading)))
            .sorted(Comparator.comparing(Matter::position))
            .toList();
    byAlias =
        root.get("authorizations").all("authorization").stream()
            .map(Configuration::authorization)
            .collect(Collectors.groupingBy(Authorization::alias));
    voterTotal = root.get("header").get("voterTotal").integer();
    root.get("register")
        .all("voter")
        .forEach(voter -> voters.merge(voter.get("authorization").text(), 1L, Long::sum));
  }

  /** The one of the card set with this alias, if there is just one. */
  public Optional<Authorization> authorizationOf(String alias) {
    return Optional.ofNullable(byAlias.get(alias))
        .filter(found -> found.size() == 1)
        .map(found -> found.get(0));
  }

  List<Matter> openTo(Authorization authorization) {
    return matters.stream()
        .filter(matter -> authorization.circles.containsKey(matter.domain()))
        .toList();
  }

  private static Authorization authorization(Xml authorization) {
    Map<String, Set<String>> circles = new TreeMap<>();
    for (Xml object : authorization.all("authorizationObject")) {
      circles
          .computeIfAbsent(
              object.get("domainOfInfluence").get("domainOfInfluenceIdentification").text(),
              any -> new TreeSet<>())
          .add(object.get("countingCircle").get("countingCircleIdentification").text());
    }
    return new Authorization(
        authorization.get("authorizationIdentification").text(),
        authorization.get("authorizationTest").bool(),
        circles);
  }
}
