package org.scrutineer.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.TestedGroups;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Results;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.input.Fingerprint;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.Report;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** One run: each transcript in the paths, in turn, each on all threads. */
public final class Run {
  private final Request request;
  private final Engine engine;
  private final Workers workers;
  private final boolean inspecting;
  private final TestedGroups testedGroups = new TestedGroups();

  private Run(Request request, Engine engine, Workers workers, boolean inspecting) {
    this.request = request;
    this.engine = engine;
    this.workers = workers;
    this.inspecting = inspecting;
  }

  public static Request requestOf(Configured options) {
    return options.request();
  }

  public static Report verify(List<Path> paths, Request request) {
    return run(paths, request, false);
  }

  /** Reads and identifies the transcripts. None of them comes out valid. */
  public static Report inspect(List<Path> paths, Request request) {
    return run(paths, request, true);
  }

  private static Report run(List<Path> paths, Request request, boolean inspecting) {
    try (var workers = new Workers(request.threads());
        var archives = new Spool()) {
      var run = new Run(request, Engines.named(request.engine()), workers, inspecting);
      return run.verifyAll(new Discovery(paths, request.format(), request.settings(), archives));
    } catch (Unverifiable e) {
      return Results.report(
          request.engine(),
          paths.stream().map(path -> unverifiable(path, e, request)).toList(),
          List.of());
    }
  }

  private Report verifyAll(Discovery discovery) {
    List<Find> finds = discovery.finds();
    List<Transcript> verified = finds.stream().map(this::verifyOne).toList();
    var leftovers = new Leftovers(finds);
    List<Transcript> transcripts =
        IntStream.range(0, finds.size())
            .mapToObj(i -> Results.withUnread(verified.get(i), leftovers.of(finds.get(i))))
            .toList();
    return Results.report(engine.name(), transcripts, leftovers.in(discovery.searched()));
  }

  private Transcript verifyOne(Find find) {
    var audit = new Audit(request.observer());
    if (inspecting) {
      audit.skipProofs();
    }
    Folder top = find.top().forTranscript();
    try (var spool = new Spool()) {
      var compute = new Compute(engine, workers, spool, request.exact(), testedGroups);
      examine(find.candidate(), new Job(top, audit, compute, request.settings()));
      // What was read before an obstacle is only a part, and must not be held against the pins.
      if (!audit.hasObstacle()) {
        request.expectations().check(audit, Fingerprint.of(top.filesRead()));
      }
      request.expectations().weighBlame(audit);
      request.settings().pinsIgnoredBy(find.formatName()).forEach(audit::obstacle);
      Transcript result = audit.conclude(top.location(), find.formatName(), top.filesRead());
      if (result.verdict() == Verdict.VALID) {
        audit.account().votes().ifPresent(request.observer()::votes);
      }
      return result;
    }
  }

  private static void examine(Candidate candidate, Job job) {
    try {
      candidate.verify(job);
    } catch (Unverifiable e) {
      job.audit().obstacle(String.valueOf(e.getMessage()));
    }
  }

  private static Transcript unverifiable(Path path, Unverifiable cause, Request request) {
    var audit = new Audit(request.observer());
    audit.obstacle(String.valueOf(cause.getMessage()));
    return audit.conclude(path.toString(), "unknown", Map.of());
  }
}
