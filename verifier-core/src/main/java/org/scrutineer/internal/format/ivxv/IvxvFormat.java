package org.scrutineer.internal.format.ivxv;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.DecryptionProofCheck;

/** An IVXV election key, and whatever lies with it of the mix, the proofs and the results. */
public final class IvxvFormat extends Format {
  /** The files that make a claim, as opposed to those that a claim is about. */
  private static final List<Role> CLAIMS =
      List.of(Role.PROOFS, Role.INVALID_PROOFS, Role.DECLARED, Role.TALLY, Role.PLAIN_LIST);

  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(IvxvFormat.class).say(key, arguments);
  }

  public IvxvFormat() {
    super("ivxv", DecryptionProofCheck.CHAPTER, IvxvCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    return isTop(folder) ? List.of(job -> new CountVerifier(job).verify()) : List.of();
  }

  @Override
  protected boolean standsForFolder(Folder folder, String file) {
    // An archive that the user names is opened, and stands for itself.
    boolean ours =
        Names.same(file, Bundle.MIX_INFO)
            || Role.of(file).filter(role -> role != Role.ARCHIVE).isPresent();
    return ours && hasKey(folder);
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

  @Override
  public Set<String> partsIn(Folder top, Folder inner, Settings settings) {
    boolean opened =
        !inner.name().isEmpty() || Role.of(inner.location()).equals(Optional.of(Role.ARCHIVE));
    if (!opened || isOtherCount(top, inner)) {
      return Set.of();
    }
    return Names.same(inner.ownName(), Bundle.MIX_PROOFS) || Bundle.isMixArchive(inner)
        ? Set.of(name(), VerificatumFormat.NAME)
        : Set.of(name());
  }

  @Override
  public boolean isPrivate(String name) {
    return namesVoters(name);
  }

  /** The collector's box, in which a folder bears each voter's personal code. */
  static boolean namesVoters(String name) {
    return Names.same(name, "votes.zip") || Names.same(name, "votes");
  }

  /**
   * Whether a folder below a top has its own key or its own decryption, and so is a transcript by
   * itself.
   */
  static boolean isOtherCount(Folder top, Folder inner) {
    Set<String> keys = isTop(inner) ? keysOf(inner) : Set.of();
    if (keys.isEmpty()) {
      return false;
    }
    Predicate<Folder> outside =
        folder -> !(folder.location() + "/").startsWith(inner.location() + "/");
    return Collections.disjoint(keys, top.once(IvxvFormat.class, IvxvFormat::keysOf))
        || (inner.withAllBelow().anyMatch(Role.PROOFS::isIn)
            && top.withAllBelow().filter(outside).anyMatch(Role.PROOFS::isIn));
  }

  /** The key is in the folder itself, or in the one subfolder that has a key and no claim. */
  private static boolean isTop(Folder folder) {
    if (hasKey(folder)) {
      return hasClaim(folder) || (holdsElectionKey(folder) && hasArchive(folder));
    }
    List<Folder> keyed = keyFolders(folder);
    return keyed.size() == 1
        && holdsElectionKey(keyed.get(0))
        && (claimsItself(folder)
            || Role.ARCHIVE.isIn(folder)
            || folder.folders().stream()
                .anyMatch(inner -> (hasClaim(inner) || hasArchive(inner)) && !isTop(inner)));
  }

  private static List<Folder> keyFolders(Folder folder) {
    return folder.folders().stream()
        .filter(inner -> Role.ELECTION_KEY.isIn(inner) && !isTop(inner))
        .toList();
  }

  private static Set<String> keysOf(Folder top) {
    return (hasKey(top) ? Stream.of(top) : keyFolders(top).stream())
        .flatMap(Role.ELECTION_KEY::filesIn)
        .flatMap(file -> ElectionKey.seenIn(file).stream())
        .collect(Collectors.toSet());
  }

  private static boolean hasKey(Folder folder) {
    return Role.ELECTION_KEY.isIn(folder) || Role.ARCHIVED_KEY.isIn(folder);
  }

  /** A name is too little to go by where no file with a claim bears it out. */
  private static boolean holdsElectionKey(Folder folder) {
    return Role.ELECTION_KEY.filesIn(folder).anyMatch(file -> ElectionKey.seenIn(file).isPresent());
  }

  private static boolean hasClaim(Folder top) {
    return top.withAllBelow().anyMatch(IvxvFormat::claimsItself);
  }

  private static boolean claimsItself(Folder folder) {
    return Bundle.isMixArchive(folder) || CLAIMS.stream().anyMatch(role -> role.isIn(folder));
  }

  private static boolean hasArchive(Folder top) {
    return top.withAllBelow().anyMatch(Role.ARCHIVE::isIn);
  }
}
