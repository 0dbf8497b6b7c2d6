package org.scrutineer.testvectors.egk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.format.egk.Hashes;

/** Gives ballots their confirmation codes, and chains those of each device if it is asked to. */
final class Receipts {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private final Guardians guardians;
  private final Map<String, byte[]> lastCodes = new HashMap<>();

  Receipts(Guardians guardians) {
    this.guardians = guardians;
  }

  void issue(ObjectNode ballot, boolean chained) throws IOException {
    String device = ballot.get("encrypting_device").asText();
    ballot.put(
        "code_baux",
        chained ? HEX.formatHex(lastCode(device)) + HEX.formatHex(device.getBytes(UTF_8)) : "");
    lastCodes.put(device, seal(ballot, StandardGroup.bytes(guardians.K)));
  }

  /** Computes the hashes of a ballot from what it holds, and returns its code. */
  static byte[] seal(JsonNode ballot, byte[] K) throws IOException {
    byte[] He = ballot.get("election_id").binaryValue();
    List<byte[]> parts = new ArrayList<>();
    for (JsonNode contest : ballot.get("contests")) {
      List<byte[]> cells = new ArrayList<>();
      for (JsonNode selection : contest.get("selections")) {
        cells.add(selection.at("/encrypted_vote/pad").binaryValue());
        cells.add(selection.at("/encrypted_vote/data").binaryValue());
      }
      parts.add(Hashes.contestHash(He, contest.get("sequence_order").asInt(), K, cells));
      ((ObjectNode) contest).put("contest_hash", parts.get(parts.size() - 1));
    }
    parts.add(HEX.parseHex(ballot.get("code_baux").asText()));
    byte[] code = Hashes.code(He, parts);
    ((ObjectNode) ballot).put("confirmation_code", code);
    return code;
  }

  void close(ObjectNode chain, String device) {
    byte[] baux0 = device.getBytes(UTF_8);
    ArrayNode bytes = chain.putArray("baux0");
    for (byte b : baux0) {
      bytes.add(b);
    }
    chain.put("last_confirmation_code", lastCode(device));
    chain.put(
        "closing_hash",
        Hashes.code(guardians.He, List.of(lastCode(device), baux0, "CLOSE".getBytes(UTF_8))));
  }

  private byte[] lastCode(String device) {
    return lastCodes.getOrDefault(
        device, Hashes.code(guardians.He, List.of(device.getBytes(UTF_8))));
  }
}
