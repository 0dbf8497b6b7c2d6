package org.scrutineer.testvectors.voteproof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.format.voteproof.BallotChallenges;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.testvectors.Workbench;

/** Encrypts a batch of votes and proves them to be in range. */
final class BallotProver {
  private final Drafts drafts;
  private final Setting setting;
  private final Group group;
  private final Group curve;

  /** The numbers in the commitments. */
  private final int[] votes;

  private final ScalarVector r;
  private final ScalarVector r_a;
  private final ScalarVector r_b;

  BallotProver(Drafts drafts, int[] intended) {
    this.drafts = drafts;
    setting = drafts.setting;
    group = setting.group();
    curve = setting.curve();
    votes =
        byRow(
            row ->
                switch (drafts.cheat(row)) {
                  case ABOVE_RANGE, FITTED_PRODUCT, MERGED_CHALLENGES -> setting.highest() + 1;
                  case BELOW_RANGE -> setting.lowest() - 1;
                  case OTHER_LOWER, OTHER_UPPER -> setting.lowest();
                  case LEAST_REPLY, GREATEST_REPLY, ONE_BELOW_WINDOW, ONE_ABOVE_WINDOW, UNBLINDED ->
                      0;
                  default -> intended[row];
                });
    r = drafts.random(group).times(drafts.where(group, cheat -> cheat != Cheat.UNBLINDED));
    r_a = drafts.random(curve);
    r_b = drafts.random(curve).times(drafts.where(curve, cheat -> cheat != Cheat.UNBLINDED));
  }

  /** Fills the drafts. An oracle is asked for once the statement of its row is complete. */
  void prove(IntFunction<BallotChallenges> oracleOfRow) {
    drafts.send("u", RowProduct.of(group.generator(), r));
    drafts.send("v", encrypt(drafts.column(group, this::plaintext), r));
    int[] above = byRow(row -> voteFor(row, Cheat.OTHER_LOWER) - setting.lowest());
    int[] below = byRow(row -> setting.highest() - voteFor(row, Cheat.OTHER_UPPER));
    var lower = new RangeProver.Claim(Sheet.commitments(drafts.edition()).get(0), above, r_a);
    var upper =
        new RangeProver.Claim(Sheet.commitments(drafts.edition()).get(1), below, r_b.negate());
    List<RangeProver> ranges =
        drafts.edition() == Edition.ONE
            ? List.of(
                new RangeProver(drafts, "lower", List.of(lower)),
                new RangeProver(drafts, "upper", List.of(upper)))
            : List.of(new RangeProver(drafts, "range", List.of(lower, upper)));
    for (int row = 0; row < drafts.size(); row++) {
      if (drafts.cheat(row) == Cheat.NEGATED_U) {
        multiply(row, "u", group.p().subtract(BigInteger.ONE));
      }
      drafts.oracles.add(oracleOfRow.apply(row));
    }
    ranges.forEach(RangeProver::prove);
    List<Integer> open = IntStream.range(0, drafts.size()).boxed().toList();
    while (!open.isEmpty()) {
      open = tryToLink(open);
    }
  }

  /** One attempt at the cross-group proof for these rows. Returns those that must start again. */
  private List<Integer> tryToLink(List<Integer> rows) {
    Workbench bench = drafts.bench;
    List<BigInteger> k = rows.stream().map(this::mask).toList();
    ScalarVector k_q = group.scalars().reduce(k.size(), k.iterator()::next);
    ScalarVector k_n = curve.scalars().reduce(k.size(), k.iterator()::next);
    ScalarVector t = bench.scalars(group, k.size());
    ScalarVector t_a = bench.scalars(curve, k.size());
    ScalarVector t_b = bench.scalars(curve, k.size());
    RowProduct masked = RowProduct.of(setting.generators().G(), k_n);
    drafts.send(rows, "W", group.generator().pow(t));
    drafts.send(rows, "K", encrypt(k_q, t).evaluate());
    drafts.send(rows, "Ka", masked.times(setting.generators().H(), t_a).evaluate());
    drafts.send(rows, "Kb", masked.times(setting.generators().H(), t_b).evaluate());

    List<Integer> again = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      int row = rows.get(i);

      if (drafts.cheat(row) == Cheat.LATE_CIPHERTEXT) {
        multiply(row, "K", group.generator().x());
      }
      Sheet ballot = drafts.ballots.get(row);
      BigInteger c =
          drafts
              .oracles
              .get(row)
              .c(
                  ballot.written("W"),
                  ballot.written("K"),
                  ballot.written("Ka"),
                  ballot.written("Kb"));
      BigInteger Z = k.get(i).add(c.multiply(BigInteger.valueOf(votes[row])));
      ballot.put("c", c);
      ballot.put("Z", Z);
      ballot.put("s", t.get(i).plus(r.get(row).times(group.scalars().reduce(c))).value());
      ballot.put("sa", t_a.get(i).plus(r_a.get(row).times(curve.scalars().reduce(c))).value());
      ballot.put("sb", t_b.get(i).plus(r_b.get(row).times(curve.scalars().reduce(c))).value());
      if (suits(row, c, Z)) {
        cheatAfterwards(row, c);
      } else {
        again.add(row);
      }
    }
    return again;
  }

  private BigInteger mask(int row) {
    int low = Setting.BITS + setting.challengeBits();
    int high = low + setting.link().b_b();
    return switch (drafts.cheat(row)) {
      case LONG_REPLY -> drafts.bench.bits(low).setBit(high);
      case SHORT_REPLY -> drafts.bench.bits(low - 1);
      case LEAST_REPLY -> BigInteger.TWO.pow(low);
      case GREATEST_REPLY -> BigInteger.TWO.pow(high).subtract(BigInteger.ONE);
      case ONE_BELOW_WINDOW -> BigInteger.TWO.pow(low).subtract(BigInteger.ONE);
      case ONE_ABOVE_WINDOW -> BigInteger.TWO.pow(high);
      default -> drafts.bench.bits(high);
    };
  }

  private boolean suits(int row, BigInteger c, BigInteger Z) {
    boolean inWindow = setting.link().inWindow(Z);
    return switch (drafts.cheat(row)) {
      case LONG_REPLY, SHORT_REPLY -> !inWindow;
      case LEAST_REPLY, GREATEST_REPLY, ONE_BELOW_WINDOW, ONE_ABOVE_WINDOW -> true;
      case NEGATED_U -> inWindow && !c.testBit(0);
      default -> inWindow;
    };
  }

  private void cheatAfterwards(int row, BigInteger c) {
    Sheet ballot = drafts.ballots.get(row);
    BigInteger q = group.q();
    Element g = group.generator();
    switch (drafts.cheat(row)) {
      case UNREDUCED_REPLY -> ballot.put("s", ballot.number("s").add(q));
      case LATE_CIPHERTEXT ->
          multiply(row, "v", g.pow(group.scalars().reduce(c).inverse().negate()).x());
      case REENCRYPTED -> {
        multiply(row, "u", g.x());
        multiply(row, "v", setting.pk().x());
        ballot.put("s", ballot.number("s").add(c).mod(q));
      }
      case TWO_NUMBERS -> {
        // Adds a multiple of the curve's order that is c times the difference modulo q.
        BigInteger shift = c.multiply(plaintext(row).subtract(BigInteger.valueOf(votes[row])));
        BigInteger multiple = shift.multiply(curve.q().modInverse(q)).mod(q);
        ballot.put("Z", ballot.number("Z").add(multiple.multiply(curve.q())));
      }
      default -> {}
    }
  }

  private BigInteger plaintext(int row) {
    Cheat cheat = drafts.cheat(row);
    boolean other = cheat == Cheat.OTHER_PLAINTEXT || cheat == Cheat.TWO_NUMBERS;
    return BigInteger.valueOf(other ? setting.highest() + 1 : votes[row]);
  }

  private int voteFor(int row, Cheat cheat) {
    return drafts.cheat(row) == cheat ? votes[row] + 1 : votes[row];
  }

  private RowProduct encrypt(ScalarVector number, ScalarVector randomness) {
    return RowProduct.of(group.generator(), number).times(setting.pk(), randomness);
  }

  /** On plain numbers, as the result need not be a member. */
  private void multiply(int row, String residue, BigInteger factor) {
    Sheet ballot = drafts.ballots.get(row);
    BigInteger product = new BigInteger(1, ballot.element(residue)).multiply(factor).mod(group.p());
    ballot.put(residue, FixedWidth.of(group.numberBytes(), product));
  }

  private int[] byRow(IntFunction<Integer> value) {
    return IntStream.range(0, drafts.size()).map(value::apply).toArray();
  }
}
