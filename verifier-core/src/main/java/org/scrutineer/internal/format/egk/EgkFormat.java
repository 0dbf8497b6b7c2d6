package org.scrutineer.internal.format.egk;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.ShuffleCheck;

/** The public directory of an ElectionGuard election whose ballots went through egk-ec-mixnet. */
public final class EgkFormat extends Format {
  /** The order of the mixes, in place of a search for it. */
  public static final Settings.Key<MixOrder> MIX_ORDER =
      new Settings.Key<>("mix-order", MixOrder.class);

  /** Whether to verify the range proofs of the ballots, as by default. */
  public static final Settings.Key<Boolean> BALLOT_PROOFS =
      new Settings.Key<>("ballot-proofs", Boolean.class);

  private static final List<String> TOP_FILES =
      List.of(Constants.FILE, Manifest.FILE, KeyCeremony.CONFIG_FILE, KeyCeremony.KEY_FILE);

  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(EgkFormat.class).say(key, arguments);
  }

  public EgkFormat() {
    super("egk", ShuffleCheck.CHAPTER, EgkCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    return isRecord(folder) ? List.of(EgkFormat::verify) : List.of();
  }

  @Override
  protected boolean standsForFolder(Folder folder, String file) {
    return TOP_FILES.contains(Names.fold(file));
  }

  @Override
  public Set<String> partsIn(Folder top, Folder inner, Settings settings) {
    boolean isOwnMix =
        inner.location().equals(top.locationOf(inner.ownName()))
            && MixFolder.isIn(inner)
            && !isRecord(inner);
    return isOwnMix ? Set.of(name()) : Set.of();
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    if (MixFolder.isIn(folder)) {
      return Optional.of(
          "it is one mix of an egk election record: give the folder above it, with the ballots and "
              + KeyCeremony.KEY_FILE);
    }
    return Optional.empty();
  }

  /** Generous, so that a record with files missing is rejected and not passed over. */
  private static boolean isRecord(Folder folder) {
    boolean hasBallots = folder.hasFolder(BallotReader.FOLDER);
    long parts = TOP_FILES.stream().filter(folder::has).count() + (hasBallots ? 1 : 0);
    if (parts == 0 || (MixFolder.isIn(folder) && !hasBallots)) {
      return false; // A mix folder may hold copies of the top files.
    }
    boolean hasOwnFile = folder.has(KeyCeremony.CONFIG_FILE) || folder.has(KeyCeremony.KEY_FILE);
    return (hasOwnFile && parts > 1 && (hasBallots || Tally.isIn(folder)))
        || folder.folders().stream().anyMatch(MixFolder::isIn);
  }

  private static void verify(Job job) {
    new KeyCeremony(job)
        .verify()
        .ifPresent(election -> new RecordVerifier(job, job.audit(), election).verify());
    Unproved.search(job, EgkFormat::isRecord, EgkFormat::statesVotes);
  }

  /** A ballot, a decryption, a tally or the rows of a mix, or an archive among the ballots. */
  private static boolean statesVotes(InputFile file) {
    Set<String> members = JsonReader.topMembers(file);
    return members.containsAll(List.of("contests", "election_id"))
        || members.contains("decryptedSnJsons")
        || members.contains("rows")
        || (Names.fold(file.name()).startsWith(BallotReader.FOLDER + "/") && file.isArchive());
  }
}
