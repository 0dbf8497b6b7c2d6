package org.scrutineer.internal.format.ivxv;

import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.input.Sha256;

/** Says how far a count has been verified, and what has been left out or left in doubt. */
final class Summary {
  /** A ballot hides only among those of its cell, and fewer than these draw a warning. */
  private static final int SMALL_CELL = 5;

  /**
   * What was read of a count.
   *
   * @param first the earliest box
   * @param last the box that was decrypted
   * @param declared the number of ballots declared invalid
   * @param signed whether each tally has a signature
   */
  record Extent(
      Optional<Box> first,
      Optional<Box> last,
      Optional<Decryptions> counted,
      int declared,
      boolean signed) {}

  private final Audit audit;
  private final Bundle files;
  private final Extent extent;
  private final boolean mix;

  Summary(Audit audit, Bundle files, Extent extent) {
    this.audit = audit;
    this.files = files;
    this.extent = extent;
    this.mix = files.mix().isPresent();
  }

  void write() {
    extent.first().ifPresentOrElse(this::describeBox, this::describeProofsAlone);
    noteDoubts();
    noteOmissions();
    if (audit.allPassed()) {
      noteEstablished();
    }
  }

  private void describeBox(Box box) {
    audit.identify(Audit.INPUT_LIST, box.fingerprint());
    audit.identify(Audit.BALLOT_COUNT, box.size());
    audit.reach(reach() + ", " + Count.of(box.size(), "ballot"));
    long repeats = Repeats.among(List.of(box.ballots().u(), box.ballots().v()));
    if (repeats > 0) {
      audit.warn(box.file() + " has " + Count.of(repeats, "repeat") + " of an earlier ciphertext.");
    }
    long small =
        box.cells().stream()
            .map(c -> box.rowsOf(c).size())
            .filter(n -> n > 0 && n < SMALL_CELL)
            .count();
    if (small > 0) {
      audit.warn(
          "A vote hides only among those of its parish and question, and there are fewer than "
              + SMALL_CELL
              + " in "
              + Count.of(small, "case")
              + ".");
    }
  }

  private void describeProofsAlone() {
    if (extent.counted().isPresent()) {
      Digests digests = extent.counted().get().ballots().digests();
      MessageDigest list = Sha256.newDigest();
      IntStream.range(0, digests.size()).forEach(row -> list.update(digests.get(row)));
      audit.identify(Audit.INPUT_LIST, HexFormat.of().formatHex(list.digest()));
      audit.identify(Audit.BALLOT_COUNT, digests.size());
      audit.reach(reach() + ", " + Count.of(digests.size(), "proof"));
    }
  }

  private String reach() {
    if (!files.has(Role.PROOFS)) {
      return mix ? "mix only" : "no decryption";
    } else if (extent.last().isEmpty()) {
      return "decryption proofs only";
    }
    String end = "decrypted votes";
    if (files.has(Role.TALLY) && files.has(Role.CHOICES) && files.has(Role.DISTRICTS)) {
      end = extent.signed() ? "signed tally" : "tally";
    }
    if (mix) {
      return "ballot box through the mix to " + end;
    }
    return files.has(Role.MIXED_BOX)
        ? "mixed box to " + end
        : "ballot box to " + end + " with no mix";
  }

  private void noteDoubts() {
    boolean results = files.has(Role.TALLY) || files.has(Role.PLAIN_LIST);
    boolean decryption = files.has(Role.DECLARED) || files.has(Role.INVALID_PROOFS);
    if (!files.has(Role.PROOFS) && (results || decryption)) {
      audit.doubt("the proofs of decryption, ID-proof, are missing");
    } else if (!files.has(Role.PROOFS) && !mix) {
      audit.obstacle("there is an IVXV election key, but no proof, mix or result with it");
    }
    if (results && !files.has(Role.BOX) && !files.has(Role.MIXED_BOX)) {
      audit.doubt("the result cannot be tied to a ballot box, as there is none");
    }
    if (results && !(files.has(Role.CHOICES) && files.has(Role.DISTRICTS))) {
      audit.doubt("the result cannot be recomputed without the lists of choices and districts");
    }
    if (!mix && files.has(Role.BOX) && files.has(Role.MIXED_BOX)) {
      audit.doubt("the mixed box cannot be tied to the ballot box without the proof of the mix");
    }
    audit.detail("declaredInvalid", extent.declared());
    if (extent.declared() > 0 && !files.has(Role.INVALID_PROOFS)) {
      audit.doubt(
          Count.of(extent.declared(), "ballot is", "ballots are")
              + " declared invalid without proof");
    }
    Optional<Integer> ballots =
        extent.first().map(Box::size).or(() -> extent.counted().map(Decryptions::size));
    if (ballots.equals(Optional.of(0))) {
      audit.doubt("there is no ballot, so nothing is proved");
    }
  }

  private void noteOmissions() {
    if (!mix) {
      audit.notChecked("The mix: its proof is not among the files.");
    }
    if (!files.has(Role.PROOFS)) {
      audit.notChecked("Decryption: its proofs are not among the files.");
    } else if (extent.last().isEmpty()) {
      audit.notChecked("That the decrypted ciphertexts are those of a ballot box, each once.");
    }
    if (files.has(Role.PROOFS) && (extent.last().isEmpty() || !files.has(Role.CHOICES))) {
      audit.notChecked("Which votes are valid choices: that takes a box and the list of choices.");
    }
    if (!files.has(Role.TALLY)) {
      audit.notChecked("The tally: it is not among the files.");
    } else if (!files.has(Role.PLAIN_LIST)) {
      audit.notChecked("The list of decrypted choices: it is not among the files.");
    }
    if (extent.first().isPresent()) {
      audit.unlessPinned(
          Audit.INPUT_LIST,
          "That "
              + extent.first().get().file()
              + " holds the last ballot of each eligible voter and no other. Compare inputList with a published value.");
    }
    if (files.has(Role.CHOICES) || files.has(Role.DISTRICTS)) {
      audit.notChecked("That the lists of choices and districts are the organiser's.");
    }
    audit.unlessPinned(
        Audit.PUBLIC_KEY,
        "That the key is the election's. Compare publicKey with a published value.");
  }

  private void noteEstablished() {
    if (mix) {
      audit.establish(
          "In each parish and question, the mixed box holds the ballot box's votes under the election key.");
    }
    if (extent.counted().isEmpty()) {
      return;
    }
    String ciphertexts = Count.of(extent.counted().get().size(), "ciphertext");
    audit.establish("Each stated plaintext is the true decryption, for " + ciphertexts + ".");
    extent
        .last()
        .ifPresent(
            box ->
                audit.establish(
                    "Each ballot of "
                        + box.file()
                        + " is decrypted or declared invalid, exactly once."));
    // Without a box, a ballot's district is only what the list of invalid ballots says.
    if (extent.last().isPresent()
        && extent.declared() > 0
        && files.has(Role.INVALID_PROOFS)
        && files.has(Role.CHOICES)) {
      audit.establish("No ballot declared invalid holds a valid choice for its district.");
    }
    if (files.has(Role.TALLY)) {
      audit.establish("The tally is the count of the decrypted votes, parish by parish.");
    }
    if (files.has(Role.TALLY) && extent.signed()) {
      audit.establish("The tally is signed with the key of the signing certificate.");
    }
  }
}
