package org.scrutineer.internal.format.voteproof;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.report.Transcript;
import org.scrutineer.testvectors.Workbench;

/** Verifies the ballots of a box in batches so small that a test can have several. */
public final class SmallBatches {
  private SmallBatches() {}

  public static Transcript verify(Path box, int ballots) {
    try (var bench = new Workbench("")) {
      var job =
          new Job(Folder.onDisk(box), new Audit(Observer.NONE), bench.compute(), Settings.NONE);
      new BallotsVerifier(job, VoteproofFormat.readProfile(job), ballots)
          .verify(job.top(), Optional.empty());
      return job.audit().conclude("", "", Map.of());
    }
  }
}
