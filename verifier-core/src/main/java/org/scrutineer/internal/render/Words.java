package org.scrutineer.internal.render;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Fingerprint;
import org.scrutineer.internal.run.Catalogue;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Finding;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** What every rendering of a report says alike. */
public final class Words {
  private Words() {}

  /** NOT_RUN is "not-run". */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Tells apart transcripts that share one top. */
  static String title(Transcript transcript) {
    Object directory = transcript.details().get("directory");
    return transcript.path()
        + (directory == null || directory.equals(".") ? "" : " (" + directory + ")");
  }

  /** The id, with the official number if there is one. */
  static String name(CheckResult check) {
    return check.id() + check.officialNumber().map(number -> " (" + number + ")").orElse("");
  }

  /** What holds when the check passes. */
  static String requirement(CheckResult check) {
    return Catalogue.find(check.id()).map(Check::sentence).orElseThrow();
  }

  static List<CheckResult> failures(Transcript transcript) {
    return transcript.checks().stream().filter(check -> check.status() == Status.FAILED).toList();
  }

  /** The findings that a page shows. A box of ballots may have one for each. */
  static List<Finding> findings(CheckResult check) {
    return check.findings().subList(0, Math.min(check.findings().size(), Stage.LISTED));
  }

  /** Why a transcript cannot be read, if that is so. */
  static List<String> obstacles(Transcript transcript) {
    return transcript.verdict() == Verdict.UNVERIFIABLE ? List.of(transcript.summary()) : List.of();
  }

  /** The details that fit on one line. */
  static Map<String, Object> figures(Transcript transcript) {
    Map<String, Object> figures = new LinkedHashMap<>(transcript.details());
    figures.keySet().removeAll(transcript.identity().keySet());
    figures.values().removeIf(value -> value instanceof Map || value instanceof List);
    return figures;
  }

  static List<String> checksums(Transcript transcript) {
    return transcript.files().entrySet().stream()
        .map(file -> Fingerprint.line(file.getKey(), file.getValue()))
        .toList();
  }
}
