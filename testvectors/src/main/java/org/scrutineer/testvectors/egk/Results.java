package org.scrutineer.testvectors.egk;

import static org.scrutineer.testvectors.egk.Documents.object;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Range;
import org.scrutineer.testvectors.egk.Guardians.Opened;

/** Writes what the guardians decrypt: serial numbers, ballots and tallies. */
final class Results {
  private final Blueprint plan;
  private final Slate slate;
  private final Guardians guardians;

  Results(Blueprint plan, Slate slate, Guardians guardians) {
    this.plan = plan;
    this.slate = slate;
    this.guardians = guardians;
  }

  void writeSerials(Path record, Mixers.Output last) throws IOException {
    Ciphertexts rows = last.rows();
    Opened serials =
        guardians.decrypt(rows.a().get(0), rows.b().get(0), plan.cheat == Cheat.FALSE_SERIAL);
    Documents.write(
        record.resolve("decrypted_sns.json"),
        Documents.list(
            "decryptedSnJsons",
            rows.size(),
            row ->
                serials
                    .entry(row, "encrypted_sn", "Ksn")
                    .put("shuffled_row", row)
                    .put("ballotStyleIdx", slate.style(styledAs(last.ballotIn(row))))));
    Documents.write(
        record.resolve("pballot_table.json"),
        Documents.list(
            "entries",
            rows.size(),
            ballot -> object().put("sn", slate.serial(ballot)).put("location", "shelf " + ballot)));
  }

  /** Decrypts the first rows. */
  void writeBallots(Path folder, Mixers.Output last) throws IOException {
    int count = plan.decryptedBallots;
    List<Opened> columns = new ArrayList<>();
    for (int j = 2; count > 0 && j < plan.width; j++) {
      ElementVector pads = last.rows().a().get(j).slice(0, count);
      columns.add(guardians.decrypt(pads, last.rows().b().get(j).slice(0, count), false));
    }
    for (int i = 0; i < count; i++) {
      int row = i;
      int ballot = last.ballotIn(row);
      String id = String.valueOf(slate.serial(ballot));
      ArrayNode contests =
          Slate.label(
              slate.contestsOf(styledAs(ballot)),
              m -> counted(columns.get(m), row, slate.vote(ballot, m)));
      Documents.write(folder.resolve("dballot-" + id + ".json"), document("id", id, contests));
    }
  }

  /**
   * Tallies some rows.
   *
   * @param ballotIn the ballot that each row holds
   * @param lengthOf how many columns of votes are counted in each row
   */
  void writeTally(
      Path folder, Ciphertexts rows, IntUnaryOperator ballotIn, IntUnaryOperator lengthOf)
      throws IOException {
    Group group = guardians.group;
    var pads = new ElementVector.Builder(group);
    var data = new ElementVector.Builder(group);
    List<Integer> counts = new ArrayList<>();
    for (int column = 2; column < plan.width; column++) {
      int m = column - 2;
      var counted = new BitSet();
      IntStream.range(plan.cheat == Cheat.UNCOUNTED_ROW ? 1 : 0, rows.size())
          .filter(row -> m < lengthOf.applyAsInt(row))
          .forEach(counted::set);
      pads.add(rows.a().get(column).select(counted).product());
      data.add(rows.b().get(column).select(counted).product());
      counts.add(counted.stream().map(row -> slate.vote(ballotIn.applyAsInt(row), m)).sum());
    }
    if (plan.twoStyles) {
      // The selection that is on no ballot gets an encryption under the randomness 1.
      int phantom = plan.cheat == Cheat.PHANTOM_VOTE ? 1 : 0;
      pads.add(group.generator());
      data.add(guardians.K.pow(group.scalars().of(phantom + 1L)));
      counts.add(phantom);
    }
    boolean lying = plan.cheat == Cheat.FALSE_COUNT;
    counts.set(0, counts.get(0) + (lying ? 1 : 0));
    Opened sums = guardians.decrypt(pads.build(), data.build(), lying);

    ArrayNode encrypted =
        Slate.label(slate.allContests, m -> counted(sums, m, 0).retain("encrypted_vote"));
    ObjectNode tally = document("tally_id", "tally", encrypted);
    ArrayNode ids = tally.putArray("cast_ballot_ids");
    IntStream.range(0, rows.size()).forEach(ballot -> ids.add("ballot" + ballot));
    countBallots(encrypted);
    Documents.write(folder.resolve("encrypted_tally.json"), tally);
    ArrayNode decrypted = Slate.label(slate.allContests, m -> counted(sums, m, counts.get(m)));
    countBallots(decrypted);
    Documents.write(folder.resolve("tally.json"), document("id", "tally", decrypted));
  }

  /** The ballot whose style is claimed for this one. */
  private int styledAs(int ballot) {
    return plan.cheat == Cheat.SWAPPED_STYLES ? ballot ^ 1 : ballot;
  }

  private void countBallots(ArrayNode contests) {
    for (int i = 0; i < contests.size(); i++) {
      Range contest = slate.allContests.get(i);
      ((ObjectNode) contests.get(i))
          .put(
              "ballot_count",
              IntStream.range(0, plan.ballots)
                  .filter(ballot -> slate.contestsOf(ballot).contains(contest))
                  .count());
    }
  }

  private static ObjectNode counted(Opened opened, int row, int count) {
    return opened.entry(row, "encrypted_vote", "b_over_m").put("tally", count);
  }

  private ObjectNode document(String idKey, String id, ArrayNode contests) {
    return object().put(idKey, id).put("election_id", guardians.He).set("contests", contests);
  }
}
