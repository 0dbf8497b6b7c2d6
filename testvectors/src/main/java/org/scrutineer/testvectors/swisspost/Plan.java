package org.scrutineer.testvectors.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.SEED;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.crypto.agreement.DHStandardGroups;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.format.swisspost.Dialect;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.SeededGroup;
import org.scrutineer.internal.format.swisspost.Spelling;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;

/**
 * What to prove, in the 3072-bit group of RFC 3526 or, for a whole election, that of a seed. Each
 * method changes one choice.
 */
public final class Plan {
  public static final BigInteger P = DHStandardGroups.rfc3526_3072.getP();
  public static final BigInteger Q = P.shiftRight(1);

  /** Chosen from many, so that its first safe prime comes early. */
  public static final String SEED = "ZZ_20300106_PP31";

  /** The steps from the seed's start to its first safe prime, and to the next. */
  public static final int FIRST_STEP = 83;

  static final int SECOND_STEP = 161_173;

  HashRule rule = HashRule.V1_5;
  Cheat cheat = Cheat.NONE;
  boolean oneRow;
  int width = 1;
  int spareKeys;
  int secretBits = Q.bitLength();
  BigInteger generator = BigInteger.TWO;
  boolean tallied = true;

  /** Alters the election event before the proofs of the keys are bound to it. */
  Case.Writer beforeKeys = (folder, bench) -> {};

  private BigInteger q = Q;
  private int questions;
  private boolean withLists;

  /**
   * A whole election, with so many questions, perhaps an election by lists, and an office for each
   * write-in.
   */
  Plan whole(int count, boolean lists) {
    questions = count;
    withLists = lists;
    return step(FIRST_STEP);
  }

  Plan step(int k) {
    q = SeededGroup.start(SEED).add(BigInteger.valueOf(6L * k));
    generator = BigInteger.valueOf(q.testBit(1) ? 2 : 3);
    return this;
  }

  Plan tallied(boolean value) {
    tallied = value;
    return this;
  }

  Plan beforeKeys(Case.Writer alteration) {
    beforeKeys = alteration;
    return this;
  }

  Optional<Agenda> agenda() {
    return questions == 0
        ? Optional.empty()
        : Optional.of(new Agenda(questions, withLists, width - 1));
  }

  BigInteger p() {
    return q.shiftLeft(1).add(BigInteger.ONE);
  }

  Plan rule(HashRule value) {
    rule = value;
    return this;
  }

  Plan cheat(Cheat value) {
    cheat = value;
    return this;
  }

  Plan oneRow(boolean value) {
    oneRow = value;
    return this;
  }

  Plan width(int value) {
    width = value;
    return this;
  }

  /** Makes the keys longer than the ciphertexts are wide. */
  Plan spareKeys(int value) {
    spareKeys = value;
    return this;
  }

  Plan secretBits(int value) {
    secretBits = value;
    return this;
  }

  Plan generator(BigInteger value) {
    generator = value;
    return this;
  }

  /** The length of a row when N ciphertexts are shuffled. */
  int n(int N) {
    int m = oneRow ? 1 : HashRule.nearSquareRows(N);
    return cheat == Cheat.TRANSPOSE ? m : N / m;
  }

  ModularGroup group(Workbench bench) {
    try {
      return ModularGroup.of(p(), q, generator, bench.compute());
    } catch (ModularGroup.InvalidParameters e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Writes shuffle.json for N ciphertexts. */
  void writeShuffle(int N, Path folder, Workbench bench) throws IOException {
    ModularGroup group = group(bench);
    var coins = new Coins(bench, group, secretBits);
    int n = n(N);
    CommitmentKey ck =
        cheat == Cheat.TRAPDOOR
            ? ProvedShuffle.trapdoorKey(coins, n)
            : rule.commitmentKey(group, n);
    ProvedShuffle shuffle =
        ProvedShuffle.of(coins, rule, ck, N / n, width, width + spareKeys, cheat);
    Output.write(
        folder.resolve("shuffle.json"),
        rule == HashRule.V1_5 ? Spelling.BASE64 : Spelling.HEX,
        out -> {
          out.put("description", N / n + " rows of " + n + ", width " + width);
          out.object("context", () -> writeContext(out, shuffle));
          out.object("input", () -> writeInput(out, shuffle));
        });
  }

  /** Writes a tally data set with so many votes in each of its boxes. */
  void writeTally(List<Integer> votes, Path folder, Workbench bench) throws IOException {
    new TallyProver(this, bench, folder).write(votes);
  }

  private static void writeContext(Output out, ProvedShuffle shuffle) throws IOException {
    ElementVector ck = shuffle.ck().elements();
    out.group(ck.group());
    out.put("pk", shuffle.statement().pk());
    out.object(
        "ck",
        () -> {
          out.put("h", ck.get(0));
          out.put("g", ck.slice(1, ck.size()));
        });
  }

  private static void writeInput(Output out, ProvedShuffle shuffle) throws IOException {
    out.object(
        "statement",
        () -> {
          out.ciphertexts("ciphertexts", shuffle.statement().C());
          out.ciphertexts("shuffled_ciphertexts", shuffle.statement().Cp());
        });
    out.object("argument", () -> new ArgumentWriter(out, Dialect.VECTOR).write(shuffle.argument()));
  }
}
