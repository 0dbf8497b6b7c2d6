package org.scrutineer.internal.check;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.report.BallotFate;
import org.scrutineer.report.PublishedMatch;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;

/**
 * The pins that one transcript of a run must meet, and not each: published files and ballots'
 * codes.
 */
public final class RunPins {
  private static final Sentence.Book BOOK = Sentence.Book.beside(RunPins.class);

  private final List<PublishedFile> files;
  private final Set<PublishedFile> unmatched;
  private final List<String> codes;
  private final Set<String> absent;
  private final Set<String> namesRead = new HashSet<>();

  /**
   * Whether every transcript so far was read to its end, so that what was not found is not there.
   */
  private boolean sawAll = true;

  private boolean anyHasCodes;

  /** Reads the published files, and so refuses a bad one before the long work begins. */
  public RunPins(Expectations expectations) {
    files =
        expectations.published().stream().flatMap(path -> PublishedFile.in(path).stream()).toList();
    unmatched = new LinkedHashSet<>(files);
    codes = expectations.codes();
    absent = new LinkedHashSet<>(codes);
  }

  /**
   * For a transcript whose own checks have run.
   *
   * @param archives those that hold the transcript, or a half of it
   * @param halves whether it is joined from halves
   */
  public void compare(
      Audit audit, Map<String, String> read, List<InputFile> archives, boolean halves) {
    boolean passed = audit.allPassed() && !audit.hasObstacle();
    sawAll &= passed;
    if (passed) {
      findBallots(audit);
    }
    if (!files.isEmpty() && !audit.hasObstacle()) {
      read.keySet().forEach(name -> namesRead.add(PublishedFile.ownName(name)));
      Map<String, List<String>> byDigest =
          read.keySet().stream().collect(Collectors.groupingBy(read::get));
      for (PublishedFile file : files) {
        List<String> same = byDigest.getOrDefault(file.sha256(), List.of());
        if (same.isEmpty()) {
          audit
              .ties()
              .decoder
              .match(file)
              .ifPresent(match -> accept(audit, file, match, List.of(match.matches())));
        } else {
          accept(
              audit,
              file,
              new Results.OfMatch(file.name(), same.get(0), settled(audit, same)),
              same);
        }
      }
      archives.forEach(archive -> matchArchive(audit, archive, halves ? List.of() : read.keySet()));
    }
  }

  private void findBallots(Audit audit) {
    Ties ties = audit.ties();
    anyHasCodes |= ties.finder.isPresent();
    ties.finder.ifPresent(
        finder ->
            codes.forEach(code -> ties.fates.put(code, finder.apply(BallotCode.toHex(code)))));
    if (ties.fates.values().stream().anyMatch(fate -> fate != BallotFate.ABSENT)) {
      ties.fates.keySet().stream()
          .filter(code -> ties.fates.get(code) != BallotFate.ABSENT)
          .forEach(absent::remove);
      plan(audit, PinCheck.BALLOT).finish(PinCheck.BALLOT);
    }
  }

  /** An archive's bytes settle all that is in it. */
  private void matchArchive(Audit audit, InputFile archive, Collection<String> within) {
    String digest = archive.digestUnread();
    namesRead.add(Names.fold(archive.ownName()));
    List<String> pins = within.isEmpty() ? List.of() : audit.namesFromFiles();
    files.stream()
        .filter(file -> file.sha256().equals(digest))
        .forEach(
            file ->
                accept(
                    audit,
                    file,
                    new Results.OfMatch(file.name(), archive.ownName(), pins),
                    within));
  }

  /** The names whose last file is among these. */
  private static List<String> settled(Audit audit, List<String> same) {
    Ties ties = audit.ties();
    return audit.identity().keySet().stream()
        .filter(
            name -> {
              List<String> sources = ties.sources.getOrDefault(name, List.of());
              return !Collections.disjoint(sources, same)
                  && sources.stream()
                      .allMatch(file -> same.contains(file) || ties.matchedFiles.contains(file));
            })
        .toList();
  }

  private void accept(
      Audit audit, PublishedFile file, PublishedMatch match, Collection<String> same) {
    if (audit.ties().matches.isEmpty()) {
      plan(audit, PinCheck.PUBLISHED).finish(PinCheck.PUBLISHED);
    }
    unmatched.remove(file);
    audit.ties().matches.add(match);
    audit.ties().matchedFiles.addAll(same);
    match.pins().forEach(name -> audit.pin(name, Status.PASSED));
  }

  /** Holds what no transcript has met against them all. */
  public void conclude(List<Audit> audits, List<String> unread) {
    Set<String> namesUnread =
        unread.stream().map(PublishedFile::ownName).collect(Collectors.toSet());
    Set<String> metLists =
        files.stream()
            .filter(file -> !unmatched.contains(file))
            .map(PublishedFile::name)
            .collect(Collectors.toSet());
    // A list of digests may also have the notes and programs that lie with a transcript.
    unmatched.removeIf(
        file ->
            metLists.contains(file.name())
                && namesUnread.contains(file.listedAs())
                && !namesRead.contains(file.listedAs()));
    for (Audit audit : audits) {
      refuse(
          audit,
          PinCheck.PUBLISHED,
          unmatched.stream()
              .map(
                  file ->
                      "no file that was verified is the published "
                          + file
                          + ". Every byte counts, line ends too"));
      if (anyHasCodes || !sawAll) {
        refuse(
            audit, PinCheck.BALLOT, absent.stream().map(code -> "no ballot has the code " + code));
      } else if (!codes.isEmpty()) {
        audit.obstacle("a ballot is sought, but this format gives voters no code");
      }
    }
  }

  private void refuse(Audit audit, Check check, Stream<String> problems) {
    List<String> listed = problems.limit(Stage.LISTED + 1).toList();
    if (!listed.isEmpty()) {
      Stage stage = plan(audit, check);
      if (sawAll) {
        listed.forEach(problem -> stage.fail(check, new Fault(".", problem)));
      }
    }
  }

  private static Stage plan(Audit audit, Check check) {
    Sentence name =
        check.equals(PinCheck.BALLOT) ? BOOK.say("stage.sought") : BOOK.say("stage.published");
    return audit.plan(Step.PARAMETERS, name, List.of(check));
  }
}
