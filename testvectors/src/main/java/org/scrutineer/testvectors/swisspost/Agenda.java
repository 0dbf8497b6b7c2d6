package org.scrutineer.testvectors.swisspost;

import static org.scrutineer.testvectors.swisspost.BallotPaper.NO;
import static org.scrutineer.testvectors.swisspost.BallotPaper.YES;
import static org.scrutineer.testvectors.swisspost.Tag.each;
import static org.scrutineer.testvectors.swisspost.Tag.tag;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a canton puts to the vote, and the two ways in which its voters answer, as the
 * configuration, the tables and the result file spell them. It shares no code with the verifier.
 */
final class Agenda {
  static final String WRITE_IN = "Zoë d'Œuvre-Šimek (jr.)";
  private static final List<String> LANGUAGES = List.of("de", "fr", "it", "rm");
  private static final List<List<String>> ANSWERS =
      List.of(
          List.of("Ja", "Oui", "Sì", "Gea"),
          List.of("Nein", "Non", "No", "Na"),
          List.of("Leer", "Blanc", "Bianco", "Vid"));

  /** An entry of the table, and which of the two voters choose it. */
  record Row(String name, String meaning, String question, Set<Integer> voters) {}

  final List<Row> rows = new ArrayList<>();
  private final StringBuilder contests = new StringBuilder();

  /** For each of the two voters, the elements of the result. */
  private final List<StringBuilder> ballots = List.of(new StringBuilder(), new StringBuilder());

  private final List<StringBuilder> groups = List.of(new StringBuilder(), new StringBuilder());
  private int position = 1;

  Agenda(int questions, boolean withLists, int writeIns) {
    contests.append(
        tag(
            "voteInformation",
            tag(
                "vote",
                tag("voteIdentification", "vote"),
                tag("domainOfInfluence", "federal"),
                tag("votePosition", position),
                each(questions, this::question))));
    if (withLists) {
      council();
    }
    IntStream.range(0, writeIns).forEach(this::office);
  }

  String contests() {
    return contests.toString();
  }

  boolean hasElections() {
    return position > 1;
  }

  String ballots(int voter) {
    return ballots.get(voter).toString();
  }

  String groups(int voter) {
    return groups.get(voter).toString();
  }

  private String question(int i) {
    String id = "q" + i;
    List<String> asked =
        List.of(
            "**Vorlage** " + i + "?",
            "Objet " + i + "?",
            "Oggetto " + i + "?",
            "Project " + i + "?");
    for (int a = 0; a < ANSWERS.size(); a++) {
      rows.add(
          new Row(
              id + "|a" + a,
              (a == 2 ? "BLANK|" : "NON_BLANK|")
                  + String.join("|", asked)
                  + "|"
                  + String.join("|", ANSWERS.get(a)),
              id,
              Set.of(a)));
    }
    for (int voter : List.of(YES, NO)) {
      List<String> answer = ANSWERS.get(voter);
      ballots
          .get(voter)
          .append(
              tag(
                  "ballotRawData",
                  tag("electronicBallotIdentification", "b" + i),
                  tag(
                      "ballotCasted",
                      tag(
                          "questionRawData",
                          tag("questionIdentification", id),
                          tag(
                              "casted",
                              tag("castedVote", voter + 1),
                              tag(
                                  "answerOptionIdentification",
                                  tag("c:answerIdentification", "a" + voter),
                                  tag("c:answerSequenceNumber", voter + 1),
                                  each(
                                      LANGUAGES.size(),
                                      l ->
                                          tag(
                                              "c:answerTextInformation",
                                              tag("c:language", LANGUAGES.get(l)),
                                              tag("c:answerText", answer.get(l))))))))));
    }
    return tag(
        "ballot",
        tag("ballotIdentification", "b" + i),
        tag("ballotPosition", i + 1),
        tag(
            "standardBallot",
            tag("questionIdentification", id),
            texts("ballotQuestion", asked),
            each(
                ANSWERS.size(),
                a ->
                    tag(
                        "answer",
                        tag("answerIdentification", "a" + a),
                        tag("answerPosition", a + 1),
                        tag("hiddenAnswer", a == 2),
                        infos("answer", ANSWERS.get(a))))));
  }

  /**
   * Two seats, for which a candidate may be named twice. One voter takes the list as it is, and the
   * other fills half of an empty one.
   */
  private void council() {
    List<String> red = List.of("Rote", "Rouges", "Rossi", "Cotschens");
    List<String> none = ANSWERS.get(2);
    rows.add(
        new Row("council|red", "NON_BLANK|" + String.join("|", red), "L|council", Set.of(YES)));
    rows.add(new Row("council|none", "BLANK|" + String.join("|", none), "L|council", Set.of(NO)));
    String candidates =
        candidate("council", "Anna", Set.of(YES), Set.of(YES))
            + candidate("council", "Beat", Set.of(NO), Set.of());
    String list =
        tag(
            "list",
            tag("listIdentification", "red"),
            texts("listDescription", red),
            tag("listOrderOfPrecedence", 1),
            each(
                2,
                k ->
                    tag(
                        "candidatePosition",
                        tag("candidateReferenceOnPosition", "01.0" + (k + 1)),
                        tag("candidateIdentification", "Anna"))));
    String empty =
        tag(
            "emptyList",
            tag("listIdentification", "none"),
            texts("listDescription", none),
            emptyPosition("council", 1, Set.of(NO)),
            emptyPosition("council", 2, Set.of()));
    election(
        "council",
        List.of("Rat", "Conseil", "Consiglio", "Cussegl"),
        2,
        candidates + list + empty,
        tag("listRawData", tag("listIdentification", "red"))
            + named("Anna", "01.01")
            + named("Anna", "01.02")
            + tag("isUnchangedBallot", true),
        tag("listRawData", tag("listIdentification", "none"))
            + named("Beat", "B")
            + tag("ballotPosition", tag("isEmpty", true))
            + tag("isUnchangedBallot", false));
  }

  /** One seat. One voter writes a name in, and the other leaves it empty. */
  private void office(int i) {
    String id = "office" + i;
    String choices =
        candidate(id, "Carla", Set.of())
            + tag("emptyList", tag("listIdentification", "none"), emptyPosition(id, 1, Set.of(NO)))
            + tag("writeInPosition", tag("writeInPositionIdentification", "w"), tag("position", 1));
    rows.add(new Row(id + "|w", "WRITE_IN|WRITE_IN_POSITION-1", "C|" + id, Set.of(YES)));
    election(
        id,
        List.of("Amt " + i, "Fonction " + i, "Carica " + i, "Uffizi " + i),
        1,
        choices,
        tag("ballotPosition", tag("candidate", tag("writeIn", WRITE_IN)))
            + tag("isUnchangedBallot", false),
        tag("ballotPosition", tag("isEmpty", true)) + tag("isUnchangedBallot", true));
  }

  private void election(
      String id, List<String> title, int accumulation, String choices, String... cast) {
    contests.append(
        tag(
            "electionGroupBallot",
            tag("electionGroupIdentification", "g-" + id),
            tag("domainOfInfluence", "cantonal"),
            tag("electionGroupPosition", ++position),
            tag(
                "electionInformation",
                tag(
                    "election",
                    tag("electionIdentification", id),
                    texts("electionDescription", title),
                    tag("electionPosition", 1),
                    tag("candidateAccumulation", accumulation),
                    tag("minimalCandidateSelectionInList", 1)),
                choices)));
    for (int voter : List.of(YES, NO)) {
      groups
          .get(voter)
          .append(
              tag(
                  "electionGroupBallotRawData",
                  tag("electionGroupIdentification", "g-" + id),
                  tag("electionRawData", tag("electionIdentification", id), cast[voter])));
    }
  }

  /** For each time that the candidate may be named, the voters who do. */
  @SafeVarargs
  private String candidate(String election, String name, Set<Integer>... voters) {
    for (int k = 0; k < voters.length; k++) {
      rows.add(
          new Row(
              election + "|" + name + "|" + k,
              "NON_BLANK|Muster|" + name + "|1980-01-01",
              "C|" + election,
              voters[k]));
    }
    return tag(
        "candidate",
        tag("candidateIdentification", name),
        tag("familyName", "Muster"),
        tag("callName", name),
        tag("dateOfBirth", "1980-01-01"),
        tag("position", 1),
        tag("referenceOnPosition", name.charAt(0)));
  }

  private String emptyPosition(String election, int place, Set<Integer> voters) {
    rows.add(
        new Row(
            election + "|e" + place,
            "BLANK|EMPTY_CANDIDATE_POSITION-" + place,
            "C|" + election,
            voters));
    return tag(
        "emptyPosition",
        tag("emptyPositionIdentification", "e" + place),
        tag("positionOnList", place));
  }

  private static String named(String candidate, String reference) {
    return tag(
        "ballotPosition",
        tag(
            "candidate",
            tag("candidateIdentification", candidate),
            tag("candidateReferenceOnPosition", reference)));
  }

  static String texts(String name, List<String> texts) {
    return tag(name, infos(name, texts));
  }

  private static String infos(String name, List<String> texts) {
    return each(
        texts.size(),
        l -> tag(name + "Info", tag("language", LANGUAGES.get(l)), tag(name, texts.get(l))));
  }
}
