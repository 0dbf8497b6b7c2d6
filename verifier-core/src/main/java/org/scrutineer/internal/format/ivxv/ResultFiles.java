package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.PLAIN;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.TALLY_DISTRICT;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.TALLY_PARISH;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.report.Step;

/** Compares the published tallies and lists of choices with the recount. */
final class ResultFiles {
  private final Audit audit;
  private final Bundle files;
  private final ElectionKey key;

  ResultFiles(Audit audit, Bundle files, ElectionKey key) {
    this.audit = audit;
    this.files = files;
    this.key = key;
  }

  /** Without a recount, what needs one is planned and not run. */
  void verify(Optional<Recount> recount) {
    if (files.has(Role.TALLY)) {
      verifyTallies(recount);
    }
    if (files.has(Role.PLAIN_LIST)) {
      verifyPlainLists(recount);
    }
  }

  private void verifyTallies(Optional<Recount> recount) {
    Stage stage =
        audit.plan(Step.TALLY, "tally", List.of(ENCODING, ELECTION, TALLY_PARISH, TALLY_DISTRICT));
    Set<String> untallied = new TreeSet<>(recount.map(Recount::answered).orElse(Set.of()));
    boolean allRead = true;
    for (Map.Entry<String, InputFile> named : files.byName(Role.TALLY).entrySet()) {
      InputFile file = named.getValue();
      Optional<String> question =
          recount.flatMap(r -> questionOf(named.getKey(), r, fault(stage, TALLY_PARISH, file, "")));
      question.ifPresent(untallied::remove);
      Optional<Result> tally = stage.attempt(ENCODING, () -> Result.readTally(file, key, stage));
      if (tally.isEmpty()) {
        allRead = false;
        continue;
      }
      Figures byParish = tally.get().byParish();
      question.ifPresent(
          q ->
              byParish.compareWith(
                  recount.get().byParish(q), fault(stage, TALLY_PARISH, file, "byparish: ")));
      tally
          .get()
          .byDistrict()
          .compareWithSums(byParish, fault(stage, TALLY_DISTRICT, file, "bydistrict: "));
    }
    untallied.forEach(
        q -> stage.fail(TALLY_PARISH, new Fault(q + ".tally", "this question has no tally")));
    if (allRead) {
      stage.finish(ENCODING, ELECTION, TALLY_DISTRICT);
      recount.ifPresent(unused -> stage.finish(TALLY_PARISH));
    }
  }

  private void verifyPlainLists(Optional<Recount> recount) {
    Stage stage =
        audit.plan(Step.DECRYPTION, "decrypted choices", List.of(ENCODING, ELECTION, PLAIN));
    boolean allRead = true;
    for (Map.Entry<String, InputFile> named : files.byName(Role.PLAIN_LIST).entrySet()) {
      InputFile file = named.getValue();
      Optional<String> question =
          recount.flatMap(r -> questionOf(named.getKey(), r, fault(stage, PLAIN, file, "")));
      Optional<Result> list = stage.attempt(ENCODING, () -> Result.readPlain(file, key, stage));
      allRead &= list.isPresent();
      if (list.isPresent() && question.isPresent()) {
        Figures right = recount.orElseThrow().byParish(question.get()).withoutZeros();
        list.get().byParish().compareWith(right, fault(stage, PLAIN, file, "byparish: "));
        list.get().byDistrict().compareWithSums(right, fault(stage, PLAIN, file, "bydistrict: "));
      }
    }
    if (allRead) {
      stage.finish(ENCODING, ELECTION);
      recount.ifPresent(unused -> stage.finish(PLAIN));
    }
  }

  /** The question that a file is named after, perhaps with its unusual characters replaced. */
  private static Optional<String> questionOf(String name, Recount recount, Consumer<String> fault) {
    String stem = name.substring(0, name.lastIndexOf('.'));
    List<String> fitting =
        recount.questions().contains(stem)
            ? List.of(stem)
            : recount.questions().stream().filter(q -> plain(q).equals(plain(stem))).toList();
    if (fitting.size() != 1) {
      fault.accept("the file's name is not that of one question in the box");
      return Optional.empty();
    }
    return Optional.of(fitting.get(0));
  }

  private static String plain(String name) {
    return name.replaceAll("[^A-Za-z0-9_-]", "_");
  }

  private static Consumer<String> fault(Stage stage, Check check, InputFile file, String part) {
    return message -> stage.fail(check, new Fault(file.name(), part + message));
  }
}
