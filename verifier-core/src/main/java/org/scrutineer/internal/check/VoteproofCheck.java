package org.scrutineer.internal.check;

/** The checks on a box of ballots with proofs of vote correctness. */
public enum VoteproofCheck implements Check {
  VP_PARAMETERS("VP.PARAMETERS", "The trusted parameters are well formed and admissible."),
  VP_BALLOT("VP.BALLOT", "Each ballot is well formed."),
  VP_SCALARS("VP.SCALARS", "Each reply is below the order of its group, and no challenge is 0."),
  VP_MEMBERS("VP.MEMBERS", "Each residue and each point is a member of its group."),
  VP_DISTINCT("VP.DISTINCT", "No two ballots share the first half of their ciphertext."),
  VP_COPY_PARAMETERS("VP.COPY.PARAMETERS", "The parameters in each ballot are the trusted ones."),
  VP_COPY_CHALLENGE("VP.COPY.CHALLENGE", "The challenge in each ballot is the derived one."),
  VP_COPY_GENERATORS(
      "VP.COPY.GENERATORS", "The rescaled generators in each range proof are the derived ones."),
  VP_COPY_VECTORS(
      "VP.COPY.VECTORS", "Each inner-product proof is about the vectors of its range proof."),
  VP_COPY_PRODUCT(
      "VP.COPY.PRODUCT",
      "Each inner-product proof is about the product that its range proof claims.");

  private final String id;
  private final String sentence;

  VoteproofCheck(String id, String sentence) {
    this.id = id;
    this.sentence = sentence;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String sentence() {
    return sentence;
  }
}
