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
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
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
    return Stream.concat(verifyTallies().stream(), verifyPlainLists().stream()).toList();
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
    questions.forEach(
        (file, question) ->
            stage
                .attemptAlone(ENCODING, () -> Result.readTally(file, key, stage))
                .ifPresent(
                    tally -> {
                      question.ifPresent(
                          q ->
                              tally
                                  .byParish()
                                  .compareWith(
                                      recount.orElseThrow().byParish(q),
                                      fault(stage, TALLY_PARISH, file, "byparish: ")));
                      tally
                          .byDistrict()
                          .compareWithSums(
                              tally.byParish(), fault(stage, TALLY_DISTRICT, file, "bydistrict: "));
                    }));
    if (stage.sawAll()) {
      recount.stream()
          .flatMap(count -> count.answered().stream())
          .filter(q -> !questions.containsValue(Optional.of(q)))
          .forEach(
              q -> stage.fail(TALLY_PARISH, new Fault(q + ".tally", "this question has no tally")));
    }
    stage.finishIfAllSeen(
        recount.isPresent()
            ? List.of(ENCODING, ELECTION, TALLY_DISTRICT, TALLY_PARISH)
            : List.of(ENCODING, ELECTION, TALLY_DISTRICT));
    return questions.keySet();
  }

  private Set<InputFile> verifyPlainLists() {
    if (!files.has(Role.PLAIN_LIST)) {
      return Set.of();
    }
    Stage stage =
        audit.plan(Step.DECRYPTION, say("stage.plain"), List.of(ENCODING, ELECTION, PLAIN));
    Map<InputFile, Optional<String>> questions = questionsOf(Role.PLAIN_LIST, stage, PLAIN);
    questions.forEach(
        (file, question) ->
            stage
                .attemptAlone(ENCODING, () -> Result.readPlain(file, key, stage))
                .ifPresent(
                    list ->
                        question.ifPresent(
                            q -> {
                              Figures right = recount.orElseThrow().byParish(q).withoutZeros();
                              list.byParish()
                                  .compareWith(right, fault(stage, PLAIN, file, "byparish: "));
                              list.byDistrict()
                                  .compareWithSums(
                                      right, fault(stage, PLAIN, file, "bydistrict: "));
                            })));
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
        stage.fail(content, new Fault(file.name(), "the box has no such question"));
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
    return message -> stage.fail(check, new Fault(file.name(), part + message));
  }
}
