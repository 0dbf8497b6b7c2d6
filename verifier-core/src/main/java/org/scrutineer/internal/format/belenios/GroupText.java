package org.scrutineer.internal.format.belenios;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.agreement.DHStandardGroups;
import org.bouncycastle.crypto.params.DHParameters;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Ed25519;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.HashToGroup;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/**
 * One of the three groups, and how its elements are written.
 *
 * @param encoding gives an element's number, big-endian
 * @param isHex whether that number is written in 64 hex digits, and not in decimal
 * @param mixing absent where no question can be mixed
 */
public record GroupText(String name, Encoding encoding, boolean isHex, Optional<Mixing> mixing) {
  /**
   * What mixed questions need.
   *
   * @param generators takes a digest that is shifted right by {@code shift} bits
   * @param pad how many bits of an element's number lie below the bytes that it holds
   */
  public record Mixing(HashToGroup generators, int shift, int pad, int mostBytes) {}

  private static final Pattern HEX = Pattern.compile("[0-9a-f]{64}");
  private static final String Q =
      "adb6066a73522565f4daa0f2579db7f2f0fa90c2168bc709e20263387d55c491";
  private static final String P =
      "a3ef2d011fefb1b6e39e568fccdffb0fb7dc7ef3a791b6862791811d21fc35f2"
          + "1e6d36856b428030421f514ed40bfd4c06e092a495af8d79a2f85e0fb11c0ede"
          + "07dd973f9c53e50930c6e82ac36de1ae3fb8c3aabfff12ce27a5022ddd8912d1"
          + "07435012768a2cdd0a4091d8fa447f6c7ebc15a349fa318a6b4fe17d8d47e843"
          + "a3e14dfa9b2162f4d7229abe93a188b46b006517d6f6747ebbb29c9ec3099b60"
          + "7f18fb1a8bc858279aa8599411d998d3e3fada9e010840d082d8c31911acdd4a"
          + "0e7992d0f18cc759cb5de0acf66a3882555bc810941e021b6a4ccfa04ee4008f"
          + "878affa2375e2999b44f6cef17d707301e59e0e6351e051ed9cec4157646e64f";
  private static final String G =
      "1307c1ab5f295885d7caa3a78a42415e31fd1c5807b61fb1e781878a52230a51"
          + "988b98c259597f9c5a9dfd001d26ba31d9d8976f01d95a1c8262ee68a0e92cea"
          + "541e5219e0d0d094301b894236823fe1d4bc04e29f3748aefd4f10d5b1a356a8"
          + "643e673fd9d215fc8fe5fb9cf9fdb8ea88fdb1a3381a697fdf9c2458570b06d2"
          + "6aef1be365fdd90165f397c6b870df8c1b9e519edcee8bb0f74b7a1615a274ba"
          + "60a7ea574a61f552d2dde0ce514e0927c4ff49b1964c4a913731ae4268d60d7f"
          + "22127b6cbba44d453ac8b72fd04e0991b7aeff04867d8724ac638f5f34100d2d"
          + "47aa680d43771902743d663f42d853c041e1c91fe3823f4bcf284308f1d7e653";

  public static GroupText named(String name, Compute compute) {
    return switch (name) {
      case "Ed25519" -> {
        Ed25519 curve = Ed25519.on(compute);
        yield new GroupText(
            name,
            curve.encoding(ByteOrder.BIG_ENDIAN),
            true,
            Optional.of(new Mixing(curve.hashToGroup(), 2, 14, 30)));
      }
      case "RFC-3526-2048" -> {
        DHParameters standard = DHStandardGroups.rfc3526_2048;
        ModularGroup group =
            ModularGroup.standard(standard.getP(), standard.getQ(), standard.getG(), compute);
        yield new GroupText(
            name,
            Encoding.plain(group),
            false,
            Optional.of(new Mixing(group.hashToGroup(), 0, 8, 255)));
      }
      case "BELENIOS-2048" ->
          new GroupText(
              name,
              Encoding.plain(
                  ModularGroup.standard(
                      new BigInteger(P, 16),
                      new BigInteger(Q, 16),
                      new BigInteger(G, 16),
                      compute)),
              false,
              Optional.empty());
      default ->
          throw new Unverifiable(
              "the group "
                  + Quote.of(name)
                  + " is none of Ed25519, RFC-3526-2048 and BELENIOS-2048");
    };
  }

  public Group group() {
    return encoding.group();
  }

  /** The bytes of an element's text. A number that is too long gets some that are no member. */
  byte[] written(String text, Json place) {
    if (!isHex) {
      BigInteger number = Forms.decimal(text, place);
      return number.compareTo(group().p()) < 0
          ? FixedWidth.of(encoding.width(), number)
          : FixedWidth.allOnes(encoding.width());
    } else if (!HEX.matcher(text).matches()) {
      throw place.malformed("expected 64 hex digits in lower case");
    }
    return HexFormat.of().parseHex(text);
  }

  public List<String> texts(ElementVector elements, Range rows) {
    byte[] written = encoding.encode(elements, rows);
    int width = encoding.width();
    return Lists.of(
        rows.size(),
        i ->
            isHex
                ? HexFormat.of().formatHex(written, i * width, (i + 1) * width)
                : FixedWidth.get(written, i, width).toString());
  }

  public List<String> texts(ElementVector elements) {
    return texts(elements, new Range(0, elements.size()));
  }

  public String text(Element element) {
    return texts(element.asVector()).get(0);
  }
}
