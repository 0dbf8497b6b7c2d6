package org.scrutineer.internal.format.egk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOTS;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_LINKS;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.egk.BallotFile.Receipt;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.Layout;

/**
 * The ballots of one folder under encrypted_ballots, and the chain that their device made of them.
 */
final class Device {
  private static final String CHAIN_FILE = "ballot_chain.json";
  private static final HexFormat HEX = HexFormat.of();

  private final Election election;
  private final Stage stage;
  private final Folder folder;
  private final Map<String, Receipt> receipts = new LinkedHashMap<>();

  Device(Election election, Stage stage, Folder folder) {
    this.election = election;
    this.stage = stage;
    this.folder = folder;
  }

  void add(BallotFile ballot) {
    receipts.put(ballot.id(), ballot.receipt());
  }

  /** For when all its ballots have been added. */
  void verify(Columns columns) {
    InputFile file = folder.file(CHAIN_FILE);
    if (file.exists() && !(receipts.isEmpty() && file.isCopy())) {
      columns.completes(() -> compareWith(file));
    } else if (election.chained()) {
      verifyLinksInAnyOrder();
    }
  }

  private void compareWith(InputFile file) {
    Map<String, Receipt> unlisted = new LinkedHashMap<>(receipts);
    Map<String, Receipt> listed = new LinkedHashMap<>();
    var chain =
        new Layout()
            .optional("closing_hash")
            .items(
                "ballot_ids",
                id -> {
                  Receipt receipt = unlisted.remove(id.string());
                  if (receipt == null) {
                    String problem =
                        receipts.containsKey(id.string()) ? " is listed twice" : " has no file";
                    stage.fail(BALLOTS, id, "the ballot " + Quote.of(id.string()) + problem);
                  } else {
                    listed.put(id.string(), receipt);
                  }
                });
    Supplier<Json> baux0 = chain.value("baux0");
    Supplier<Json> last = chain.value("last_confirmation_code");
    Supplier<Json> closing = chain.value("closing_hash");
    chain.read(file);
    for (String id : unlisted.keySet()) {
      stage.fail(BALLOTS, file.name(), "the ballot " + Quote.of(id) + " is not listed");
    }
    boolean chained =
        election.chained()
            || receipts.values().stream()
                .anyMatch(receipt -> receipt.baux().length() >= 2 * Hashes.BYTES);
    if (chained && !listed.isEmpty() && !stage.hasFailed(BALLOTS)) {
      String base =
          baux0.get().items().stream()
              .map(b -> HEX.toHexDigits((byte) b.integer(-128, 255)))
              .collect(Collectors.joining());
      String code = verifyLinks(file, listed, base);
      requireHash(last.get(), code);
      if (chain.has("closing_hash")) {
        requireHash(closing.get(), hash(code + base + HEX.formatHex("CLOSE".getBytes(UTF_8))));
      }
    }
  }

  /** Returns the last code. */
  private String verifyLinks(InputFile file, Map<String, Receipt> listed, String base) {
    String code = hash(base);
    for (Map.Entry<String, Receipt> ballot : listed.entrySet()) {
      if (!ballot.getValue().baux().equals(code + base)) {
        stage.fail(
            BALLOT_LINKS,
            file.name(),
            "the code_baux of "
                + Quote.of(ballot.getKey())
                + " is not the code before it and baux0");
      }
      code = ballot.getValue().code();
    }
    return code;
  }

  /** Without the list, a gap still shows: a ballot follows a code that no ballot has. */
  private void verifyLinksInAnyOrder() {
    Set<String> codes = receipts.values().stream().map(Receipt::code).collect(Collectors.toSet());
    receipts.forEach(
        (id, receipt) -> {
          String before =
              receipt.baux().substring(0, Math.min(receipt.baux().length(), 2 * Hashes.BYTES));
          if (!codes.contains(before)
              && !before.equals(hash(receipt.baux().substring(before.length())))) {
            stage.fail(
                BALLOT_LINKS,
                folder.name(),
                "the ballot before " + Quote.of(id) + " in its chain is not here");
          }
        });
  }

  private void requireHash(Json stated, String expected) {
    if (!HEX.formatHex(stated.base64(Hashes.BYTES)).equals(expected)) {
      stage.fail(BALLOT_LINKS, stated, "does not follow from the last ballot of the list");
    }
  }

  private String hash(String hex) {
    return HEX.formatHex(Hashes.code(election.He(), List.of(HEX.parseHex(hex))));
  }
}
