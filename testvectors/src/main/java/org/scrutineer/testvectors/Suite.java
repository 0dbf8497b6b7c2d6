package org.scrutineer.testvectors;

import java.util.ArrayList;
import java.util.List;

/** The cases of every format. */
public final class Suite {
  private Suite() {}

  public static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    return List.copyOf(cases);
  }
}
