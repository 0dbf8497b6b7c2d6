package org.scrutineer.internal.check;

import java.util.ArrayList;
import java.util.List;

/** The checks that one class declares, and the file of {@code spec/} that defines them. */
public final class Chapter {
  private final String file;
  private final List<Check> checks = new ArrayList<>();

  public Chapter(String file) {
    this.file = file;
  }

  /** Declares a check. Only the initialiser of the class that holds this chapter calls it. */
  public Check add(String id, String sentence) {
    var check = new Check(id, sentence);
    checks.add(check);
    return check;
  }

  public String file() {
    return file;
  }

  /** In the order of their declaration. */
  public List<Check> checks() {
    return List.copyOf(checks);
  }
}
