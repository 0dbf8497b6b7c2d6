package org.scrutineer.internal.format.swisspost;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Xml;

/** A {@code vote} of the configuration. */
record PopularVote(String id, String domain, int position, List<Ballot> ballots) implements Matter {
  record Ballot(String id, List<Question> questions) {}

  record Question(String id, List<Answer> answers) {}

  record Answer(String id, int position, Translations text, Entry entry) {}

  static PopularVote read(Xml vote, ConfigurationReading reading) {
    List<Ballot> ballots =
        Matter.inOrder(vote.all("ballot"), "ballotPosition")
            .map(
                ballot ->
                    new Ballot(
                        ballot.get("ballotIdentification").text(),
                        questionsOf(ballot).map(question -> question(question, reading)).toList()))
            .toList();
    return new PopularVote(
        vote.get("voteIdentification").text(),
        vote.get("domainOfInfluence").text(),
        vote.get("votePosition").integer(),
        ballots);
  }

  @Override
  public Stream<Entry> entries() {
    return ballots.stream()
        .flatMap(ballot -> ballot.questions.stream())
        .flatMap(question -> question.answers.stream())
        .map(Answer::entry);
  }

  private static Stream<Xml> questionsOf(Xml ballot) {
    if (ballot.all("standardBallot", "variantBallot").size() != 1) {
      throw ballot.malformed("expected one standardBallot or one variantBallot");
    }
    return ballot
        .find("variantBallot")
        .map(
            variants ->
                Matter.inOrder(
                    variants.all("standardQuestion", "tieBreakQuestion"), "questionPosition"))
        .orElseGet(() -> ballot.all("standardBallot").stream());
  }

  private static Question question(Xml question, ConfigurationReading reading) {
    String id = question.get("questionIdentification").text();
    Translations asked = Translations.below(question, "ballotQuestion");
    Sentence heading = asked.shown(reading.language(), id);
    String wording = asked.joined();
    List<Answer> answers = new ArrayList<>();
    for (Xml answer : Matter.inOrder(question.all("answer"), "answerPosition").toList()) {
      String own = answer.get("answerIdentification").text();
      Translations text = Translations.read(answer.all("answerInfo"), "answer");
      String kind =
          answer.find("hiddenAnswer").map(Xml::bool).orElse(false) ? "BLANK" : "NON_BLANK";
      var row = reading.row(id + "|" + own, kind + "|" + wording + "|" + text.joined(), id);
      answers.add(
          new Answer(
              own,
              answer.get("answerPosition").integer(),
              text,
              new Entry(row, heading, text.shown(reading.language(), own), Optional.empty())));
    }
    return new Question(id, answers);
  }
}
