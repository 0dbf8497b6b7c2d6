package org.scrutineer.internal.run;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.TestedGroups;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Results;
import org.scrutineer.internal.check.RunPins;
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
  private final RunPins pins;
  private final TestedGroups testedGroups = new TestedGroups();

  private Run(Request request, Engine engine, Workers workers, boolean inspecting) {
    this.request = request;
    this.engine = engine;
    this.workers = workers;
    this.inspecting = inspecting;
    this.pins = new RunPins(request.expectations());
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
    try (var workers = new Workers(request.threads(), request.observer()::isCancelled);
        var archives = new Spool()) {
      var run = new Run(request, Engines.named(request.engine()), workers, inspecting);
      return run.verifyAll(
          paths, new Discovery(paths, request.format(), request.settings(), archives));
    } catch (Unverifiable e) {
      return Results.report(
          paths,
          request.engine(),
          paths.stream().map(path -> unverifiable(path, e, request)).toList(),
          List.of());
    }
  }

  /** A transcript whose own checks have run, and the digests of the files that they read. */
  private record Examined(Find find, Audit audit, Map<String, String> files) {
    Transcript conclude() {
      return audit.conclude(asTheSystemWrites(find.top().location()), find.formatName(), files);
    }
  }

  private Report verifyAll(List<Path> paths, Discovery discovery) {
    List<Find> finds = discovery.finds();
    List<Examined> all =
        IntStream.range(0, finds.size()).mapToObj(i -> verifyOne(i, finds.get(i))).toList();
    var leftovers = new Leftovers(finds);
    List<List<String>> unread = finds.stream().map(leftovers::of).toList();
    List<String> apart = leftovers.in(discovery.searched());
    pins.conclude(
        all.stream().map(Examined::audit).toList(),
        Stream.concat(unread.stream().flatMap(List::stream), apart.stream()).toList());
    List<Transcript> transcripts =
        IntStream.range(0, all.size())
            .mapToObj(i -> Results.withUnread(all.get(i).conclude(), unread.get(i)))
            .toList();
    return Results.report(
        paths, engine.name(), transcripts, apart.stream().map(Run::asTheSystemWrites).toList());
  }

  /** What lies below the user's path is joined to it with slashes, also on Windows. */
  private static String asTheSystemWrites(String location) {
    return location.replace('/', File.separatorChar);
  }

  private Examined verifyOne(int index, Find find) {
    var audit = new Audit(request.observer());
    if (inspecting) {
      audit.skipProofs();
    }
    Folder top = find.top().forTranscript();
    try (var spool = new Spool()) {
      var compute = new Compute(engine, workers, spool, request.exact(), testedGroups);
      examine(find.candidate(), new Job(top, audit, compute, request.settings()));
      identifyArchives(find, audit);
      workers.stopIfCancelled();
      audit.count();
      pins.compare(audit, top.filesRead(), find.archives(), !find.parts().isEmpty());
      // What was read before an obstacle is only a part, and must not be held against the pins.
      if (!audit.hasObstacle()) {
        request.expectations().check(audit, Fingerprint.of(top.filesRead()));
      }
      request.expectations().weighBlame(audit);
      request.settings().pinsIgnoredBy(find.formatName()).forEach(audit::obstacle);
      var examined = new Examined(find, audit, top.filesRead());
      audit
          .account()
          .takeVotes()
          .filter(any -> examined.conclude().verdict() == Verdict.VALID)
          .ifPresent(votes -> request.observer().votes(index, votes));
      audit.ties().close();
      return examined;
    }
  }

  private static void identifyArchives(Find find, Audit audit) {
    try {
      find.archiveOfHalf()
          .forEach((half, file) -> audit.identifyApart(half + "Archive", file.digestUnread()));
    } catch (Unverifiable e) {
      audit.obstacle(String.valueOf(e.getMessage()));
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
