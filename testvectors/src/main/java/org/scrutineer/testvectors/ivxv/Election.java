package org.scrutineer.testvectors.ivxv;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.scrutineer.testvectors.Workbench;

/**
 * An election to be written. Each setter changes this object and returns it. By default ten ballots
 * on P-384, two of them invalid, go from the box through the mix to a signed tally.
 */
public final class Election {
  /** Which files are written. */
  public enum Extent {
    /** The key and the proofs of the valid votes. */
    PROOFS,
    /** The key and the archive of the mix. */
    MIX,
    /** Everything, for a box that is decrypted as it is. */
    UNMIXED,
    WHOLE
  }

  Variant variant = Variant.Y2025;
  int modulusBits = 3072;
  Extent extent = Extent.WHOLE;
  int ballots = 10;
  int invalid = 2;
  int districts = 2;
  int parishes = 2;
  int candidates = 3;
  int questions = 1;
  boolean twins;
  Cheat cheat = Cheat.NONE;
  int row;

  public Election variant(Variant value) {
    variant = value;
    return this;
  }

  /** 1024, 2048 or 3072, for the variants with a modular group. */
  public Election modulusBits(int bits) {
    modulusBits = bits;
    return this;
  }

  public Election extent(Extent value) {
    extent = value;
    return this;
  }

  /** The last ballots of the box are the invalid ones. */
  public Election ballots(int all, int spoiled) {
    ballots = all;
    invalid = spoiled;
    return this;
  }

  /** The parishes and the candidates, at least two, are those of each district. */
  public Election places(int districtCount, int parishCount, int candidateCount) {
    districts = districtCount;
    parishes = parishCount;
    candidates = candidateCount;
    return this;
  }

  public Election questions(int count) {
    questions = count;
    return this;
  }

  /** Makes the second ballot and the last one copies of the first, each in its own cell. */
  public Election withTwins() {
    twins = true;
    return this;
  }

  public Election cheat(Cheat how) {
    return cheat(how, 0);
  }

  /** The row is that of the proof, for the cheats that are in one proof. */
  public Election cheat(Cheat how, int inRow) {
    cheat = how;
    row = inRow;
    return this;
  }

  public void write(Path folder, Workbench bench) throws IOException {
    Files.createDirectories(folder);
    new ElectionProver(this, folder, bench).write();
  }
}
