package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.SHAPE;

import java.math.BigInteger;
import java.util.List;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.HashToGroup;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Rules;

/**
 * What follows from a record's group: the one spelling of its elements, in files and in hashes
 * alike, and the ways to hash into it.
 *
 * @param dialects those that a record in this group may follow, the usual one last
 */
public record Codec(Encoding encoding, HashToGroup hashToGroup, List<DigestRule> dialects) {
  public static final int SCALAR_BYTES = 32;

  static final Rules RULES =
      new Rules(ENCODING, SHAPE, MEMBER, "not in the group", RANGE, "the scalar is not below q");

  public static Codec of(CurveGroup curve) {
    return new Codec(
        Encoding.compressed(curve, (byte) 0xff),
        curve.hashToGroup(CurveGroup.Root.POWER),
        List.of(DigestRule.EARLY, DigestRule.CURRENT));
  }

  public static Codec of(ModularGroup group) {
    return new Codec(Encoding.plain(group), group.hashToGroup(), List.of(DigestRule.INTEGER));
  }

  public Group group() {
    return encoding.group();
  }

  public static byte[] bytes(Scalar scalar) {
    return FixedWidth.of(SCALAR_BYTES, scalar.value());
  }

  /** The columns in the order of a row in a file: each pad, then its data. */
  public static List<ElementVector> interleaved(Ciphertexts rows) {
    return Lists.of(2 * rows.width(), j -> (j % 2 == 0 ? rows.a() : rows.b()).get(j / 2));
  }

  /** The bytes of something that is spelled as an element. It may still be no member. */
  byte[] element(Json json) {
    byte[] bytes = json.base64(encoding.width());
    if (!encoding.isWellFormed(bytes, 0)) {
      throw json.malformed("a point must start with the byte 02 or 03");
    }
    return bytes;
  }

  /** The same for a ciphertext: its pad, then its data. */
  byte[] ciphertext(Json json) {
    return org.bouncycastle.util.Arrays.concatenate(
        element(json.get("pad")), element(json.get("data")));
  }

  Scalar scalar(Json json) {
    return group()
        .scalars()
        .decode(new BigInteger(1, json.base64(SCALAR_BYTES)))
        .orElseThrow(() -> new Rejection(RANGE, json, RULES.outOfRange()));
  }
}
