package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Folder;

/** A tally data set whose context has been read and whose group is sound. */
record DataSet(
    Folder top, Audit audit, ElectionEvent election, ModularGroup group, AuditScope scope) {

  static String controlComponent(int j) {
    return party(j).toString();
  }

  /** The party of step j. */
  static Sentence party(int j) {
    return j == MixStep.LAST ? say("party.tally") : say("party.control", j);
  }
}
