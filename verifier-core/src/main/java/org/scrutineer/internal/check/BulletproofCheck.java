package org.scrutineer.internal.check;

/** The equations of the Bulletproof range proof. */
public enum BulletproofCheck implements Check {
  BP_POLYNOMIAL("BP.POLYNOMIAL", "The claimed inner product belongs to the committed number."),
  BP_INNER("BP.INNER", "The committed vectors have the claimed inner product.");

  private final String id;
  private final String sentence;

  BulletproofCheck(String id, String sentence) {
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
