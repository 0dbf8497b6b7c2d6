package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.PLAIN;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.TALLY_DISTRICT;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.TALLY_PARISH;
import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.report.Step;

/**
 * Compares the published tallies and lists of choices with the recount. Without one, what needs it
 * is planned and not run.
 */
record ResultFiles(Audit audit, Bundle files, ElectionKey key, Optional<Recount> recount) {
  private static final Pattern OF_A_QUESTION = Names.pattern("[\\w-]+\\.question-\\d+\\.\\w+");

  /** Returns the files that were read. */
  List<InputFile> verify() {
    return Lists.join(verifyTallies(), verifyPlainLists());
  }

  private Set<InputFile> verifyTallies() {
    if (!files.has(Role.TALLY)) {
      return Set.of();
    }
    Stage stage =
        audit.plan(
            Step.TALLY,
            say("stage.tally"),
            List.of(ENCODING, ELECTION, TALLY_PARISH, TALLY_DISTRICT));
    Map<InputFile, Optional<String>> questions = questionsOf(Role.TALLY, stage, TALLY_PARISH);
    questions.forEach((file, question) -> verifyTally(file, question, stage));
    if (stage.sawAll()) {
      recount.stream()
          .flatMap(count -> count.answered().stream())
          .filter(q -> !questions.containsValue(Optional.of(q)))
          .forEach(q -> stage.fail(TALLY_PARISH, q + ".tally", "this question has no tally"));
    }
    stage.finishIfAllSeen(
        recount.isPresent()
            ? List.of(ENCODING, ELECTION, TALLY_DISTRICT, TALLY_PARISH)
            : List.of(ENCODING, ELECTION, TALLY_DISTRICT));
    return questions.keySet();
  }

  private void verifyTally(InputFile file, Optional<String> question, Stage stage) {
    Optional<Result> tally = stage.attemptAlone(ENCODING, () -> Result.readTally(file, key, stage));
    if (tally.isEmpty()) {
      return;
    }
    Figures parishes = tally.get().byParish();
    question
        .map(q -> recount.orElseThrow().byParish(q))
        .ifPresent(
            right -> parishes.compareWith(right, fault(stage, TALLY_PARISH, file, "byparish: ")));
    tally
        .get()
        .byDistrict()
        .compareWithSums(parishes, fault(stage, TALLY_DISTRICT, file, "bydistrict: "));
  }

  private void verifyPlainList(InputFile file, Optional<String> question, Stage stage) {
    Optional<Result> list = stage.attemptAlone(ENCODING, () -> Result.readPlain(file, key, stage));
    if (list.isPresent() && question.isPresent()) {
      Figures right = recount.orElseThrow().byParish(question.get()).withoutZeros();
      list.get().byParish().compareWith(right, fault(stage, PLAIN, file, "byparish: "));
      list.get().byDistrict().compareWithSums(right, fault(stage, PLAIN, file, "bydistrict: "));
    }
  }

  private Set<InputFile> verifyPlainLists() {
    if (!files.has(Role.PLAIN_LIST)) {
      return Set.of();
    }
    Stage stage =
        audit.plan(Step.DECRYPTION, say("stage.plain"), List.of(ENCODING, ELECTION, PLAIN));
    Map<InputFile, Optional<String>> questions = questionsOf(Role.PLAIN_LIST, stage, PLAIN);
    questions.forEach((file, question) -> verifyPlainList(file, question, stage));
    stage.finishIfAllSeen(
        recount.isPresent() ? List.of(ENCODING, ELECTION, PLAIN) : List.of(ENCODING, ELECTION));
    return questions.keySet();
  }

  /**
   * The files to read. One that is named after no question is a copy, or a result that nothing
   * proves.
   */
  private Map<InputFile, Optional<String>> questionsOf(Role role, Stage stage, Check content) {
    Map<InputFile, Optional<String>> questions = new LinkedHashMap<>();
    List<InputFile> strays = new ArrayList<>();
    for (InputFile file : files.byName(role).values()) {
      Optional<String> question = recount.flatMap(count -> questionOf(file.ownName(), count));
      if (question.isPresent() || recount.isEmpty()) {
        questions.put(file, question);
      } else if (OF_A_QUESTION.matcher(file.ownName()).matches()) {
        stage.fail(content, file.name(), "the box has no such question");
      } else {
        strays.add(file);
      }
    }
    strays.removeIf(stray -> questions.keySet().stream().anyMatch(stray::sameBytesAs));
    if (!strays.isEmpty()) {
      stage.passOver();
      Unproved.doubt(audit, strays.stream());
    }
    return questions;
  }

  /**
   * The question that a file is named after, perhaps in another case or with its unusual characters
   * replaced.
   */
  private static Optional<String> questionOf(String name, Recount recount) {
    String stem = name.substring(0, name.lastIndexOf('.'));
    List<String> fitting =
        recount.questions().contains(stem)
            ? List.of(stem)
            : recount.questions().stream().filter(q -> plain(q).equals(plain(stem))).toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  private static String plain(String name) {
    return Names.fold(name).replaceAll("[^a-z0-9_-]", "_");
  }

  private static Consumer<String> fault(Stage stage, Check check, InputFile file, String part) {
    return message -> stage.fail(check, file.name(), part + message);
  }
}
