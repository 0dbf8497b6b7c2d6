package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.math.BigInteger;
import java.util.Optional;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.input.Json;

/** The numbers that a file gives for its group. */
record GroupParameters(BigInteger p, BigInteger q, BigInteger g) {
  private static final int MODULUS_BITS = 3072;
  private static final int CHALLENGE_BITS = 256;
  private static final int LONGEST_FIXED_GENERATOR_BITS = 8;

  /** From an object with p, q and g, in a tally file. */
  static GroupParameters read(Json group) {
    return read(Spelling.BASE64, group.get("p"), group.get("q"), group.get("g"));
  }

  static GroupParameters read(Spelling spelling, Json p, Json q, Json g) {
    return new GroupParameters(spelling.read(p), spelling.read(q), spelling.read(g));
  }

  /** Settles the check on the group, and reports its strength. */
  Optional<ModularGroup> verify(Job job, Stage stage, String file) {
    if (p.bitLength() != MODULUS_BITS) {
      return refuse(stage, file, "p has " + p.bitLength() + " bits, not " + MODULUS_BITS);
    } else if (!p.equals(q.shiftLeft(1).add(BigInteger.ONE))) {
      return refuse(stage, file, "p is not 2q + 1");
    }
    ModularGroup group;
    try {
      group = ModularGroup.of(p, q, g, job.compute());
    } catch (ModularGroup.InvalidParameters e) {
      return refuse(stage, file, String.valueOf(e.getMessage()));
    }
    stage.finish(GROUP);
    Strength.assess(job.audit(), group, CHALLENGE_BITS);
    if (g.bitLength() > LONGEST_FIXED_GENERATOR_BITS) {
      job.audit().forgeable(say("doubt.generator"));
    }
    return Optional.of(group);
  }

  private static Optional<ModularGroup> refuse(Stage stage, String file, String why) {
    stage.fail(GROUP, file, why);
    return Optional.empty();
  }
}
