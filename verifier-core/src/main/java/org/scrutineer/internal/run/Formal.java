package org.scrutineer.internal.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;

/**
 * What the formal specification has for a check that is tied to it.
 *
 * @param definition its name in {@code spec/formal/}
 * @param theorems those about it, as {@code spec/formal.md} states them
 */
public record Formal(String definition, List<String> theorems) {
  /** The checks of formats whose equations are those of a compact proof. */
  private static final Map<String, Formal> COMPACT =
      Stream.of(
              all(
                  of("schnorr", "schnorr_complete", "schnorr_sound"),
                  "EGK.GUARDIANS.PROOF SWP.KEY.PROOF BEL.POK BEL.CERT BEL.AUTHORITY BEL.SIGNATURE BEL.KNOWLEDGE"),
              all(
                  of("chaum_pedersen", "chaum_pedersen_complete", "chaum_pedersen_sound"),
                  "EGK.DECRYPTION SWP.DECRYPTION.PROOF"),
              // Its challenge does not cover the statement, as the theorem on soundness assumes.
              all(of("chaum_pedersen", "chaum_pedersen_complete"), "BEL.DECRYPTION"),
              all(
                  of("range_branch", "range_sound"),
                  "EGK.BALLOTS.PROOF BEL.BIT BEL.OVERALL BEL.BLANK BEL.LIST"),
              all(
                  of("exponentiation", "exponentiation_complete", "exponentiation_sound"),
                  "SWP.CLIENT.EXPONENTIATION"),
              all(
                  of("equal_plaintexts", "equal_plaintexts_complete", "equal_plaintexts_sound"),
                  "SWP.CLIENT.EQUALITY"),
              all(of("nonzero", "nonzero_complete", "nonzero_sound"), "BEL.NONZERO"))
          .flatMap(some -> some)
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  /** Empty for a check that is untied, such as one on the form of a file. */
  public static Optional<Formal> of(Check check) {
    String id = check.id();
    String name = id.replace('.', '_');
    return switch (id.substring(0, id.indexOf('.'))) {
      case "TW" -> Optional.of(of(name, "TW_complete", "TW_sound"));
      case "CCPOS" -> Optional.of(of(name, "CCPOS_complete", "CCPOS_sound"));
      case "DEC" -> Optional.of(of(name, "DEC_complete", "DEC_sound"));
      case "DP" -> Optional.of(of(name, "DP_complete", "DP_sound"));
      case "BG" ->
          Optional.of(
              id.startsWith("BG.Z")
                  ? of(name, "BG_complete", "zero_sound")
                  : id.startsWith("BG.M")
                      ? of(name, "BG_complete", "multi_sound")
                      : id.startsWith("BG.F") ? of(name) : of(name, "BG_complete"));
      case "CGE" -> Optional.of(id.endsWith("WINDOW") ? of(name, "window") : of(name));
      case "BP" -> Optional.of(of(name));
      default -> Optional.ofNullable(COMPACT.get(id));
    };
  }

  private static Stream<Map.Entry<String, Formal>> all(Formal formal, String ids) {
    return Stream.of(ids.split(" ", -1)).map(id -> Map.entry(id, formal));
  }

  private static Formal of(String definition, String... theorems) {
    return new Formal(definition, List.of(theorems));
  }
}
