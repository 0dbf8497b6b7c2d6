package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.ELECTION;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.MEMBER;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.Layout;

/**
 * The election's definition.
 *
 * @param fingerprint φ
 * @param key y as text
 */
record Definition(
    String uuid,
    String name,
    String fingerprint,
    GroupText notation,
    Element y,
    String key,
    List<Question> questions) {
  static final List<Check> CHECKS = List.of(ENCODING, MEMBER, ELECTION);

  private static final int MOST_QUESTIONS = 1_000;

  /**
   * Each allowed number of choices is a branch of a proof in every ballot, and takes columns of its
   * own.
   */
  private static final int MOST_BRANCHES = 10_000;

  static Definition read(Member member, Compute compute, Stage stage) {
    Json json = member.json();
    Archive.requireVersion(json, "election");
    json.get("description").string();
    var notation = GroupText.named(json.get("group").string(), compute);
    List<Json> listed = json.get("questions").items();
    Limits.require(listed.size(), MOST_QUESTIONS, member.file(), "the number of questions");
    List<Question> questions = Lists.of(listed.size(), i -> Question.read(i, listed.get(i)));
    for (Question question : questions) {
      question.flaw(notation).ifPresent(flaw -> stage.fail(ELECTION, question.source(), flaw));
    }
    stage.finish(ELECTION);
    Limits.require(
        questions.stream()
            .mapToLong(question -> Math.max(0L, question.max() - question.min()))
            .sum(),
        MOST_BRANCHES,
        member.file(),
        "the sum of max - min over the questions");
    String uuid = json.get("uuid").string();
    String name = json.get("name").string();
    var values = new StageValues(notation, stage);
    Supplier<ElementVector> y = StageValues.of(List.of(json.get("public_key")), values::elements);
    values.columns.settleOrStop();
    return new Definition(
        uuid,
        name,
        member.base64(),
        notation,
        y.get().get(0),
        json.get("public_key").string(),
        questions);
  }

  Group group() {
    return y.group();
  }

  List<Question> mixed() {
    return questions.stream().filter(Question::isMixed).toList();
  }

  /** These vectors end to end, of which there may be none. */
  ElementVector join(Stream<ElementVector> parts) {
    return ElementVector.concat(
        Stream.concat(Stream.of(group().identity().repeat(0)), parts).toList());
  }

  /** Reads something that is nested like the tally of N ballots. */
  Layout.Member likeTally(int N, Function<Question, Consumer<Json>> cells) {
    return Forms.tuple(
        questions.stream().map(question -> question.entry(N, cells.apply(question))).toList());
  }
}
