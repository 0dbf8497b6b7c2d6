package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Xml;

/** An {@code electionInformation} of the configuration, as the things that a voter can choose. */
final class SeatElection {
  enum Kind {
    LIST,
    EMPTY_LIST,
    CANDIDATE,
    EMPTY_POSITION,
    WRITE_IN
  }

  /**
   * One of them.
   *
   * @param reference what the result calls a candidate in this place
   * @param candidates those that a list proposes, sorted
   */
  record Choice(
      Kind kind, String id, String reference, List<String> candidates, Matter.Entry entry) {}

  /** A candidate's position on a list. */
  private record Place(String reference, String list) {}

  final String id;

  /** The fewest candidates with which a vote for a list counts. */
  final int fewestOnList;

  /** In the order of a table of primes. */
  final List<Choice> choices = new ArrayList<>();

  private final ConfigurationReading reading;
  private final Sentence title;

  SeatElection(Xml information, ConfigurationReading reading) {
    Xml election = information.get("election");
    this.reading = reading;
    id = election.get("electionIdentification").text();
    title = Translations.below(election, "electionDescription").shown(reading.language(), id);
    fewestOnList = election.find("minimalCandidateSelectionInList").map(Xml::integer).orElse(0);

    List<Xml> lists = information.all("list");
    Optional<Xml> emptyList = information.find("emptyList");
    Matter.inOrder(lists, "listOrderOfPrecedence")
        .forEach(list -> addList(Kind.LIST, "NON_BLANK", list));
    emptyList
        .filter(any -> !lists.isEmpty())
        .ifPresent(list -> addList(Kind.EMPTY_LIST, "BLANK", list));

    Map<String, List<Place>> places = placesOn(lists);
    int accumulation = election.get("candidateAccumulation").integer();
    List<Xml> candidates = information.all("candidate");
    (lists.isEmpty() ? Matter.inOrder(candidates, "position") : candidates.stream())
        .forEach(candidate -> addCandidate(candidate, accumulation, places));

    for (Xml position : emptyList.map(list -> list.all("emptyPosition")).orElse(List.of())) {
      addPosition(
          Kind.EMPTY_POSITION,
          position.get("emptyPositionIdentification").text(),
          "BLANK|EMPTY_CANDIDATE_POSITION-" + position.get("positionOnList").integer());
    }
    for (Xml position : information.all("writeInPosition")) {
      addPosition(
          Kind.WRITE_IN,
          position.get("writeInPositionIdentification").text(),
          "WRITE_IN|WRITE_IN_POSITION-" + position.get("position").integer());
    }
  }

  private void addList(Kind kind, String tag, Xml list) {
    String own = list.get("listIdentification").text();
    Translations name = Translations.below(list, "listDescription");
    List<String> candidates =
        list.all("candidatePosition").stream()
            .map(position -> position.get("candidateIdentification").text())
            .sorted()
            .toList();
    var entry =
        new Matter.Entry(
            reading.row(id + "|" + own, tag + "|" + name.joined(), "L|" + id),
            say("result.lists", title),
            name.shown(reading.language(), own),
            Optional.empty());
    choices.add(new Choice(kind, own, "", kind == Kind.LIST ? candidates : List.of(), entry));
  }

  private Map<String, List<Place>> placesOn(List<Xml> lists) {
    Map<String, List<Place>> places = new HashMap<>();
    for (Xml list : lists) {
      String name =
          Translations.below(list, "listDescription")
              .shown(reading.language(), "")
              .in(Locale.forLanguageTag(reading.language()));
      for (Xml position : list.all("candidatePosition")) {
        places
            .computeIfAbsent(
                position.get("candidateIdentification").text(), any -> new ArrayList<>())
            .add(new Place(position.get("candidateReferenceOnPosition").text(), name));
      }
    }
    return places;
  }

  private void addCandidate(Xml candidate, int accumulation, Map<String, List<Place>> allPlaces) {
    UnaryOperator<String> text = name -> candidate.find(name).map(Xml::text).orElse("");
    String own = candidate.get("candidateIdentification").text();
    String meaning =
        String.join(
            "|",
            "NON_BLANK",
            text.apply("familyName"),
            text.apply("callName"),
            text.apply("dateOfBirth"));
    Sentence name =
        Sentence.verbatim((text.apply("callName") + " " + text.apply("familyName")).strip());
    String ownReference = text.apply("referenceOnPosition");
    List<Place> places = allPlaces.getOrDefault(own, List.of());
    for (int k = 0; k < accumulation; k++) {
      var entry =
          new Matter.Entry(
              reading.row(id + "|" + own + "|" + k, meaning, "C|" + id),
              say("result.candidates", title),
              name,
              places.stream().findFirst().map(Place::list));
      choices.add(
          new Choice(
              Kind.CANDIDATE,
              own,
              k < places.size() ? places.get(k).reference : ownReference,
              List.of(),
              entry));
    }
  }

  private void addPosition(Kind kind, String own, String meaning) {
    Sentence label = kind == Kind.WRITE_IN ? say("result.writeIn") : Sentence.verbatim(own);
    choices.add(
        new Choice(
            kind,
            own,
            "",
            List.of(),
            new Matter.Entry(
                reading.row(id + "|" + own, meaning, "C|" + id),
                say("result.candidates", title),
                label,
                Optional.empty())));
  }
}
