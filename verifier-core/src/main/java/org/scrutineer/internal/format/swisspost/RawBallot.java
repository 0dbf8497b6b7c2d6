package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.Subtree.leaf;
import static org.scrutineer.internal.format.swisspost.Subtree.node;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import org.scrutineer.internal.format.swisspost.SeatElection.Choice;
import org.scrutineer.internal.format.swisspost.SeatElection.Kind;
import org.scrutineer.internal.input.Xml;

/**
 * One decoded vote, as the elements that a result file has for it. Its table must be that of the
 * configuration.
 */
final class RawBallot {
  private static final String ECH_0155 = "http://www.ech.ch/xmlns/eCH-0155/5";

  private final Set<String> chosen;
  private final Iterator<String> writeIns;

  /** Ask for the matters in the order of the table, which is that of the write-ins. */
  RawBallot(List<String> options, List<String> writeIns) {
    this.chosen = new HashSet<>(options);
    this.writeIns = writeIns.iterator();
  }

  Subtree of(PopularVote.Ballot ballot) {
    List<Subtree> questions = new ArrayList<>();
    for (PopularVote.Question question : ballot.questions()) {
      List<Subtree> parts = new ArrayList<>(List.of(leaf("questionIdentification", question.id())));
      question.answers().stream()
          .filter(answer -> isChosen(answer.entry()))
          .map(RawBallot::casted)
          .forEach(parts::add);
      questions.add(node("questionRawData", parts));
    }
    return node(
        "ballotRawData",
        leaf("electronicBallotIdentification", ballot.id()),
        node("ballotCasted", questions));
  }

  Subtree of(ElectionGroup group) {
    List<Subtree> parts = new ArrayList<>(List.of(leaf("electionGroupIdentification", group.id())));
    group.elections().forEach(election -> parts.add(of(election)));
    return node("electionGroupBallotRawData", parts);
  }

  /**
   * Whether a list is chosen with too few candidates. No rule is published for how the file then
   * looks.
   */
  boolean fallsShortIn(SeatElection election) {
    List<Choice> choices = choicesIn(election);
    return ofKind(choices, Kind.LIST).findAny().isPresent()
        && ofKind(choices, Kind.CANDIDATE).count() + ofKind(choices, Kind.WRITE_IN).count()
            < election.fewestOnList;
  }

  private static Subtree casted(PopularVote.Answer answer) {
    List<Subtree> option =
        new ArrayList<>(
            List.of(
                leaf(common("answerIdentification"), answer.id()),
                leaf(common("answerSequenceNumber"), answer.position())));
    answer
        .text()
        .byLanguage()
        .forEach(
            (language, text) ->
                option.add(
                    node(
                        common("answerTextInformation"),
                        List.of(
                            leaf(common("language"), language),
                            leaf(common("answerText"), text)))));
    return node(
        "casted",
        leaf("castedVote", answer.position()),
        node("answerOptionIdentification", option));
  }

  private Subtree of(SeatElection election) {
    List<Choice> choices = choicesIn(election);
    List<Subtree> parts = new ArrayList<>(List.of(leaf("electionIdentification", election.id)));
    choices.forEach(choice -> parts.add(of(choice)));
    List<String> proposed =
        choices.stream().flatMap(choice -> choice.candidates().stream()).toList();
    boolean unchanged =
        ofKind(choices, Kind.WRITE_IN).findAny().isEmpty()
            && ofKind(choices, Kind.CANDIDATE).map(Choice::id).sorted().toList().equals(proposed);
    parts.add(leaf("isUnchangedBallot", unchanged));
    return node("electionRawData", parts);
  }

  private Subtree of(Choice choice) {
    return switch (choice.kind()) {
      case LIST, EMPTY_LIST -> node("listRawData", leaf("listIdentification", choice.id()));
      case EMPTY_POSITION -> node("ballotPosition", leaf("isEmpty", true));
      case CANDIDATE ->
          node(
              "ballotPosition",
              node(
                  "candidate",
                  leaf("candidateIdentification", choice.id()),
                  leaf("candidateReferenceOnPosition", choice.reference())));
      case WRITE_IN -> {
        String text = Xml.token(writeIns.next());
        yield node(
            "ballotPosition", node("candidate", leaf("writeIn", text.isEmpty() ? "-" : text)));
      }
    };
  }

  private List<Choice> choicesIn(SeatElection election) {
    return election.choices.stream().filter(choice -> isChosen(choice.entry())).toList();
  }

  private boolean isChosen(Matter.Entry entry) {
    return chosen.contains(entry.row().name());
  }

  private static Stream<Choice> ofKind(List<Choice> choices, Kind kind) {
    return choices.stream().filter(choice -> choice.kind() == kind);
  }

  private static QName common(String name) {
    return new QName(ECH_0155, name);
  }
}
