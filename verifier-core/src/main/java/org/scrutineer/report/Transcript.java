package org.scrutineer.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What was found about one transcript. Any text in it may quote the transcript, so escape it before
 * showing it.
 */
public interface Transcript {
  /** Where the transcript lies. The names of its files are relative to this. */
  String path();

  /** The name of its format, or "unknown". */
  String format();

  Verdict verdict();

  /** One line on how far the verdict reaches, or on why it is not valid. */
  String summary();

  /** The election's name as the files give it, or else its id, or else the path. */
  String title();

  /** What a valid verdict shows, in one plain sentence. Empty for any other verdict. */
  Optional<String> assurance();

  /** The totals. Empty unless the transcript is valid and has a result. */
  List<Contest> results();

  /** The same for ballot boxes that are marked as tests, which are no part of the result. */
  List<Contest> testResults();

  /** The published files that match this transcript. */
  List<PublishedMatch> published();

  /** The answer for each code that was sought, once the transcript's own checks have passed. */
  Map<String, BallotFate> ballots();

  /** Why the transcript is unverifiable, or which claims are not established. */
  List<String> reasons();

  /** What the user could supply, so that more can be verified. */
  Set<Need> needs();

  /** The SHA-256 in hex of each file that was read, by name, in order of the names' bytes. */
  Map<String, String> files();

  /** The files that lie with the transcript and were not read. */
  List<String> unread();

  /** The SHA-256 in hex of {@link #files} as {@code sha256sum} prints them. */
  String fingerprint();

  /** What an auditor compares with published values: strings and numbers, by name. */
  Map<String, Object> identity();

  /** Further figures of the format, by name: strings, numbers, and lists and maps of them. */
  Map<String, Object> details();

  /**
   * For each name that was compared with an expected value, how that ended. A name is one of {@link
   * #identity}, or "fingerprint".
   */
  Map<String, Status> pins();

  /**
   * The names of {@link #identity} that were not compared. A matching fingerprint covers all that
   * follow from the files.
   */
  List<String> takenOnTrust();

  List<String> established();

  List<String> notChecked();

  List<String> warnings();

  /** The parties that are at fault by evidence that they signed. */
  List<String> blame();

  List<StageResult> stages();

  /**
   * The checks by the numbers of the authority's list, in its order. Empty where there is no such
   * list.
   */
  List<OfficialCheck> officialChecks();

  /** The checks of all stages. */
  default List<CheckResult> checks() {
    return stages().stream().flatMap(stage -> stage.checks().stream()).toList();
  }
}
