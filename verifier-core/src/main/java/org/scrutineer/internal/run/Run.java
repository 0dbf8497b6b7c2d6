package org.scrutineer.internal.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.TestedGroups;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Results;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Job;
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

  public static Report verify(List<Path> paths, Request request) {
    return run(paths, request, false);
  }

  /** Reads and identifies the transcripts. None of them comes out valid. */
  public static Report inspect(List<Path> paths, Request request) {
    return run(paths, request, true);
  }

  private static Report run(List<Path> paths, Request request, boolean inspecting) {
    List<Transcript> transcripts = new ArrayList<>();
    Engine engine;
    try {
      engine = Engines.named(request.engine());
    } catch (Unverifiable absent) {
      paths.forEach(path -> transcripts.add(unverifiable(path, absent, request)));
      return Results.report(request.engine(), transcripts);
    }
    try (var workers = new Workers(request.threads())) {
      var run = new Run(request, engine, workers, inspecting);
      paths.forEach(path -> run.verifyAll(path, transcripts));
    }
    return Results.report(engine.name(), transcripts);
  }

  private void verifyAll(Path path, List<Transcript> transcripts) {
    try (var archives = new Spool()) {
      for (Discovery.Find find :
          Discovery.in(path, request.format(), request.settings(), archives)) {
        transcripts.add(verifyOne(find));
      }
    } catch (Unverifiable e) {
      transcripts.add(unverifiable(path, e, request));
    }
  }

  private Transcript verifyOne(Discovery.Find find) {
    var audit = new Audit(request.observer());
    if (inspecting) {
      audit.skipProofs();
    }
    Folder top = find.top().asTop();
    try (var spool = new Spool()) {
      var compute = new Compute(engine, workers, spool, request.exact(), testedGroups);
      List<String> unread =
          examine(find.candidate(), new Job(top, audit, compute, request.settings()));
      // What was read before an obstacle is only a part, and must not be held against the pins.
      if (!audit.hasObstacle()) {
        request.expectations().check(audit, Audit.fingerprint(top.filesRead()));
      }
      request.expectations().weighBlame(audit);
      request.settings().pinsIgnoredBy(find.format()).forEach(audit::obstacle);
      Transcript result = audit.conclude(top.location(), find.format(), top.filesRead(), unread);
      if (result.verdict() == Verdict.VALID) {
        audit.votes().ifPresent(request.observer()::votes);
      }
      return result;
    }
  }

  /** Runs the format's checks, and returns the files that it left unread. */
  private static List<String> examine(Candidate candidate, Job job) {
    try {
      candidate.verify(job);
      return job.top().filesUnread(candidate::owns);
    } catch (Unverifiable e) {
      job.audit().obstacle(String.valueOf(e.getMessage()));
      return List.of();
    }
  }

  private static Transcript unverifiable(Path path, Unverifiable cause, Request request) {
    var audit = new Audit(request.observer());
    audit.obstacle(String.valueOf(cause.getMessage()));
    return audit.conclude(path.toString(), Discovery.UNKNOWN, Map.of(), List.of());
  }
}
