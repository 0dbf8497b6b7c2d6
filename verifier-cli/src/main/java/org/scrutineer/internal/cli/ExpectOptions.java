package org.scrutineer.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.scrutineer.Options;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.Step;
import picocli.CommandLine.Option;

/** The options that tie a transcript to what the user knows from another source. */
final class ExpectOptions {
  private static final List<Step> REQUIRABLE = List.of(Step.SHUFFLE, Step.DECRYPTION, Step.TALLY);

  @Option(
      names = "--expect",
      paramLabel = "NAME=VALUE",
      description =
          "Pin a published value; a mismatch is invalid. NAME is fingerprint, electionId,"
              + " publicKey, inputList, ballotCount, another name of the identity, or votes:CONTEST:OPTION.")
  private List<String> pairs = new ArrayList<>();

  @Option(
      names = "--expect-file",
      paramLabel = "FILE",
      description =
          "Read such pins from FILE, one to a line. A line that starts with # is a comment.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--published",
      paramLabel = "FILE",
      description =
          "A file that the authority published, or its .sha256sum. It must be one that is verified.")
  private List<Path> published = new ArrayList<>();

  @Option(
      names = "--find-ballot",
      paramLabel = "CODE",
      description =
          "Say what became of the ballot with this voter's code. If it is absent, that is invalid.")
  private List<String> codes = new ArrayList<>();

  @Option(
      names = "--require",
      paramLabel = "STAGE",
      split = ",",
      completionCandidates = Completions.Stages.class,
      description = "shuffle, decryption or tally. A transcript without it is inconclusive.")
  private List<String> stages = new ArrayList<>();

  static List<String> stageNames() {
    return REQUIRABLE.stream().map(Words::of).toList();
  }

  Given applyTo(Given given) {
    for (Path file : files) {
      given.apply(file.toString(), file, Options::withExpectedFile);
    }
    for (String pair : pairs) {
      given.apply("--expect", pair, Options::withExpected);
    }
    published.forEach(file -> given.apply("--published", file, Options::withPublished));
    codes.forEach(code -> given.apply("--find-ballot", code, Options::withBallot));
    for (String stage : stages) {
      if (!stageNames().contains(stage)) {
        String choice = String.join(", ", stageNames());
        throw new Unverifiable(
            "--require: there is no stage " + Quote.of(stage) + ": choose " + choice);
      }
      given.apply("--require", REQUIRABLE.get(stageNames().indexOf(stage)), Options::withRequired);
    }
    return given;
  }
}
