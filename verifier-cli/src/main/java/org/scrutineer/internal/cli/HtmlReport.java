package org.scrutineer.internal.cli;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.List;
import org.scrutineer.report.Report;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** The report as one page to print and sign. It has no script and loads nothing. */
final class HtmlReport {
  /** What report.html is filled with. Every string in it is escaped on its way out. */
  record Page(
      Banner banner,
      boolean several,
      List<HtmlSection> transcripts,
      String moreTranscripts,
      List<HtmlSection> everyTranscript,
      List<String> unread,
      String version,
      String jar,
      String engine,
      String command) {}

  /** A verdict, its reach, and what it means. */
  record Banner(String verdict, String summary, String meaning) {
    Banner(Verdict verdict, String summary) {
      this(Words.of(verdict), summary, meaningOf(verdict));
    }
  }

  private HtmlReport() {}

  static String render(Report report, Invocation invocation) {
    var folders = new PrivateFolders(invocation);
    Capped<Transcript> part = Capped.transcripts(report.transcripts(), Capped.ROWS);
    List<Transcript> transcripts = report.transcripts();
    boolean several = transcripts.size() > 1;
    String summary =
        several
            ? "the worst of " + transcripts.size() + " transcripts"
            : folders.hide(transcripts.get(0).summary());
    var page =
        new Page(
            new Banner(report.verdict(), summary),
            several,
            part.shown().stream().map(each -> new HtmlSection(each, folders)).toList(),
            part.rest(),
            transcripts.stream().map(each -> new HtmlSection(each, folders)).toList(),
            Capped.lines(report.unread(), Capped.ROWS).stream().map(folders::hide).toList(),
            Version.number(),
            Version.jarDigest().orElse("not run from a jar"),
            report.engine(),
            folders.command());
    return Mustache.compiler()
        .strictSections(true)
        .emptyStringIsFalse(true)
        .withEscaper(text -> Escapers.HTML.escape(PlainText.of(text)))
        .withLoader(name -> new StringReader(Resources.text(name)))
        .compile(Resources.text("report.html"))
        .execute(page);
  }

  private static String meaningOf(Verdict verdict) {
    return switch (verdict) {
      case VALID ->
          "Every planned check passed. This holds for the files, the key and the ballots identified"
              + " below, and reaches no further than the line above.";
      case INVALID ->
          "At least one check failed, so these files do not show what is claimed. That can come"
              + " from a damaged or wrong copy as well as from a false proof.";
      case INCONCLUSIVE ->
          "No check failed, but a claim is not established. Do not treat these files as verified.";
      case UNVERIFIABLE ->
          "The input could not be read or recognised. This says nothing for or against its proofs.";
    };
  }
}
