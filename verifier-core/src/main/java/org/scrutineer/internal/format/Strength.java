package org.scrutineer.internal.format;

import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Audit;

/** The floors under which a proof can be forged, and the level under which it draws a warning. */
public final class Strength {
  private static final int LEAST_MODULUS_BITS = 1024;
  private static final int LEAST_ORDER_BITS = 160;
  private static final int LEAST_CHALLENGE_BITS = 80;
  private static final int ADVISED_STRENGTH = 112;

  private Strength() {}

  /** Reports the group and its strength, given the length of the shortest challenge. */
  public static void assess(Audit audit, Group group, int challengeBits) {
    int strength = Math.min(group.strength(), challengeBits);
    audit.identify("group", group.name());
    audit.detail("strengthBits", strength);
    group.modulusBits().ifPresent(bits -> assessModulus(audit, "the modulus", bits));
    requireAtLeast(audit, "the group's order", group.q().bitLength(), LEAST_ORDER_BITS);
    requireAtLeast(audit, "a challenge or batching value", challengeBits, LEAST_CHALLENGE_BITS);
    if (strength < ADVISED_STRENGTH) {
      audit.warn(
          "The parameters give about "
              + strength
              + "-bit strength, under the advised "
              + ADVISED_STRENGTH
              + ".");
    }
  }

  /** The floor for a modulus whose factors or logarithms must be hard to find. */
  public static void assessModulus(Audit audit, String what, int bits) {
    requireAtLeast(audit, what, bits, LEAST_MODULUS_BITS);
  }

  private static void requireAtLeast(Audit audit, String what, int bits, int least) {
    if (bits < least) {
      audit.forgeable(
          what + " has " + bits + " bits, and under " + least + " a proof can be forged");
    }
  }
}
