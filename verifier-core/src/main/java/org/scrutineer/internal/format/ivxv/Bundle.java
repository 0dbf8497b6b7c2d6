package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;

/**
 * The files that an auditor was handed, by role, in whatever folder, archive or container they lie.
 */
final class Bundle {
  static final String MIX_INFO = "prot.xml";
  static final String MIX_PROOFS = "mixnet";

  private static final Pattern TREES = Names.pattern(".*\\.bt");

  private final Folder top;
  private final Map<Role, List<InputFile>> files = new EnumMap<>(Role.class);
  private final List<Folder> mixes = new ArrayList<>();

  Bundle(Folder top, Spool spool, Account account) {
    this.top = top;
    collect(top, spool, 0);
    for (InputFile container : all(Role.CONTAINER)) {
      container
          .unpackIf(spool, contents -> !listsIn(contents).isEmpty())
          .ifPresent(
              contents -> {
                listsIn(contents).forEach((file, role) -> add(role, file));
                account.notChecked(say("unchecked.container", container.name()));
              });
    }
  }

  /** Generous, so that a mix with files missing is rejected and not passed over. */
  static boolean isMixArchive(Folder folder) {
    Folder proofs = folder.folder(MIX_PROOFS);
    return folder.has(MIX_INFO) || proofs.hasFolder("proofs") || !proofs.files(TREES).isEmpty();
  }

  private void collect(Folder folder, Spool spool, int depth) {
    if (isMixArchive(folder)
        && mixes.stream().noneMatch(earlier -> proofsOf(earlier).equals(proofsOf(folder)))) {
      mixes.add(folder);
    }
    for (InputFile file : folder.files(Names.ANY)) {
      Role.of(file.ownName())
          .filter(role -> !IvxvFormat.namesVoters(file.ownName()))
          .ifPresent(role -> add(role, file));
    }
    folder.folders().stream().filter(this::belongs).forEach(inner -> collect(inner, spool, depth));
    for (InputFile archive :
        Role.ARCHIVE
            .filesIn(folder)
            .filter(file -> !IvxvFormat.namesVoters(file.ownName()))
            .toList()) {
      Limits.require(
          depth + 1L,
          Limits.ARCHIVE_DEPTH,
          archive.name(),
          "the depth of archives within archives");
      archive
          .unpackIf(spool, contents -> belongs(contents) && hasRoles(contents))
          .ifPresent(contents -> collect(contents, spool, depth + 1));
    }
  }

  private boolean belongs(Folder inner) {
    return !IvxvFormat.namesVoters(inner.ownName()) && !IvxvFormat.isOtherCount(top, inner);
  }

  private static boolean hasRoles(Folder contents) {
    return contents
        .withAllBelow()
        .anyMatch(
            folder ->
                isMixArchive(folder)
                    || folder.files().stream()
                        .anyMatch(
                            name ->
                                Role.of(name).filter(role -> role != Role.CONTAINER).isPresent()));
  }

  /** Equal for a mix and its unpacked copy. */
  private static List<String> proofsOf(Folder mix) {
    return mix.folder(MIX_PROOFS).filesBelow(TREES).stream()
        .map(InputFile::digestUnread)
        .sorted()
        .toList();
  }

  private static Map<InputFile, Role> listsIn(Folder container) {
    Map<InputFile, Role> lists = new LinkedHashMap<>();
    for (InputFile file : container.files(Names.ANY)) {
      Role.of(file.ownName())
          .filter(named -> named == Role.CHOICES || named == Role.DISTRICTS)
          .or(() -> listByContent(file))
          .ifPresent(role -> lists.put(file, role));
    }
    return lists;
  }

  /** The organiser names the data file of a container freely. */
  private static Optional<Role> listByContent(InputFile file) {
    Set<String> members = JsonReader.topMembers(file);
    if (members.contains("choices")) {
      return Optional.of(Role.CHOICES);
    }
    return members.containsAll(List.of("districts", "regions"))
        ? Optional.of(Role.DISTRICTS)
        : Optional.empty();
  }

  private void add(Role role, InputFile file) {
    files.computeIfAbsent(role, unused -> new ArrayList<>()).add(file);
  }

  boolean has(Role role) {
    return files.containsKey(role);
  }

  List<InputFile> all(Role role) {
    return List.copyOf(files.getOrDefault(role, List.of()));
  }

  /** The file of a role that only one can have. */
  Optional<InputFile> one(Role role) {
    return all(role).stream().reduce(Bundle::either);
  }

  /** The files of a role by their own names in lower case. */
  Map<String, InputFile> byName(Role role) {
    Map<String, InputFile> named = new TreeMap<>();
    for (InputFile file : all(role)) {
      named.merge(Names.fold(file.ownName()), file, Bundle::either);
    }
    return named;
  }

  /** The folder that holds the protocol info and the proof directory. */
  Optional<Folder> mix() {
    if (mixes.size() > 1) {
      throw new Unverifiable(
          "there are two mixes, in " + mixes.get(0).location() + " and " + mixes.get(1).location());
    }
    return mixes.stream().findFirst();
  }

  private static InputFile either(InputFile one, InputFile other) {
    if (!one.sameBytesAs(other)) {
      throw new Unverifiable(
          one.name()
              + " and "
              + other.name()
              + " differ, and only one can belong: remove the other");
    }
    return one;
  }
}
