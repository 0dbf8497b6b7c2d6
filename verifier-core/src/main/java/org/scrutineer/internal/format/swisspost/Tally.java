package org.scrutineer.internal.format.swisspost;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.report.Step;

/** A tally data set whose context has been read and whose group is sound. */
record Tally(Folder top, Audit audit, Election election, ModularGroup group) {
  /** Adds a stage that has the checks of all these lists. */
  @SafeVarargs
  final Stage plan(Step step, String name, List<Check>... lists) {
    List<Check> checks = new ArrayList<>();
    for (List<Check> list : lists) {
      checks.addAll(list);
    }
    return audit.plan(step, name, checks);
  }

  static String controlComponent(int j) {
    return "control component " + j;
  }
}
