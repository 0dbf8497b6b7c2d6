package org.scrutineer.testvectors.swisspost;

import static java.util.stream.Collectors.joining;
import static org.scrutineer.internal.format.swisspost.AuditCheck.RESULT;
import static org.scrutineer.testvectors.swisspost.Tag.each;
import static org.scrutineer.testvectors.swisspost.Tag.tag;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * Writes the two XML files. Every two boxes share a counting circle for the vote, and all share one
 * for the elections.
 */
record Canton(Agenda agenda, List<TallyProver.Box> boxes) {
  static final String RESULT = "tally/eCH-0222_v3-0.xml";
  private static final String CONTEST = "polling-day";

  static List<String> domains(Agenda agenda) {
    return agenda.hasElections() ? List.of("federal", "cantonal") : List.of("federal");
  }

  void writeConfiguration(Path folder) throws IOException {
    Tag.write(
        folder.resolve("context/configuration-anonymized.xml"),
        tag(
            "configuration xmlns=\"http://www.evoting.ch/xmlns/config/7\"",
            tag(
                "header",
                tag("voterTotal", boxes.stream().mapToInt(box -> box.cards().size()).sum())),
            tag(
                "contest",
                tag("contestIdentification", CONTEST),
                tag("contestDefaultLanguage", "de"),
                tag("contestDate", "2030-01-06"),
                Agenda.texts("contestDescription", List.of("Urnengang", "Scrutin")),
                agenda.contests()),
            tag("authorizations", each(boxes.size(), this::authorization)),
            tag(
                "register",
                each(
                    boxes.size(),
                    i ->
                        tag("voter", tag("authorization", "box" + i))
                            .repeat(boxes.get(i).cards().size())))));
  }

  void writeResult(Path folder) throws IOException {
    String towns =
        each(
            (boxes.size() + 1) / 2,
            town ->
                circle(
                    "town" + town,
                    boxes.subList(2 * town, Math.min(2 * town + 2, boxes.size())),
                    box ->
                        box.votes() == 0
                            ? ""
                            : tag(
                                "voteRawData",
                                tag("voteIdentification", "vote"),
                                each(box.votes(), i -> agenda.ballots(i % 2)))));
    String canton =
        agenda.hasElections()
            ? circle("canton", boxes, box -> each(box.votes(), i -> agenda.groups(i % 2)))
            : "";
    Tag.write(
        folder.resolve(RESULT),
        tag(
            "delivery xmlns=\"http://www.ech.ch/xmlns/eCH-0222/3\" xmlns:c=\"http://www.ech.ch/xmlns/eCH-0155/5\"",
            tag(
                "rawDataDelivery",
                tag("reportingBody", tag("reportingBodyIdentification", "prover")),
                tag("rawData", tag("contestIdentification", CONTEST), towns, canton),
                tag("extension"))));
  }

  private String authorization(int i) {
    return tag(
        "authorization",
        tag("authorizationIdentification", "box" + i),
        tag("authorizationTest", false),
        domains(agenda).stream()
            .map(
                domain ->
                    tag(
                        "authorizationObject",
                        tag("domainOfInfluence", tag("domainOfInfluenceIdentification", domain)),
                        tag(
                            "countingCircle",
                            tag(
                                "countingCircleIdentification",
                                domain.equals("federal") ? "town" + i / 2 : "canton"))))
            .collect(joining()));
  }

  private static String circle(
      String id, List<TallyProver.Box> counted, Function<TallyProver.Box, String> votes) {
    return tag(
        "countingCircleRawData",
        tag("countingCircleId", id),
        tag(
            "votingCardsInformation",
            tag(
                "countOfReceivedValidVotingCardsTotal",
                counted.stream().mapToInt(TallyProver.Box::votes).sum()),
            tag("countOfReceivedInvalidVotingCardsTotal", 0)),
        counted.stream().map(votes).collect(joining()));
  }
}
