package org.scrutineer.internal.format.polyas;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Layout;

/** What every stage after the key starts from. */
record OpenedElection(
    Folder top,
    Audit audit,
    CurveGroup curve,
    Registry registry,
    Element K,
    Point writtenG,
    Point writtenK) {
  Workers workers() {
    return curve.workers();
  }

  /** A hash that has taken g and K. */
  Oracle oracle() {
    return new Oracle(curve).with(Point.bytes(List.of(writtenG, writtenK)));
  }

  String fileOf(BulletinBoard board) {
    return top.file(board.file()).name();
  }

  Values.Place place(BulletinBoard board, String name) {
    return new Values.Place(fileOf(board), name);
  }

  /** Hands over each payload of a board, whole. */
  Optional<BulletinBoard.Ends> read(BulletinBoard board, Stage stage, Consumer<Json> payload) {
    return stream(board, stage, json -> payload.accept(json.value()));
  }

  Optional<BulletinBoard.Ends> stream(BulletinBoard board, Stage stage, Layout.Member payload) {
    Optional<BulletinBoard.Ends> ends = board.read(top, stage, payload);
    ends.ifPresent(read -> board.warnOfStart(read, registry.electionId, audit.account()));
    return ends;
  }
}
