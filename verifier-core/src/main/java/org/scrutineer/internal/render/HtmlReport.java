package org.scrutineer.internal.render;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Results;
import org.scrutineer.report.Report;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** The record to print and sign, as one file. It has no script and loads nothing. */
public final class HtmlReport {
  /** What report.html is filled with. Every string in it is escaped on its way out. */
  record Page(
      String lang,
      Mustache.Lambda say,
      FrontPage front,
      boolean several,
      List<HtmlSection> transcripts,
      String moreTranscripts,
      List<HtmlSection> detailed,
      List<HtmlSection.Remarks> common,
      List<HtmlSection> everyTranscript,
      List<String> unread,
      String version,
      String jar,
      String engine,
      String command) {}

  private HtmlReport() {}

  /**
   * Leaves out the folders above the report's paths and above the other files that the user named.
   *
   * @param words the command's, or none
   */
  public static String render(
      Report report, Language language, List<Path> otherFiles, List<String> words) {
    var folders =
        new PrivateFolders(
            Stream.concat(Results.pathsOf(report).stream(), otherFiles.stream()).toList());
    boolean several = report.transcripts().size() > 1;
    Function<List<Transcript>, List<HtmlSection>> sections =
        some ->
            some.stream()
                .map(each -> new HtmlSection(new Telling(each, language), folders))
                .toList();
    List<HtmlSection> all = sections.apply(report.transcripts());
    Capped<Transcript> part = Capped.transcripts(report.transcripts(), Capped.TRANSCRIPTS);
    List<Transcript> notValid =
        report.transcripts().stream().filter(each -> each.verdict() != Verdict.VALID).toList();
    var page =
        new Page(
            Words.of(language),
            (key, out) -> out.write(escaped(language.say(key.execute()))),
            new FrontPage(report, language, all),
            several,
            sections.apply(part.shown()),
            part.rest(language),
            several ? sections.apply(Capped.transcripts(notValid, Capped.SENTENCES).shown()) : all,
            HtmlSection.remarksOn(all, language),
            all,
            Capped.lines(report.unread(), Capped.ROWS, language).stream()
                .map(folders::hide)
                .toList(),
            Version.number(),
            Version.jarDigest().orElse(""),
            report.engine(),
            words.isEmpty() ? "" : folders.command(words));
    return Mustache.compiler()
        .strictSections(true)
        .emptyStringIsFalse(true)
        .withEscaper(HtmlReport::escaped)
        .withLoader(name -> new StringReader(Resources.text(name)))
        .compile(Resources.text("report.html"))
        .execute(page);
  }

  private static String escaped(String text) {
    return Escapers.HTML.escape(PlainText.of(text));
  }
}
