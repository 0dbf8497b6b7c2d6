package org.scrutineer.internal.format.verificatum;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.DecryptionCheck;
import org.scrutineer.internal.proof.ShuffleCheck;

/** A protocol info file and the proof directories below it. Each directory is one transcript. */
public final class VerificatumFormat extends Format {
  public static final String NAME = "verificatum";

  /** The protocol info file to use, wherever it lies. */
  public static final Settings.Key<Path> PROTINFO = new Settings.Key<>("protinfo", Path.class);

  /** The key as an authority published it. */
  public static final Settings.Key<Path> PUBLIC_KEY =
      Settings.Key.pin("public-key", Path.class, NAME);

  /** The ballot box as an authority published it. */
  public static final Settings.Key<Path> CIPHERTEXTS =
      Settings.Key.pin("ciphertexts", Path.class, NAME);

  /** What to verify of the directory that the user named, if not everything. */
  public static final Settings.Key<Asked> ASKED = new Settings.Key<>("asked", Asked.class);

  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(VerificatumFormat.class).say(key, arguments);
  }

  public VerificatumFormat() {
    super(NAME, ShuffleCheck.CHAPTER, DecryptionCheck.CHAPTER, VerificatumCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    return new Board(folder, settings.get(PROTINFO).isPresent()).sessions();
  }

  @Override
  protected boolean standsForFolder(Folder folder, String file) {
    return InfoFile.in(folder).stream().anyMatch(info -> Names.same(info.ownName(), file));
  }

  @Override
  public Set<String> partsIn(Folder top, Folder inner, Settings settings) {
    return Board.reaches(top, inner, settings.get(PROTINFO).isPresent()) ? Set.of(NAME) : Set.of();
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    if (folder.has(InfoFile.USUAL_NAME)) {
      return Optional.of(
          "it has protInfo.xml but no Verificatum proof directory, such as nizkp/default");
    }
    return Arrangement.of(folder)
        .map(
            layout ->
                "it is a Verificatum proof directory, but protInfo.xml is not above it: name that"
                    + " file with --protinfo");
  }
}
