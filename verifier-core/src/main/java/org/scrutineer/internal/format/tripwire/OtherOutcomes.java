package org.scrutineer.internal.format.tripwire;

import java.nio.ByteBuffer;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.input.Base64List;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Look;
import org.scrutineer.internal.input.Names;

/** Finds the files that look like an outcome and are not the one that the board signs. */
final class OtherOutcomes {
  private OtherOutcomes() {}

  /** Call it when the board has been read. A subfolder with a board is a transcript of its own. */
  static void search(Job job, Setup setup) {
    Unproved.search(job, inner -> inner.has(BoardFile.NAME), file -> isOutcome(file, setup));
  }

  private static boolean isOutcome(InputFile file, Setup setup) {
    return listsMessages(file, setup.messageBytes())
        || Names.fold(file.ownName()).startsWith(Names.fold("outcome"));
  }

  private static boolean listsMessages(InputFile file, int messageBytes) {
    var entries =
        new Base64List.Sink() {
          private long length;
          boolean allFit = true;

          @Override
          public void accept(ByteBuffer bytes) {
            length += bytes.remaining();
          }

          @Override
          public void endEntry() {
            allFit &= length == messageBytes;
            length = 0;
          }
        };
    return Look.at(() -> Base64List.read(file, entries) > 0 && entries.allFit).orElse(false);
  }
}
