package org.scrutineer.internal.format.polyas;

import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.ShuffleCheck;

/** The bulletin boards of an election of POLYAS CORE 3.0 Verifiable. */
public final class PolyasFormat extends Format {
  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(PolyasFormat.class).say(key, arguments);
  }

  public PolyasFormat() {
    super("polyas", ShuffleCheck.CHAPTER, PolyasCheck.CHAPTER);
  }

  /** Generous, so that an export with a board missing is rejected and not passed over. */
  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    boolean found =
        Stream.of(BulletinBoard.values()).filter(board -> board.isIn(folder)).count() > 1;
    return found ? List.of(job -> new BoardsVerifier(job).verify()) : List.of();
  }

  @Override
  protected boolean standsForFolder(Folder folder, String file) {
    return Stream.of(BulletinBoard.values()).anyMatch(board -> Names.same(file, board.file()));
  }
}
