package org.scrutineer.internal.format.bayergroth;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** What a file of bayergroth/1 must satisfy beside the equations. */
public final class ShuffleFileCheck {
  public static final Chapter CHAPTER = new Chapter("bayergroth-file.md");

  public static final Check ENCODING =
      CHAPTER.add(
          "BGF.ENCODING",
          "The file has exactly the members of the format, and each number has its one spelling.");
  public static final Check GROUP =
      CHAPTER.add("BGF.GROUP", "p, q and g are a valid modular group.");
  public static final Check SHAPE =
      CHAPTER.add(
          "BGF.SHAPE",
          "The lists form rows of at least 2, each fold divides the rows that are left, and each list has its length.");
  public static final Check MEMBER =
      CHAPTER.add("BGF.MEMBER", "Each element is a member of the group.");
  public static final Check RANGE = CHAPTER.add("BGF.RANGE", "Each scalar is below q.");
  public static final Check KEY =
      CHAPTER.add("BGF.KEY", "No entry of the derived commitment key is neutral.");
  public static final Check CHALLENGE = CHAPTER.add("BGF.CHALLENGE", "No challenge is 0.");

  private ShuffleFileCheck() {}
}
