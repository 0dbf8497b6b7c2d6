package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.BALLOTS;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_CODE;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_STYLE;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.format.egk.Manifest.Contest;
import org.scrutineer.internal.format.egk.Manifest.Style;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;

/**
 * One encrypted ballot as its file has it, with what is wrong with it.
 *
 * @param style absent unless the ballot has exactly its selections
 * @param cells the serial number, then the votes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record BallotFile(
    InputFile file,
    String id,
    State state,
    Optional<Style> style,
    List<byte[]> cells,
    Receipt receipt,
    boolean preEncrypted,
    Map<Check, Fault> faults) {
  enum State {
    CAST,
    CHALLENGED,
    UNKNOWN
  }

  /** The confirmation code, and the bytes that it covers beside the votes, both in hex. */
  record Receipt(String code, String baux) {}

  private static final Set<String> UNUSED =
      Set.of("proof", "encrypted_contest_data", "pre_encryption");

  static BallotFile read(InputFile file, Election election) {
    Json json = JsonReader.read(file, reader -> reader.valueWithout(UNUSED));
    String id = json.get("ballot_id").string();
    Map<Check, Fault> faults = new LinkedHashMap<>();
    Json word = json.get("state");
    Optional<State> state = word.among(State.values(), State::name);
    if (state.isEmpty()) {
      faults.put(BALLOTS, Fault.at(word, "expected CAST, CHALLENGED or UNKNOWN"));
    }
    election.foreign(json.get("election_id")).ifPresent(fault -> faults.put(ELECTION, fault));

    List<Label> labels = new ArrayList<>();
    List<byte[]> cells =
        new ArrayList<>(List.of(election.codec().ciphertext(json.get("encrypted_sn"))));
    for (Map.Entry<Label, Json> selection : Label.selectionsOf(json.get("contests"))) {
      labels.add(selection.getKey());
      cells.add(election.codec().ciphertext(selection.getValue().get("encrypted_vote")));
    }
    Json styleId = json.get("ballot_style_id");
    Optional<Style> named = election.manifest().style(styleId.string());
    int contests = json.get("contests").items().size();
    Optional<Style> style =
        named.filter(s -> s.layout().equals(labels) && s.contests().size() == contests);
    boolean preEncrypted = json.flag("is_preencrypt");
    if (style.isEmpty()) {
      String problem =
          named.isEmpty()
              ? "the manifest has no such style"
              : "the ballot does not list the selections of this style in their order";
      faults.put(BALLOT_STYLE, Fault.at(styleId, problem));
    } else if (!preEncrypted) {
      falseHash(json, style.get(), cells, election)
          .ifPresent(fault -> faults.put(BALLOT_CODE, fault));
    }
    var receipt =
        new Receipt(
            HexFormat.of().formatHex(json.get("confirmation_code").base64(Hashes.BYTES)),
            HexFormat.of().formatHex(json.get("code_baux").hex()));
    return new BallotFile(
        file, id, state.orElse(State.UNKNOWN), style, cells, receipt, preEncrypted, faults);
  }

  /**
   * The manifest's sequence order is hashed, or a code would fit other contests of the same size.
   */
  private static Optional<Fault> falseHash(
      Json ballot, Style style, List<byte[]> cells, Election election) {
    byte[] K = election.encoding().encode(election.K());
    List<byte[]> parts = new ArrayList<>();
    int first = 1;
    for (Contest contest : style.contests()) {
      int end = first + contest.selections().size();
      byte[] hash =
          Hashes.contestHash(election.He(), contest.order(), K, cells.subList(first, end));
      Json stated = ballot.get("contests").items().get(parts.size()).get("contest_hash");
      if (!Arrays.equals(stated.base64(Hashes.BYTES), hash)) {
        return Optional.of(Fault.at(stated, "not the hash of this contest's ciphertexts"));
      }
      parts.add(hash);
      first = end;
    }
    parts.add(ballot.get("code_baux").hex());
    Json code = ballot.get("confirmation_code");
    return Arrays.equals(code.base64(Hashes.BYTES), Hashes.code(election.He(), parts))
        ? Optional.empty()
        : Optional.of(Fault.at(code, "not the hash of this ballot's contests"));
  }
}
