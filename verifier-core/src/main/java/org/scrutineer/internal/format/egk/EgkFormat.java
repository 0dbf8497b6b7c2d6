package org.scrutineer.internal.format.egk;

import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.proof.ShuffleCheck;

/** The public directory of an ElectionGuard election whose ballots went through egk-ec-mixnet. */
public final class EgkFormat implements Format {
  /** The order of the mixes, where it is not that of their names. */
  public static final Settings.Key<MixOrder> MIX_ORDER =
      new Settings.Key<>("mix-order", MixOrder.class);

  /** Whether to verify the range proofs of the cast ballots too. */
  public static final Settings.Key<Boolean> BALLOT_PROOFS =
      new Settings.Key<>("ballot-proofs", Boolean.class);

  private static final List<String> TOP_FILES =
      List.of(Constants.FILE, Manifest.FILE, Setup.CONFIG_FILE, Setup.KEY_FILE);

  @Override
  public String name() {
    return "egk";
  }

  @Override
  public List<Chapter> chapters() {
    return List.of(ShuffleCheck.CHAPTER, EgkCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    return isRecord(folder) ? List.of(EgkFormat::verify) : List.of();
  }

  @Override
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    return TOP_FILES.contains(file) ? find(folder, settings) : List.of();
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    if (Mix.isIn(folder)) {
      return Optional.of(
          "it is one mix of an egk election record: give the folder above it, with the ballots and "
              + Setup.KEY_FILE);
    }
    return folder.has(Setup.KEY_FILE)
        ? Optional.of("it has " + Setup.KEY_FILE + " but no other part of an egk election record")
        : Optional.empty();
  }

  /** Generous, so that a record with files missing is rejected and not passed over. */
  private static boolean isRecord(Folder folder) {
    boolean hasBallots = folder.hasFolder(BallotFiles.FOLDER);
    long parts = TOP_FILES.stream().filter(folder::has).count() + (hasBallots ? 1 : 0);
    if (parts == 0 || (Mix.isIn(folder) && !hasBallots)) {
      return false; // A mix folder may hold copies of the top files.
    }
    boolean hasOwnFile = folder.has(Setup.CONFIG_FILE) || folder.has(Setup.KEY_FILE);
    return (hasOwnFile && parts > 1) || folder.folders().stream().anyMatch(Mix::isIn);
  }

  private static void verify(Job job) {
    new Setup(job).verify().ifPresent(election -> new RecordVerifier(job, election).verify());
  }
}
