package org.scrutineer.internal.cli.vmnv;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.cli.PlainText;
import org.scrutineer.internal.format.verificatum.Directory;
import org.scrutineer.internal.format.verificatum.Scope;
import org.scrutineer.internal.format.verificatum.SessionVerifier;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.internal.run.Request;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;

/** One verification under the options of {@code vmnv}. */
record VmnvRun(VmnvOptions options, PrintWriter out, PrintWriter err) {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyMMdd HH:mm:ss ", Locale.ROOT);

  /** Returns the errors, of which there are none only if every planned check has passed. */
  List<String> verify() {
    options.validate();
    var vectors = new TestVectors(new VectorNames(options.vectors), out);
    Path nizkp = options.paths.get(1);
    if (!Files.isDirectory(nizkp)) {
      throw new Unverifiable("there is no proof directory " + nizkp);
    }
    Folder folder = Folder.onDisk(nizkp);
    var audit = new Audit(vectors);
    audit.reach("as asked");
    Request machine = Request.defaults();
    try (var workers = new Workers(machine.threads());
        var spool = new Spool()) {
      var compute = new Compute(Engines.named(machine.engine()), workers, spool, false);
      var verifier = new SessionVerifier(audit, compute);
      Optional<Directory> directory = verifier.open(folder.companion(options.paths.get(0)), folder);
      if (directory.isPresent()) {
        Scope scope = options.scopeOf(directory.get().session());
        verifier.verifyPart(directory.get(), scope);
        vectors.print(directory.get(), scope);
      }
    }
    Transcript result = audit.conclude(nizkp.toString(), "verificatum", Map.of(), List.of());
    if (options.verbose) {
      result.stages().forEach(this::printStep);
      result.warnings().forEach(warning -> out.println("--> " + PlainText.of(warning)));
    }
    if (audit.allPassed()) {
      result.reasons().forEach(weakness -> err.println("WARNING: " + PlainText.of(weakness)));
      return List.of();
    }
    List<String> errors = result.checks().stream().flatMap(VmnvRun::errors).toList();
    return errors.isEmpty() ? List.of(result.summary()) : errors;
  }

  private void printStep(StageResult stage) {
    String step =
        stage.step() == Step.SHUFFLE && stage.party().isPresent()
            ? "Party " + TestVectors.partyOf(stage.name()) + ": Verify proof of shuffle"
            : "Verify " + stage.name();
    String outcome =
        switch (stage.status()) {
          case PASSED -> "done.";
          case FAILED -> "failed.";
          case NOT_RUN -> "not run.";
        };
    out.println(STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + step + "... " + outcome);
  }

  private static Stream<String> errors(CheckResult check) {
    return check.findings().stream()
        .map(
            finding -> {
              String row = finding.row().isPresent() ? ", row " + finding.row().getAsLong() : "";
              return check.id() + " in " + finding.file() + row + ": " + finding.message();
            });
  }
}
