package org.scrutineer.internal.format.voteproof;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The checks on a box of ballots with proofs of vote correctness. */
public final class VoteproofCheck {
  public static final Chapter CHAPTER = new Chapter("voteproof.md");

  public static final Check VP_PARAMETERS =
      CHAPTER.add("VP.PARAMETERS", "The trusted parameters are well formed and admissible.");
  public static final Check VP_BALLOT = CHAPTER.add("VP.BALLOT", "Each ballot is well formed.");
  public static final Check VP_SCALARS =
      CHAPTER.add(
          "VP.SCALARS", "Each reply is below the order of its group, and no challenge is 0.");
  public static final Check VP_MEMBERS =
      CHAPTER.add("VP.MEMBERS", "Each residue and each point is a member of its group.");
  public static final Check VP_DISTINCT =
      CHAPTER.add("VP.DISTINCT", "No two ballots share the first half of their ciphertext.");
  public static final Check VP_COPY_PARAMETERS =
      CHAPTER.add("VP.COPY.PARAMETERS", "The parameters in each ballot are the trusted ones.");
  public static final Check VP_COPY_CHALLENGE =
      CHAPTER.add("VP.COPY.CHALLENGE", "The challenge in each ballot is the derived one.");
  public static final Check VP_COPY_GENERATORS =
      CHAPTER.add(
          "VP.COPY.GENERATORS",
          "The rescaled generators in each range proof are the derived ones.");
  public static final Check VP_COPY_VECTORS =
      CHAPTER.add(
          "VP.COPY.VECTORS", "Each inner-product proof is about the vectors of its range proof.");
  public static final Check VP_COPY_PRODUCT =
      CHAPTER.add(
          "VP.COPY.PRODUCT",
          "Each inner-product proof is about the product that its range proof claims.");

  private VoteproofCheck() {}
}
