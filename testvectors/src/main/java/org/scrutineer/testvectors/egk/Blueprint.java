package org.scrutineer.testvectors.egk;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.format.egk.DigestRule;
import org.scrutineer.testvectors.Workbench;

/** The election that a prover is to write: by default three ballots and one honest mix. */
public final class Blueprint {
  /** How a mix publishes its rows. */
  public enum Form {
    JSON,
    BINARY,
    BOTH
  }

  boolean integerGroup;
  DigestRule dialect = DigestRule.CURRENT;
  int ballots = 3;
  int width = 5;
  boolean twoStyles;
  boolean devices;
  List<String> mixes = List.of("mix1");
  Form form = Form.JSON;
  boolean serials;
  int decryptedBallots;
  boolean tally;
  boolean mixTally;
  boolean challenged;
  Cheat cheat = Cheat.NONE;

  public Blueprint integerGroup() {
    integerGroup = true;
    return this;
  }

  public Blueprint dialect(DigestRule chosen) {
    dialect = chosen;
    return this;
  }

  public Blueprint ballots(int count) {
    ballots = count;
    return this;
  }

  /** The width of a row, which is 2 more than the selections on a full ballot. */
  public Blueprint width(int columns) {
    width = columns;
    return this;
  }

  /** Every other ballot has only the first contest, and one contest is on no ballot. */
  public Blueprint twoStyles() {
    twoStyles = true;
    return this;
  }

  /** Puts the ballots in two device folders, each with a chain file. */
  public Blueprint devices() {
    devices = true;
    return this;
  }

  /** The names of the mixes and of their folders, from first to last. */
  public Blueprint mixes(String... names) {
    mixes = List.of(names);
    return this;
  }

  public Blueprint form(Form chosen) {
    form = chosen;
    return this;
  }

  /** Decrypts every serial number, and the votes in so many rows. */
  public Blueprint decrypted(int rows) {
    serials = true;
    decryptedBallots = rows;
    return this;
  }

  /** Adds a challenged ballot with its opening. */
  public Blueprint challenged() {
    challenged = true;
    return this;
  }

  public Blueprint tally() {
    tally = true;
    return this;
  }

  /** Tallies the output of the last mix. */
  public Blueprint mixTally() {
    mixTally = true;
    return this;
  }

  public Blueprint cheat(Cheat chosen) {
    cheat = chosen;
    return this;
  }

  public void write(Path folder, Workbench bench) throws IOException {
    var slate = new Slate(this);
    var guardians = new Guardians(this, slate, folder, bench);
    var voters = new Voters(this, slate, guardians, bench);
    Scalar seed = bench.scalar(guardians.group);
    Ciphertexts cast = voters.write(folder.resolve("encrypted_ballots"), seed);

    var mixers = new Mixers(this, guardians, bench);
    Mixers.Output last = mixers.write(folder, cast, seed);
    var results = new Results(this, slate, guardians);
    if (serials) {
      results.writeSerials(folder, last);
      results.writeBallots(folder.resolve("decrypted_ballots"), last);
    }
    if (tally) {
      results.writeTally(folder, cast, row -> row, slate::layoutLength);
    }
    if (mixTally) {
      Path lastMix = folder.resolve(mixes.get(mixes.size() - 1));
      results.writeTally(lastMix, last.rows(), last::ballotIn, row -> width - 2);
    }
    if (challenged) {
      voters.writeChallenged(folder);
    }
  }
}
