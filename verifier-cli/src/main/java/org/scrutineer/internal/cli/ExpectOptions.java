package org.scrutineer.internal.cli;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.scrutineer.Options;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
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
      completionCandidates = Completions.Stages.class,
      description = "shuffle, decryption or tally. A transcript without it is inconclusive.")
  private List<String> stages = new ArrayList<>();

  static List<String> stageNames() {
    return REQUIRABLE.stream().map(Words::of).toList();
  }

  Given applyTo(Given given) {
    for (Path file : files) {
      addFile(given, file);
    }
    for (String pair : pairs) {
      addPair(given, pair, "--expect");
    }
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

  private static void addFile(Given given, Path file) {
    List<String> lines = linesOf(file);
    boolean any = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("^\uFEFF", "").strip();
      if (!line.isEmpty() && !line.startsWith("#")) {
        addPair(given, line, file + ", line " + (i + 1));
        any = true;
      }
    }
    if (!any) {
      throw new Unverifiable(file + " pins nothing: it needs lines of the form NAME=VALUE");
    }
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

  private static void addPair(Given given, String pair, String where) {
    // Quotes round the whole pin or round its name are no part of either.
    String[] parts = pair.replaceFirst("^([\"'])([^\"']*)\\1", "$2").split("=", 2);
    if (parts.length < 2 || parts[0].isBlank()) {
      throw new Unverifiable(where + ": " + Quote.of(pair) + " is not NAME=VALUE");
    }
    given.apply(
        where, parts[1].strip(), (options, value) -> options.withExpected(parts[0].strip(), value));
  }
}
