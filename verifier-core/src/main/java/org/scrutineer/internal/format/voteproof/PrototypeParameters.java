package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.Bulletproof;

/**
 * The prototype's {@code params.json}, and the copies of parameters that its ballots carry. Each is
 * held as a tree of maps, lists, strings and integers.
 */
public final class PrototypeParameters {
  static final String SECP256K1 = "secp256k1";

  private static final List<String> CURVES = List.of("P-256", "P-384", SECP256K1);
  private static final int LEAST_CHALLENGE_BITS = 128;
  private static final int MOST_CHALLENGE_BITS = 256;

  private final Setting setting;
  private final Map<String, Object> ofLink;
  private final Map<String, Object> ofRange;
  private final Map<String, Object> ofInnerProduct;

  /** {@code unused} is the value of GEC.F, which nothing reads but copies must repeat. */
  private PrototypeParameters(Setting setting, BigInteger unused) {
    this.setting = setting;
    Bulletproof.Generators generators = setting.generators();
    Group group = setting.group();
    Object G = point(generators.G().record());
    Object H = point(generators.H().record());
    Object g = generators.g().stream().map(Element::record).map(this::point).toList();
    Object h = generators.h().stream().map(Element::record).map(this::point).toList();
    Object name = Named.of("group", setting.curve().name());
    ofLink =
        Named.of(
            "Bx",
            Setting.BITS,
            "Bc",
            setting.challengeBits(),
            "Bg",
            setting.curve().q().bitLength(),
            "Bb",
            setting.link().b_b(),
            "RangeLo",
            setting.lowest(),
            "RangeHi",
            setting.highest(),
            "GFF",
            Named.of(
                "G",
                group.generator().x(),
                "H",
                setting.pk().x(),
                "N",
                group.q(),
                "F",
                group.p(),
                "I",
                Named.of("group", "RFC3526ModPGroup3072")),
            "GEC",
            Named.of("G", G, "H", H, "N", setting.curve().q(), "F", unused, "I", name));
    ofRange = Named.of("N", Setting.BITS, "G", G, "H", H, "Gg", g, "Hh", h, "GP", name);
    ofInnerProduct = Named.of("Gg", g, "Uu", point(generators.U().record()), "GP", name);
  }

  /** For a prover. */
  public static PrototypeParameters of(
      CurveGroup curve, Element pk, int challengeBits, int lowest, int highest) {
    var setting = setting(curve, pk, challengeBits, lowest, highest);
    return new PrototypeParameters(setting, pk.group().p());
  }

  private static Setting setting(
      CurveGroup curve, Element pk, int challengeBits, int lowest, int highest) {
    return new Setting(
        compute -> Encoding.plain(CurveGroup.named(curve.name(), compute).orElseThrow()),
        GeneratorList.prototype(curve),
        pk,
        challengeBits,
        lowest,
        highest);
  }

  static PrototypeParameters read(Json file, Compute compute) {
    String name = file.get("GEC").get("I").get("group").string();
    if (!CURVES.contains(name)) {
      throw new Unverifiable(
          file.file()
              + ": the curve "
              + Quote.of(name)
              + " is none of "
              + String.join(", ", CURVES));
    }
    CurveGroup curve = CurveGroup.named(name, compute).orElseThrow();
    int mostBits = Math.min(MOST_CHALLENGE_BITS, curve.q().bitLength() - 2 - Setting.BITS);
    int challengeBits = file.get("Bc").integer(LEAST_CHALLENGE_BITS, mostBits);
    if (challengeBits % Byte.SIZE != 0) {
      throw file.get("Bc").malformed("expected a multiple of 8");
    }
    int lowest = file.get("RangeLo").integer(0, Setting.LARGEST_VOTE);
    int highest = file.get("RangeHi").integer(lowest, Setting.LARGEST_VOTE);
    Json key = file.get("GFF").get("H");
    Element pk = Setting.key(key.integer(), key, compute);
    var setting = setting(curve, pk, challengeBits, lowest, highest);
    var parameters = new PrototypeParameters(setting, file.get("GEC").get("F").integer());
    Optional<Json> wrong = Template.of(parameters.ofLink).firstDifference(file);
    if (wrong.isPresent()) {
      throw wrong.get().malformed("this is not the standard or derived value");
    }
    return parameters;
  }

  public Setting setting() {
    return setting;
  }

  /** The whole of {@code params.json}, which is also {@code voteProof.Params}. */
  public Map<String, Object> ofLink() {
    return ofLink;
  }

  public Map<String, Object> ofRange() {
    return ofRange;
  }

  /** All but Hh, which differs from proof to proof. */
  public Map<String, Object> ofInnerProduct() {
    return ofInnerProduct;
  }

  /** The names of a point's two members. */
  List<String> coordinates() {
    return setting.curve().name().equals(SECP256K1) ? List.of("X", "Y") : List.of("x", "y");
  }

  public Map<String, Object> point(byte[] record) {
    int width = record.length / 2;
    return Named.of(
        coordinates().get(0),
        FixedWidth.get(record, 0, width),
        coordinates().get(1),
        FixedWidth.get(record, 1, width));
  }
}
