package org.scrutineer.internal.format.sequent;

import java.util.List;
import java.util.Set;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.verificatum.VerificatumCheck;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.DecryptionProofCheck;
import org.scrutineer.internal.proof.ShuffleCheck;

/** The tally of an election of Sequent, once Agora Voting, with or without its announced result. */
public final class SequentFormat extends Format {
  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(SequentFormat.class).say(key, arguments);
  }

  public SequentFormat() {
    super(
        "sequent",
        ShuffleCheck.CHAPTER,
        DecryptionProofCheck.CHAPTER,
        VerificatumCheck.CHAPTER,
        SequentCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    return Parcel.of(folder).tallies() > 0
        ? List.of(job -> new ElectionVerifier(job).verify())
        : List.of();
  }

  @Override
  protected boolean standsForFolder(Folder folder, String file) {
    return Names.same(file, Parcel.RESULTS);
  }

  @Override
  public Set<String> partsIn(Folder top, Folder inner, Settings settings) {
    if (Parcel.isQuestion(inner)) {
      return Set.of(VerificatumFormat.NAME);
    }
    return Parcel.of(top).hasItsTallyIn(inner) ? Set.of(name()) : Set.of();
  }
}
