package org.scrutineer.internal.format.belenios;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Copies;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Magic;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.PrivateCopy;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.ShuffleCheck;

/** The public archive of a Belenios election, of crypto version 1. */
public final class BeleniosFormat extends Format {
  private static final byte[] MAGIC = (Archive.FIRST + "\0").getBytes(US_ASCII);

  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(BeleniosFormat.class).say(key, arguments);
  }

  public BeleniosFormat() {
    super("belenios", ShuffleCheck.CHAPTER, BeleniosCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    List<InputFile> archives =
        folder.asTop().files(Names.ANY).stream()
            .filter(file -> isOurs(folder, file.ownName()))
            .toList();
    return (archives.size() > 1 ? Copies.without(archives) : archives)
        .stream().<Candidate>map(file -> new Found(file.ownName(), false)).toList();
  }

  @Override
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    return isOurs(folder, file) ? List.of(new Found(file, true)) : List.of();
  }

  /** The ending counts too, so that a damaged archive is not passed over. */
  private static boolean isOurs(Folder folder, String file) {
    return Names.fold(file).endsWith(".bel") || Magic.begins(folder, file, MAGIC);
  }

  private record Found(String file, boolean isSingleFile) implements Candidate {
    @Override
    public void verify(Job job) {
      var copy = new PrivateCopy(job.top().file(file), job.compute().spool());
      if (!Arrays.equals(copy.read(0, MAGIC.length, InputStream::readAllBytes), MAGIC)) {
        throw new Unverifiable(
            copy.name() + " does not begin as a Belenios archive does. Download it again");
      }
      new ArchiveVerifier(job, job.audit(), copy).verify();
    }
  }
}
