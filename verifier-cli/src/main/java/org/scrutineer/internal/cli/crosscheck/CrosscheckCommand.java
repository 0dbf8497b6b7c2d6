package org.scrutineer.internal.cli.crosscheck;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.cli.Installation;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.JsonText;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code scrutineer crosscheck}. */
@Command(
    name = "crosscheck",
    description = "Runs another verifier over the test vectors and shows where it disagrees.",
    sortOptions = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:it agrees on every vector that was run",
      "1:it disagrees",
      "2:wrong usage, or it accepts no valid vector"
    },
    footerHeading = "%nExample:%n",
    footer =
        "  scrutineer crosscheck --format verificatum \\%n    --with 'my-verifier {protinfo} {nizkp}'")
public final class CrosscheckCommand implements Callable<Integer> {
  private static final int SCHEMA = 1;
  private static final int MOST_JOBS = 1024;

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  @Option(
      names = "--with",
      required = true,
      paramLabel = "COMMAND",
      description =
          "Run with no shell. {} is the vector's folder, {protinfo} its protocol info, {nizkp} its proof directory, and the word {options} its options.")
  private String with = "";

  @Option(
      names = "--format",
      paramLabel = "NAME",
      description = "Only this format. May be repeated.")
  private List<String> formats = new ArrayList<>();

  @Option(names = "--case", paramLabel = "ID", description = "Only this vector. May be repeated.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = "--accepts",
      paramLabel = "TEXT",
      description = "What the command prints when it accepts. Without it, exit 0 accepts.")
  private Optional<String> accepts = Optional.empty();

  @Option(
      names = "--rejects",
      paramLabel = "TEXT",
      description = "What it prints when it rejects. Any other failure is then a crash.")
  private Optional<String> rejects = Optional.empty();

  @Option(names = "--past-limits", description = "Also run the vectors that are past a limit.")
  private boolean pastLimits;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Write the result as JUnit XML too.")
  private @Nullable Path junit;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "For each vector; 60 by default.")
  private int seconds = 60;

  @Option(names = "--jobs", paramLabel = "N", description = "Vectors run at once; 1 by default.")
  private int jobs = 1;

  @Option(
      names = "--same-statuses",
      description = "Require Scrutineer's own exit status for each verdict.")
  private boolean sameStatuses;

  @Option(
      names = "--suite",
      paramLabel = "DIR",
      description = "By default the one that came with Scrutineer.")
  private @Nullable Path suite;

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  @Override
  public Integer call() {
    if (seconds < 1 || jobs < 1 || jobs > MOST_JOBS) {
      throw new Unverifiable("--timeout must be at least 1, and --jobs from 1 to " + MOST_JOBS);
    }
    var trial =
        new Trial(
            CommandTemplate.parse(with),
            seconds,
            new Reading(accepts, rejects, sameStatuses),
            pastLimits);
    List<Vector> all = ofChosenFormats();
    List<Vector> vectors = all.stream().filter(v -> ids.isEmpty() || ids.contains(v.id())).toList();
    for (String id : ids) {
      if (vectors.stream().noneMatch(v -> v.id().equals(id))) {
        throw new Unverifiable("there is no vector " + Quote.of(id) + " among those chosen");
      }
    }
    Set<String> used = vectors.stream().map(Vector::format).collect(Collectors.toSet());
    Map<Vector, Outcome> tried =
        tryValidOnes(trial, all.stream().filter(v -> used.contains(v.format())).toList());
    if (tried.values().stream().noneMatch(Outcome::acceptsRightly)) {
      refuse(tried.values());
      return 2;
    }
    List<Outcome> outcomes;
    try (var workers = new Workers(jobs)) {
      outcomes =
          new ArrayList<>(
              workers.map(
                  vectors.size(),
                  i ->
                      Optional.ofNullable(tried.get(vectors.get(i)))
                          .orElseGet(() -> trial.run(vectors.get(i)))));
    }
    if (junit != null) {
      JunitReport.write(outcomes, junit);
    }
    outcomes.sort(Comparator.comparing(Outcome::kind));
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      out.print(JsonText.of(asJson(outcomes)));
    } else {
      print(outcomes, out);
    }
    return outcomes.stream().anyMatch(Outcome::disagrees) ? 1 : 0;
  }

  /**
   * Up to the first that the command accepts. One that accepts none would agree on every false
   * vector.
   */
  private static Map<Vector, Outcome> tryValidOnes(Trial trial, List<Vector> vectors) {
    Map<Vector, Outcome> tried = new LinkedHashMap<>();
    for (Vector vector : vectors) {
      if (vector.verdict() == Verdict.VALID
          && tried.computeIfAbsent(vector, trial::run).acceptsRightly()) {
        break;
      }
    }
    return tried;
  }

  private void refuse(Collection<Outcome> tried) {
    PrintWriter err = spec.commandLine().getErr();
    err.println(
        "scrutineer: the command accepts no valid vector, so its rejections would show nothing.");
    tried.stream()
        .filter(Outcome::disagrees)
        .findFirst()
        .ifPresent(
            first -> {
              print(first, err);
              err.println(
                  "If it is the right command, find its first wrong value with \"scrutineer trace-diff\".");
            });
  }

  private List<Vector> ofChosenFormats() {
    Path folder =
        Optional.ofNullable(suite)
            .or(() -> Installation.find("testvectors/suite"))
            .orElseThrow(
                () -> new Unverifiable("cannot find testvectors/suite: name it with --suite"));
    List<Vector> all = Vector.readAll(folder);
    List<String> known = all.stream().map(Vector::format).distinct().toList();
    for (String format : formats) {
      if (!known.contains(format)) {
        throw new Unverifiable(
            "the suite has no format " + Quote.of(format) + ": choose " + String.join(", ", known));
      }
    }
    return all.stream().filter(v -> formats.isEmpty() || formats.contains(v.format())).toList();
  }

  private static void print(List<Outcome> outcomes, PrintWriter out) {
    for (Outcome.Kind kind : Outcome.Kind.values()) {
      List<Outcome> alike = outcomes.stream().filter(o -> o.kind() == kind).toList();
      if (kind != Outcome.Kind.AGREES && !alike.isEmpty()) {
        out.println(kind.heading + " (" + alike.size() + ")");
        alike.forEach(outcome -> print(outcome, out));
        out.println();
      }
    }
    long agreeing = outcomes.stream().filter(o -> o.kind() == Outcome.Kind.AGREES).count();
    long disagreeing = outcomes.stream().filter(Outcome::disagrees).count();
    out.println(
        agreeing
            + " agree, "
            + disagreeing
            + " disagree, "
            + (outcomes.size() - agreeing - disagreeing)
            + " skipped");
  }

  private static void print(Outcome outcome, PrintWriter out) {
    Vector vector = outcome.vector();
    if (outcome.kind() == Outcome.Kind.SKIPPED) {
      out.println(PlainText.of("  " + vector.id()));
      return;
    }
    out.println(PlainText.of("  " + vector.id() + ": " + outcome.summary()));
    outcome.details().forEach(line -> out.println("    " + line));
  }

  private static Map<String, Object> asJson(List<Outcome> outcomes) {
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("schema", SCHEMA);
    result.put("agrees", outcomes.stream().noneMatch(Outcome::disagrees));
    result.put("cases", outcomes.stream().map(CrosscheckCommand::asJson).toList());
    return result;
  }

  private static Map<String, Object> asJson(Outcome outcome) {
    Vector vector = outcome.vector();
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("id", vector.id());
    entry.put("outcome", Words.of(outcome.kind()));
    entry.put("expected", Words.of(vector.verdict()));
    outcome.exit().ifPresent(exit -> entry.put("exit", exit));
    entry.put("description", vector.description());
    if (outcome.disagrees()) {
      entry.put("output", outcome.output());
    }
    if (!vector.check().isEmpty()) {
      entry.put("check", vector.check());
      entry.put("spec", vector.spec());
    }
    return entry;
  }
}
