package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.bouncycastle.crypto.agreement.DHStandardGroups;
import org.bouncycastle.crypto.params.DHParameters;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.proof.Bulletproof;
import org.scrutineer.internal.proof.CrossGroupEquality;

/**
 * The trusted parameters of an election, in either profile.
 *
 * @param pointsOn gives the curve, as the profile writes it
 * @param lowest the least vote that is allowed
 * @param highest the greatest, which is below 2^{@link #BITS}
 */
public record Setting(
    Function<Compute, Encoding> pointsOn,
    Bulletproof.Generators generators,
    Element pk,
    int challengeBits,
    int lowest,
    int highest) {
  /** Of a vote. */
  public static final int BITS = 16;

  public static final int LARGEST_VOTE = (1 << BITS) - 1;

  /** Of a residue in the {@link #ballotGroup}, and of its exponents. */
  public static final int RESIDUE_BYTES = 384;

  /** Group 15 of RFC 3526, in which votes are encrypted. */
  public static ModularGroup ballotGroup(Compute compute) {
    DHParameters standard = DHStandardGroups.rfc3526_3072;
    return ModularGroup.standard(standard.getP(), standard.getQ(), standard.getG(), compute);
  }

  /** The key that a parameter file gives at this place. */
  static Element key(BigInteger value, Json place, Compute compute) {
    ModularGroup group = ballotGroup(compute);
    boolean member =
        value.compareTo(BigInteger.ONE) > 0
            && value.compareTo(group.p()) < 0
            && group.isSquare(value);
    if (!member) {
      throw place.malformed("the public key is 1 or is not a member of the group");
    }
    return members(group, List.of(FixedWidth.of(RESIDUE_BYTES, value))).get(0);
  }

  /** Those of the inner-product argument. */
  public int rounds() {
    return Integer.numberOfTrailingZeros(generators.g().size());
  }

  public Group curve() {
    return generators.G().group();
  }

  public Encoding points() {
    return pointsOn.apply(curve().compute());
  }

  public Group group() {
    return pk.group();
  }

  public CrossGroupEquality.Parameters link() {
    return new CrossGroupEquality.Parameters(
        pk, generators.G(), generators.H(), BITS, challengeBits);
  }

  /** The same parameters, computing into another spool, and with no batches if {@code singly}. */
  public Setting in(Spool spool, boolean singly) {
    Compute compute = curve().compute().into(spool, singly);
    return new Setting(
        pointsOn,
        GeneratorList.on(pointsOn.apply(compute).group(), generators),
        members(ballotGroup(compute), List.of(pk.record())).get(0),
        challengeBits,
        lowest,
        highest);
  }

  /** For records of the verifier's own, which cannot fail the test. */
  static List<Element> members(Group group, List<byte[]> records) {
    return Encoding.plain(group).decodeOwn(records).toList();
  }
}
