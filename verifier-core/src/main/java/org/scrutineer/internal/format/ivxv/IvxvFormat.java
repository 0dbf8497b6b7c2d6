package org.scrutineer.internal.format.ivxv;

import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.proof.DecryptionProofCheck;

/** An IVXV election key, and whatever lies with it of the mix, the proofs and the results. */
public final class IvxvFormat implements Format {
  /** The files that make a claim, as opposed to those that a claim is about. */
  private static final List<Role> CLAIMS =
      List.of(Role.PROOFS, Role.INVALID_PROOFS, Role.DECLARED, Role.TALLY, Role.PLAIN_LIST);

  @Override
  public String name() {
    return "ivxv";
  }

  @Override
  public List<Chapter> chapters() {
    return List.of(DecryptionProofCheck.CHAPTER, IvxvCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    return isTop(folder) ? List.of(job -> new Chain(job).verify()) : List.of();
  }

  @Override
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    // A zip that the user names is opened, and stands for itself.
    boolean ours =
        file.equals(Bundle.MIX_INFO) || Role.of(file).filter(role -> role != Role.ZIP).isPresent();
    return ours && hasKey(folder) ? find(folder, settings) : List.of();
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    if (Role.PROOFS.isIn(folder) || Role.TALLY.isIn(folder)) {
      return Optional.of("it has IVXV proofs or results, but no election key ID-pub.pem with them");
    }
    return holdsElectionKey(folder)
        ? Optional.of("it has an IVXV election key, but no proof, mix or result with it")
        : Optional.empty();
  }

  /** The key is in the folder itself, or alone of its kind in a subfolder that has no claim. */
  private static boolean isTop(Folder folder) {
    if (hasKey(folder)) {
      return hasClaim(folder) || (holdsElectionKey(folder) && hasZip(folder));
    }
    List<Folder> keyed = folder.folders().stream().filter(Role.ELECTION_KEY::isIn).toList();
    return keyed.size() == 1
        && holdsElectionKey(keyed.get(0))
        && !isTop(keyed.get(0))
        && (hasClaim(folder) || hasZip(folder))
        && Bundle.below(folder).filter(Role.ELECTION_KEY::isIn).count() == 1;
  }

  private static boolean hasKey(Folder folder) {
    return Role.ELECTION_KEY.isIn(folder) || Role.ARCHIVED_KEY.isIn(folder);
  }

  /** A name is too little to go by where no file with a claim bears it out. */
  private static boolean holdsElectionKey(Folder folder) {
    return folder.files().stream()
        .filter(name -> Role.of(name).equals(Optional.of(Role.ELECTION_KEY)))
        .anyMatch(name -> ElectionKey.seemsToBe(folder.asTop().file(name)));
  }

  private static boolean hasClaim(Folder top) {
    return Bundle.below(top)
        .anyMatch(f -> Bundle.isMixArchive(f) || CLAIMS.stream().anyMatch(role -> role.isIn(f)));
  }

  private static boolean hasZip(Folder top) {
    return Bundle.below(top).anyMatch(Role.ZIP::isIn);
  }
}
