package org.scrutineer.internal.format.verificatum;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Unverifiable;

/** All that lies under one protocol info: its proof directories, and the files around them. */
final class Board {

  private final List<InputFile> infos;
  private final boolean infoIsGiven;
  private final boolean ambiguous;
  private final List<Folder> directories = new ArrayList<>();
  private final Map<String, List<InputFile>> filesByDirectory = new HashMap<>();
  private final List<InputFile> loose = new ArrayList<>();

  private final Folder top;
  private final List<String> postings = new ArrayList<>();

  /** Looks the top over, which does not count as reading it. */
  Board(Folder folder, boolean infoIsGiven) {
    this.top = folder.asTop();
    this.infoIsGiven = infoIsGiven;
    infos = infoIsGiven ? List.of() : InfoFile.in(top);
    ambiguous = !infos.stream().skip(1).allMatch(file -> InfoFile.isCopyOf(top, file));
    if (infoIsGiven || !infos.isEmpty()) {
      survey(top, loose);
    }
    // A desktop gives the copy of a folder a name that can be no auxsid.
    List<Folder> nameless = directories.stream().filter(Board::lacksAuxsid).toList();
    if (nameless.size() < directories.size()) {
      nameless.forEach(copy -> loose.addAll(filesOf(copy.name())));
      directories.removeIf(Board::lacksAuxsid);
    }
  }

  private void survey(Folder folder, List<InputFile> outer) {
    List<InputFile> own = outer;
    if (Arrangement.of(folder).isPresent()) {
      own = new ArrayList<>();
      directories.add(folder);
      filesByDirectory.put(folder.name(), own);
    }
    if (Postings.isRoot(folder)) {
      postings.add(folder.name());
    }
    own.addAll(folder.files(Names.ANY));
    for (Folder inner : folder.folders()) {
      if (reaches(top, inner, infoIsGiven)) {
        survey(inner, own);
      }
    }
  }

  private static boolean lacksAuxsid(Folder directory) {
    return Arrangement.of(directory).orElseThrow() == Arrangement.BARE
        && !Session.nameOf(directory).matches(Session.AUXSID);
  }

  /** A transcript for each proof directory, in the order in which to verify them. */
  List<Candidate> sessions() {
    List<Folder> order = Chains.inOrder(directories);
    var chains = new Chains();
    var strays = new Strays(loose);
    return order.stream()
        .<Candidate>map(
            folder ->
                new Found(
                    this,
                    folder.name(),
                    chains,
                    strays,
                    folder.equals(order.get(order.size() - 1))))
        .toList();
  }

  /** The folders in which servers keep the messages of their bulletin board. */
  List<String> postings() {
    return postings;
  }

  List<InputFile> filesOf(String directory) {
    return filesByDirectory.getOrDefault(directory, List.of());
  }

  /** Those, and the ones outside every directory. */
  List<InputFile> filesAround(String directory) {
    return Lists.join(filesOf(directory), loose);
  }

  /** The wrong one of two files would accuse an honest party. */
  String infoName() {
    if (ambiguous) {
      throw new Unverifiable(
          infos.stream().limit(2).map(InputFile::ownName).collect(Collectors.joining(" or "))
              + " could be the protocol info: name the one that belongs with --protinfo");
    }
    return infos.get(0).ownName();
  }

  /** Whether a folder below a board's top is surveyed with it. */
  static boolean reaches(Folder top, Folder inner, boolean infoIsGiven) {
    return !inner.name().isEmpty()
        && !InfoFile.isIvxvMix(inner)
        && (infoIsGiven
            || InfoFile.in(inner).stream().allMatch(file -> InfoFile.isCopyOf(top, file)));
  }
}
