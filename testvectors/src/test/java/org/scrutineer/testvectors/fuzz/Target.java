package org.scrutineer.testvectors.fuzz;

import java.util.List;
import java.util.function.Predicate;

/** A reader, the cases of the suite that seed it, and which of their slots it reads. */
enum Target {
  BYTETREE(
      slot -> !slot.fileName().endsWith(".xml"),
      "verificatum/one-ballot",
      "verificatum/precomputed-shuffling",
      "verificatum/unused-false-share",
      "verificatum/at-the-floors"),
  PROTINFO(
      slot -> slot.fileName().endsWith(".xml"),
      "verificatum/one-ballot",
      "verificatum/weak-modulus"),
  DER(
      slot -> slot.encoded || slot.fileName().contains("-pub."),
      "ivxv/key-in-der",
      "ivxv/proofs-only",
      "ivxv/small-group"),
  /** Each case is packed into one file. */
  ZIP(slot -> true, "ivxv/key-in-der", "ivxv/no-proofs"),
  /** No transcript is read: see {@link JsonReaders}. */
  JSON(slot -> true, "ivxv/key-in-der"),
  EGK(slot -> true, "egk/every-file", "egk/early-dialect"),
  SWISSPOST(slot -> true, "swisspost/shuffle-one-row", "swisspost/tally"),
  /** The setup, the signatures and the voting client's proofs. */
  AUDIT(slot -> slot.fileName().endsWith(".json"), "swisspost/audit"),
  XML(slot -> slot.fileName().endsWith(".xml"), "swisspost/audit", "swisspost/audit-elections"),
  CERTIFICATES(slot -> slot.fileName().endsWith(".cer"), "swisspost/audit-setup"),
  /** The case is packed and encrypted under a key that costs nothing. */
  ENCRYPTED(slot -> true, "swisspost/audit-setup"),
  IVXV(slot -> !slot.encoded, "ivxv/in-subfolders", "ivxv/2023", "ivxv/one-ballot"),
  VOTEPROOF(
      slot -> true,
      "voteproof/one-choice",
      "voteproof/2-ristretto255",
      "voteproof/prototype-secp256k1"),
  SEQUENT(slot -> true, "sequent/plurality", "sequent/methods"),
  POLYAS(slot -> true, "polyas/left-out", "polyas/enhanced-privacy"),

  BELENIOS(slot -> true, "belenios/plain", "belenios/lists", "belenios/mixed"),
  BAYERGROTH(slot -> true, "bayergroth/two-folds", "bayergroth/one-row"),
  SIGNATURES(slot -> true, "verificatum/signed"),
  TRIPWIRE(slot -> true, "tripwire/mlkem768");

  @SuppressWarnings("ImmutableEnumChecker") // It has no state.
  final Predicate<Slot> reads;

  @SuppressWarnings("ImmutableEnumChecker") // From List.of.
  final List<String> cases;

  Target(Predicate<Slot> reads, String... cases) {
    this.reads = reads;
    this.cases = List.of(cases);
  }
}
