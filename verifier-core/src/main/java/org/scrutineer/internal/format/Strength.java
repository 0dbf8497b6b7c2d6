package org.scrutineer.internal.format;

import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;

/** The floors under which a proof can be forged, and the level under which it draws a warning. */
public final class Strength {
  private static final int LEAST_MODULUS_BITS = 1024;
  private static final int LEAST_ORDER_BITS = 160;
  private static final int LEAST_CHALLENGE_BITS = 80;
  private static final int ADVISED_STRENGTH = 112;

  private static final Sentence.Book BOOK = Sentence.Book.beside(Strength.class);

  private Strength() {}

  /** Reports the group and its strength, given the length of the shortest challenge. */
  public static void assess(Audit audit, Group group, int challengeBits) {
    int strength = Math.min(group.strength(), challengeBits);
    audit.identify(Audit.GROUP, group.name());
    audit.account().detail("strengthBits", strength);
    group.modulusBits().ifPresent(bits -> assessModulus(audit, BOOK.say("strength.modulus"), bits));
    requireAtLeast(audit, BOOK.say("strength.order"), group.q().bitLength(), LEAST_ORDER_BITS);
    requireAtLeast(audit, BOOK.say("strength.challenge"), challengeBits, LEAST_CHALLENGE_BITS);
    if (strength < ADVISED_STRENGTH) {
      audit.account().warn(BOOK.say("strength.low", strength, ADVISED_STRENGTH));
    }
  }

  /** The floor for a modulus whose factors or logarithms must be hard to find. */
  public static void assessModulus(Audit audit, Sentence what, int bits) {
    requireAtLeast(audit, what, bits, LEAST_MODULUS_BITS);
  }

  private static void requireAtLeast(Audit audit, Sentence what, int bits, int least) {
    if (bits < least) {
      audit.forgeable(BOOK.say("strength.forgeable", what, bits, least));
    }
  }
}
