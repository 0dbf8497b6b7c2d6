package org.scrutineer.testvectors.egk;

import static org.scrutineer.testvectors.egk.Documents.object;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.format.egk.Hashes;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.egk.RangeProver.Cells;
import org.scrutineer.testvectors.egk.RangeProver.Opening;

/** Writes the encrypted ballots. Write-ins are filler. */
final class Voters {
  private static final int CELLS_AT_ONCE = 1 << 15;
  private static final int DEVICES = 2;

  private final Blueprint plan;
  private final Slate slate;
  private final Guardians guardians;
  private final Workbench bench;
  private final RangeProver prover;
  private final Receipts receipts;
  private final List<String> ids;
  private int noncesUsed;

  Voters(Blueprint plan, Slate slate, Guardians guardians, Workbench bench) {
    this.plan = plan;
    this.slate = slate;
    this.guardians = guardians;
    this.bench = bench;
    prover = new RangeProver(guardians, bench);
    receipts = new Receipts(guardians);
    ids = IntStream.range(0, plan.ballots).mapToObj(i -> "ballot" + i).sorted().toList();
  }

  /** Returns the rows that a first mix with this seed starts from. */
  Ciphertexts write(Path box, Scalar seed) throws IOException {
    int W = plan.width;
    int fresh = IntStream.range(0, plan.ballots).map(i -> W - 1 - slate.layoutLength(i)).sum();
    ScalarVector nonces = guardians.hashes.nonces(seed, plan.mixes.get(0), fresh);
    List<ElementVector.Builder> columns =
        Stream.generate(() -> new ElementVector.Builder(guardians.group)).limit(2L * W).toList();
    for (Range batch : Range.chunks(plan.ballots, Math.max(1, CELLS_AT_ONCE / W))) {
      List<Opening> openings = new ArrayList<>();
      for (int ballot = batch.from(); ballot < batch.to(); ballot++) {
        List<Opening> row = row(ballot, nonces);
        if (plan.cheat == Cheat.COPIED_VOTE && ballot == batch.from() + 1) {
          Collections.copy(row.subList(2, W), openings.subList(2, W));
        }
        openings.addAll(row);
      }
      Cells cells = prover.encrypt(openings);
      for (int cell = 0; cell < openings.size(); cell++) {
        columns.get(cell % W).add(cells.pads().get(cell));
        columns.get(W + cell % W).add(cells.data().get(cell));
      }
      writeBatch(box, batch, openings, cells);
    }
    for (int device = 0; plan.devices && device < DEVICES; device++) {
      writeChain(box, device);
    }
    return Ciphertexts.of(columns.stream().map(ElementVector.Builder::build).toList());
  }

  /** Writes a further ballot that is challenged, and its opening. */
  void writeChallenged(Path record) throws IOException {
    List<Opening> row = new ArrayList<>();
    bench
        .scalars(guardians.group, plan.width)
        .forEach(coin -> row.add(new Opening(row.size() == 2 ? 1 : 0, coin)));
    Cells cells = prover.encrypt(row);
    ObjectNode ballot =
        ballots(new Range(0, 1), row, cells)
            .get(0)
            .put("ballot_id", "spoiled")
            .put("state", "CHALLENGED");
    receipts.issue(ballot, false);
    Documents.write(record.resolve("encrypted_ballots/eballot-spoiled.json"), ballot);
    Guardians.Opened opened = guardians.decrypt(cells.pads(), cells.data(), false);
    ArrayNode contests =
        Slate.label(
            slate.contestsOf(0),
            m -> opened.entry(2 + m, "encrypted_vote", "b_over_m").put("tally", m == 0 ? 1 : 0));
    Documents.write(
        record.resolve("challenged_ballots/dballot-spoiled.json"),
        object().put("id", "spoiled").put("election_id", guardians.He).set("contests", contests));
  }

  private List<Opening> row(int ballot, ScalarVector nonces) {
    Iterator<Scalar> coins = bench.scalars(guardians.group, plan.width).toList().iterator();
    List<Opening> row = new ArrayList<>();
    row.add(new Opening(slate.serial(ballot), coins.next()));
    row.add(new Opening(slate.style(ballot), nonces.get(noncesUsed++)));
    for (int m = 0; m < plan.width - 2; m++) {
      boolean isPadding = m >= slate.layoutLength(ballot);
      row.add(
          new Opening(slate.vote(ballot, m), isPadding ? nonces.get(noncesUsed++) : coins.next()));
    }
    return row;
  }

  private void writeBatch(Path box, Range batch, List<Opening> openings, Cells cells)
      throws IOException {
    int ballot = batch.from();
    for (ObjectNode file : ballots(batch, openings, cells)) {
      receipts.issue(file, plan.devices);
      Path folder = plan.devices ? box.resolve(device(ballot)) : box;
      Documents.write(folder.resolve("eballot-" + ids.get(ballot++) + ".json"), file);
    }
  }

  private List<ObjectNode> ballots(Range batch, List<Opening> openings, Cells cells) {
    List<ObjectNode> files = new ArrayList<>();
    List<Opening> sums = new ArrayList<>();
    for (int row = 0; row < batch.size(); row++) {
      int votes = row * plan.width + 2;
      for (Range contest : slate.contestsOf(batch.from() + row)) {
        List<Opening> own = openings.subList(votes + contest.from(), votes + contest.to());
        sums.add(own.stream().reduce(Opening::plus).orElseThrow());
      }
    }
    IntFunction<ObjectNode> cellProofs = prover.prove(openings, cells, 1);
    IntFunction<ObjectNode> sumProofs =
        prover.prove(sums, prover.encrypt(sums), Slate.VOTES_ALLOWED);
    int sum = 0;
    for (int ballot = batch.from(); ballot < batch.to(); ballot++) {
      int first = (ballot - batch.from()) * plan.width;
      ArrayNode contests =
          Slate.label(
              slate.contestsOf(ballot),
              m ->
                  object()
                      .<ObjectNode>set("encrypted_vote", cells.json(first + 2 + m))
                      .set("proof", cellProofs.apply(first + 2 + m)));
      for (JsonNode contest : contests) {
        finishContest((ObjectNode) contest, sumProofs.apply(sum++));
      }
      ObjectNode file = header(ballot).set("contests", contests);
      file.set("encrypted_sn", cells.json(first));
      files.add(file);
    }
    return files;
  }

  private void finishContest(ObjectNode contest, ObjectNode proof) {
    contest.put("contest_hash", new byte[Hashes.BYTES]).set("proof", proof);
    contest
        .putObject("encrypted_contest_data")
        .put("c0", StandardGroup.bytes(guardians.group.generator()))
        .put("c1", new byte[Hashes.BYTES])
        .put("c2", new byte[Hashes.BYTES])
        .put("numBytes", Hashes.BYTES);
  }

  private ObjectNode header(int ballot) {
    return object()
        .put("ballot_id", ids.get(ballot))
        .put("ballot_style_id", "style" + slate.style(ballot))
        .put("encrypting_device", device(ballot))
        .put("timestamp", 0)
        .put("code_baux", "")
        .put("confirmation_code", new byte[Hashes.BYTES])
        .put("election_id", guardians.He)
        .put("state", "CAST")
        .put("is_preencrypt", false);
  }

  private void writeChain(Path box, int device) throws IOException {
    int count = (plan.ballots - device + DEVICES - 1) / DEVICES;
    ObjectNode chain =
        Documents.list("ballot_ids", count, i -> ids.get(DEVICES * i + device))
            .put("encrypting_device", device(device))
            .put("election_base_hash", guardians.He);
    receipts.close(chain, device(device));
    Documents.write(box.resolve(device(device)).resolve("ballot_chain.json"), chain);
  }

  private static String device(int ballot) {
    return "device" + ballot % DEVICES;
  }
}
