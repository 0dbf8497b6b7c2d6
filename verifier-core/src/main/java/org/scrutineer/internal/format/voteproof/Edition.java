package org.scrutineer.internal.format.voteproof;

import java.util.List;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Ristretto255;

/** The two profiles whose challenges cover the whole statement. */
public enum Edition {
  ONE("voteproof/1", 1, "lower", "upper"),
  TWO("voteproof/2", 2, "range");

  public static final String RISTRETTO = "ristretto255";

  /** As `format` has it. */
  public final String text;

  /** How many numbers one range proof covers. */
  public final int numbers;

  @SuppressWarnings("ImmutableEnumChecker") // From List.of.
  public final List<String> ranges;

  Edition(String text, int numbers, String... ranges) {
    this.text = text;
    this.numbers = numbers;
    this.ranges = List.of(ranges);
  }

  public List<String> curves() {
    return this == ONE ? List.of("P-256", "P-384") : List.of("P-256", "P-384", RISTRETTO);
  }

  /**
   * Adds the parameters that follow from the curve. The challenge is as long as leaves the reply a
   * margin, up to 256 bits.
   */
  public Setting setting(String curve, Element pk, int lowest, int highest) {
    Function<Compute, Encoding> encoding =
        compute ->
            curve.equals(RISTRETTO)
                ? Ristretto255.on(compute).encodingWithoutIdentity()
                : Encoding.compressed(CurveGroup.named(curve, compute).orElseThrow());
    Compute compute = pk.group().compute();
    return new Setting(
        encoding,
        GeneratorList.sound(this, curve, compute),
        pk,
        curve.equals("P-384") ? 256 : 224,
        lowest,
        highest);
  }
}
