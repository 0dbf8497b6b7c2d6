package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.MIX_INPUT;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MIX_KEY;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MIX_OUTPUT;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MIX_SESSION;
import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.verificatum.Contents;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.SessionVerifier;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.report.Step;

/** Verifies the proof of shuffle, and ties it to the key and to the boxes before and after. */
record Mix(ElectionKey key, Stage stage, Folder proofs) {
  // A row has the election, the district, the parish and the question, and then the ballot.
  private static final int LABELS = 4;
  private static final int KEY_WIDTH = LABELS + 1;

  /** What a row of the mix stands for. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Row(Optional<Cell> cell, byte[] digest) {}

  /** A box is absent only if it is unreadable, which has been reported. */
  static void verify(
      Folder archive, ElectionKey key, Optional<Box> before, Optional<Box> after, Job job) {
    InputFile protInfo = archive.file(Bundle.MIX_INFO);
    Folder proofs = archive.folder(Bundle.MIX_PROOFS);
    Optional<Contents> contents =
        new SessionVerifier(job.audit(), job.compute()).verify(protInfo, proofs);
    List<Check> checks = List.of(MIX_SESSION, MIX_KEY, MIX_INPUT, MIX_OUTPUT);
    var mix = new Mix(key, job.audit().plan(Step.SHUFFLE, say("stage.ends"), checks), proofs);
    if (contents.isPresent() && mix.fitsElection(contents.get(), protInfo)) {
      mix.stage.count(contents.get().input().size());
      before.ifPresent(box -> mix.compareInput(contents.get().input(), box));
      after.ifPresent(box -> contents.get().output().ifPresent(out -> mix.compareOutput(out, box)));
    }
  }

  /** Returns whether the lists have the shape and group in which they can be compared. */
  private boolean fitsElection(Contents contents, InputFile protInfo) {
    Session session = contents.session();
    int kappa = session.info().kappa();
    boolean shaped =
        session.type() == Session.Type.SHUFFLING && session.omega() == 1 && kappa == KEY_WIDTH;
    String found =
        "the session is of type " + session.type().word() + ", with width " + session.omega();
    if (!stage.in(proofs.name()).require(MIX_SESSION, shaped, found + " and key width " + kappa)) {
      return false;
    }
    Group group = key.group();
    if (!contents.y().group().equals(group)) {
      stage.fail(MIX_KEY, protInfo.name(), "the group is not the election key's");
      return false;
    }
    ElementVector wide = ElementVector.concat(group.identity().repeat(LABELS), key.y().asVector());
    stage
        .in(proofs.file("FullPublicKey.bt").name())
        .require(
            MIX_KEY,
            contents.y().differences(wide).isEmpty(),
            "the key is not (1, 1, 1, 1, y) for the election key y");
    return true;
  }

  private void compareInput(Ciphertexts input, Box box) {
    String file = proofs.file("Ciphertexts.bt").name();
    compare(MIX_INPUT, file, input, box);
    var blinded = new BitSet();
    ElementVector ones = key.group().identity().repeat(input.size());
    input.a().subList(0, LABELS).forEach(column -> blinded.or(column.differences(ones)));
    stage.in(file).noRows(MIX_INPUT, blinded, "the first part of a label is not 1");
  }

  private void compareOutput(Ciphertexts output, Box box) {
    compare(MIX_OUTPUT, proofs.file("ShuffledCiphertexts.bt").name(), output, box);
    stage.finish(MIX_OUTPUT);
  }

  /** The rows with the labels of each cell must be that cell's ballots, in order. */
  private void compare(Check check, String file, Ciphertexts list, Box box) {
    var comparison = new Comparison(check, file, box);
    List<Range> chunks = list.b().get(LABELS).chunks();
    key.group().workers().stream(
        chunks.size(), i -> decode(list, chunks.get(i)), rows -> rows.forEach(comparison::next));
    comparison.end();
  }

  private List<Row> decode(Ciphertexts list, Range chunk) {
    List<byte[]> b = list.b().stream().map(column -> column.records(chunk)).toList();
    byte[] u = list.a().get(LABELS).records(chunk);
    List<Row> rows = new ArrayList<>(chunk.size());
    for (int row = 0; row < chunk.size(); row++) {
      List<String> labels = new ArrayList<>(LABELS);
      for (byte[] column : b.subList(0, LABELS)) {
        key.scheme().text(column, row).ifPresent(labels::add);
      }
      Optional<Cell> cell =
          labels.size() == LABELS && labels.get(0).equals(key.election())
              ? Optional.of(new Cell(labels.get(1), labels.get(2), labels.get(3)))
              : Optional.empty();
      rows.add(new Row(cell, Digests.of(u, b.get(LABELS), row, key.group().recordBytes())));
    }
    return rows;
  }

  /** Walks a list of the mix, with a place in each cell of a box. */
  private final class Comparison {
    private final Check check;
    private final String file;
    private final Box box;
    private final Map<Cell, Integer> met = new HashMap<>();
    private int row;

    Comparison(Check check, String file, Box box) {
      this.check = check;
      this.file = file;
      this.box = box;
    }

    void next(Row decoded) {
      faultOf(decoded).ifPresent(fault -> stage.fail(check, file, row, fault));
      row++;
    }

    private Optional<String> faultOf(Row decoded) {
      if (decoded.cell().isEmpty()) {
        return Optional.of("the labels do not decode to this election and a cell");
      }
      Cell cell = decoded.cell().get();
      Range rows = box.rowsOf(cell);
      int at = rows.from() + met.getOrDefault(cell, 0);
      if (at == rows.to()) {
        return Optional.of(box.file() + " has no ballot left for this row in " + cell);
      }
      met.merge(cell, 1, Integer::sum);
      return Arrays.equals(decoded.digest(), box.digests().get(at))
          ? Optional.empty()
          : Optional.of("this is not " + box.placeOf(at) + " in " + box.file());
    }

    void end() {
      for (Cell cell : box.cells()) {
        Range rows = box.rowsOf(cell);
        for (int at = rows.from() + met.getOrDefault(cell, 0); at < rows.to(); at++) {
          stage.fail(check, box.file(), at, box.placeOf(at) + " is not in " + file);
        }
      }
    }
  }
}
