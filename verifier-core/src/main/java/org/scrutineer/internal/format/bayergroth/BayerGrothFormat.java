package org.scrutineer.internal.format.bayergroth;

import java.util.List;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;
import org.scrutineer.internal.proof.bayergroth.FoldCheck;

/** One Bayer-Groth shuffle in a file of its own, in any modular group and with any folds. */
public final class BayerGrothFormat extends Format {
  public static final String NAME = "bayergroth/1";
  public static final String FILE = "bayergroth.json";

  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(BayerGrothFormat.class).say(key, arguments);
  }

  public BayerGrothFormat() {
    super("bayergroth", BayerGrothCheck.CHAPTER, FoldCheck.CHAPTER, ShuffleFileCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    return folder.has(FILE) ? List.of(new FoldedShuffle(FILE, false)) : List.of();
  }

  @Override
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    return Names.same(file, FILE) || isOurs(folder.file(file))
        ? List.of(new FoldedShuffle(file, true))
        : List.of();
  }

  static boolean isOurs(InputFile file) {
    return Names.fold(file.ownName()).endsWith(".json")
        && JsonReader.topMembers(file).containsAll(List.of("format", "Cp", "argument"));
  }
}
