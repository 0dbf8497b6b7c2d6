package org.scrutineer.internal.cli;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Request;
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
              + " publicKey, inputList, ballotCount, or another name of the identity.")
  private List<String> pairs = new ArrayList<>();

  @Option(
      names = "--expect-file",
      paramLabel = "FILE",
      description =
          "Read such pins from FILE, one to a line. A line that starts with # is a comment.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--require",
      paramLabel = "STAGE",
      split = ",",
      completionCandidates = Choices.Stages.class,
      description = "shuffle, decryption or tally. A transcript without it is inconclusive.")
  private List<String> stages = new ArrayList<>();

  static List<String> stageNames() {
    return REQUIRABLE.stream().map(Words::of).toList();
  }

  List<Path> files() {
    return files;
  }

  Request applyTo(Request base) {
    Request request = base;
    for (Path file : files) {
      request = withFile(request, file);
    }
    for (String pair : pairs) {
      request = withPair(request, pair, "--expect");
    }
    for (String stage : stages) {
      if (!stageNames().contains(stage)) {
        String choice = String.join(", ", stageNames());
        throw new Unverifiable(
            "--require: there is no stage " + Quote.of(stage) + ": choose " + choice);
      }
      request = request.withRequired(REQUIRABLE.get(stageNames().indexOf(stage)));
    }
    return request;
  }

  private static Request withFile(Request base, Path file) {
    List<String> lines = linesOf(file);
    Request request = base;
    boolean any = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("^\uFEFF", "").strip();
      if (!line.isEmpty() && !line.startsWith("#")) {
        request = withPair(request, line, file + ", line " + (i + 1));
        any = true;
      }
    }
    if (!any) {
      throw new Unverifiable(file + " pins nothing: it needs lines of the form NAME=VALUE");
    }
    return request;
  }

  private static List<String> linesOf(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (CharacterCodingException e) {
      throw new Unverifiable(file + " is not UTF-8 text");
    } catch (NoSuchFileException e) {
      throw new Unverifiable("there is no file " + file);
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + file, e);
    }
  }

  private static Request withPair(Request request, String pair, String where) {
    String[] parts = pair.split("=", 2);
    if (parts.length < 2 || parts[0].isBlank()) {
      throw new Unverifiable(where + ": " + Quote.of(pair) + " is not NAME=VALUE");
    }
    try {
      return request.withExpected(parts[0].strip(), parts[1].strip());
    } catch (IllegalArgumentException e) {
      throw new Unverifiable(where, e);
    }
  }
}
