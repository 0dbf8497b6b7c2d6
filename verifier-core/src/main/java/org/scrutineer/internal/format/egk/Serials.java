package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_LINK;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_ROWS;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_STYLES;
import static org.scrutineer.internal.format.egk.EgkFormat.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Origin;

/** Verifies the decrypted serial numbers, and finds the row that a serial number names. */
final class Serials {
  static final String FILE = "decrypted_sns.json";
  static final List<Check> CHECKS =
      List.of(ENCODING, RANGE, MEMBER, SERIAL_ROWS, SERIAL_LINK, DECRYPTION, SERIAL_STYLES);

  private static final String PAPER_FILE = "pballot_table.json";

  /** A row of the last mix, and the style that is claimed for it. */
  record Entry(int row, int style) {}

  private final Election election;
  private final Stage stage;
  private final Audit audit;
  private final List<Entry> entries = new ArrayList<>();

  /** The first entry for each decrypted element, by the element's digest. */
  private final Map<String, Entry> byElement = new HashMap<>();

  Serials(Election election, Stage stage, Audit audit) {
    this.election = election;
    this.stage = stage;
    this.audit = audit;
  }

  /** Returns whether the entries could be read, and so whether {@link #find} knows them. */
  boolean verify(Folder top, BallotBox box, Optional<Ciphertexts> lastOutput) {
    InputFile file = top.file(FILE);
    Origin origin = Origin.in(file.name(), "$.decryptedSnJsons[#]");
    var columns = new Columns(stage, Codec.RULES);
    var claims = new DecryptionClaims(election, columns, origin);
    Layout list = new Layout().items("decryptedSnJsons", entry -> add(entry, claims));
    if (!columns.completes(() -> list.read(file))) {
      return false;
    }
    Optional<ScalarVector> paper = stage.attemptAlone(ENCODING, () -> paperSerials(top));
    boolean members = columns.settle();
    stage.count(entries.size());
    verifyRows(box.size(), origin);
    verifyStyles(box);
    if (!members) {
      return false;
    }
    lastOutput.ifPresent(rows -> verifyLinks(rows, claims, origin));
    claims.verifyProofs(stage);
    index(claims.elements());
    paper.ifPresent(this::doubtUnmatched);
    return true;
  }

  /** The entry whose decrypted element is this power of the key. */
  Optional<Entry> find(Element element) {
    return Optional.ofNullable(byElement.get(HashFunction.SHA_256.hex(element.record())));
  }

  private void add(Json entry, DecryptionClaims claims) {
    claims.add(DecryptionClaims.Claim.read(election.codec(), entry, "encrypted_sn", "Ksn"));
    entries.add(
        new Entry(entry.get("shuffled_row").natural(), entry.get("ballotStyleIdx").natural()));
  }

  private ScalarVector paperSerials(Folder top) {
    Scalars field = election.scalars();
    Scalars.Builder serials = field.builder();
    if (top.has(PAPER_FILE)) {
      new Layout()
          .items(
              "entries",
              entry -> entry.find("sn").ifPresent(sn -> serials.add(field.reduce(sn.integer()))))
          .read(top.file(PAPER_FILE));
    }
    return serials.build();
  }

  private void verifyRows(int n, Origin origin) {
    var seen = new BitSet();
    for (int i = 0; i < entries.size(); i++) {
      int row = entries.get(i).row;
      if (row >= n || seen.get(row)) {
        String problem = row >= n ? "the last mix has no row " : "an earlier entry has the row ";
        stage.fail(SERIAL_ROWS, origin.fault(i, problem + row));
      } else {
        seen.set(row);
      }
    }
    seen.flip(0, n);
    stage.settle(SERIAL_ROWS, seen, row -> new Fault(FILE, "no entry has the row " + row));
  }

  private void verifyStyles(BallotBox box) {
    int[] claimed = entries.stream().mapToInt(Entry::style).sorted().toArray();
    int[] cast = box.cast().stream().mapToInt(b -> b.style().index()).sorted().toArray();
    stage
        .in(FILE)
        .require(
            SERIAL_STYLES,
            Arrays.equals(claimed, cast),
            "the values of ballotStyleIdx are not, in any order, the styles of the cast ballots");
    if (Arrays.stream(cast).distinct().count() > 1) {
      audit.account().warn(say("warn.styles"));
    }
  }

  private void verifyLinks(Ciphertexts rows, DecryptionClaims claims, Origin origin) {
    var failing = new BitSet();
    for (int i = 0; i < entries.size(); i++) {
      int row = entries.get(i).row;
      failing.set(i, row >= rows.size() || !claims.ciphertext(i).equals(rows.get(row, 0)));
    }
    String problem = "encrypted_sn is not the first ciphertext of that row of the last mix";
    stage.settle(SERIAL_LINK, failing, i -> origin.fault(i, problem));
  }

  private void index(ElementVector elements) {
    Iterator<Entry> entry = entries.iterator();
    elements.forEach(
        element -> byElement.putIfAbsent(HashFunction.SHA_256.hex(element.record()), entry.next()));
    int repeats = entries.size() - byElement.size();
    if (repeats > 0) {
      audit.account().warn(say("warn.serials", repeats));
    }
  }

  private void doubtUnmatched(ScalarVector paper) {
    var unmatched = new AtomicInteger();
    election.K().pow(paper).forEach(power -> unmatched.addAndGet(find(power).isEmpty() ? 1 : 0));
    if (unmatched.get() > 0) {
      audit.doubt(say("doubt.paper", PAPER_FILE, unmatched.get()));
    }
  }
}
