package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_LINK;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_ROWS;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_STYLES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Sha256;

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
    var origin = Intake.Origin.in(file, "$.decryptedSnJsons[#]");
    var intake = new Intake(election.group);
    var claims = new Decryptions(election, intake, origin);
    Supplier<Integer> reader = () -> Lists.stream(file, "decryptedSnJsons", e -> add(e, claims));
    if (stage.attempt(ENCODING, reader).isEmpty()) {
      return false;
    }
    Optional<ScalarVector> paper = stage.attempt(ENCODING, () -> paperSerials(top));
    boolean members = intake.admit(stage);
    stage.finish(ENCODING, RANGE, MEMBER);
    stage.count(entries.size());
    verifyRows(box.size(), origin);
    verifyStyles(box);
    if (!members) {
      return false;
    }
    lastOutput.ifPresent(rows -> verifyLinks(rows, claims, origin));
    claims.verifyProofs(stage);
    index(claims.elements());
    paper.ifPresent(this::warnOfUnmatched);
    return true;
  }

  /** The entry whose decrypted element is this power of the key. */
  Optional<Entry> find(Element element) {
    return Optional.ofNullable(byElement.get(Sha256.hex(element.record())));
  }

  private void add(Json entry, Decryptions claims) {
    claims.add(Decryptions.Claim.read(election.group, entry, "encrypted_sn", "Ksn"));
    entries.add(
        new Entry(
            entry.get("shuffled_row").integer(0, Integer.MAX_VALUE),
            entry.get("ballotStyleIdx").integer(0, Integer.MAX_VALUE)));
  }

  private ScalarVector paperSerials(Folder top) {
    Scalars field = election.group.scalars();
    Scalars.Builder serials = field.builder();
    if (top.has(PAPER_FILE)) {
      Lists.stream(
          top.file(PAPER_FILE),
          "entries",
          entry -> entry.find("sn").ifPresent(sn -> serials.add(field.reduce(sn.integer()))));
    }
    return serials.build();
  }

  private void verifyRows(int n, Intake.Origin origin) {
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
    Faults.settle(stage, SERIAL_ROWS, seen, row -> new Fault(FILE, "no entry has the row " + row));
  }

  private void verifyStyles(BallotBox box) {
    int[] claimed = entries.stream().mapToInt(Entry::style).sorted().toArray();
    int[] cast = box.ballots().stream().mapToInt(b -> b.style().index()).sorted().toArray();
    stage
        .in(FILE)
        .require(
            SERIAL_STYLES,
            Arrays.equals(claimed, cast),
            "the values of ballotStyleIdx are not, in any order, the styles of the cast ballots");
    if (cast[0] != cast[cast.length - 1]) {
      audit.warn(
          "Several styles are in use, and no proof says which row has which. The contests and"
              + " selections that a decrypted ballot names rest on the guardians' word.");
    }
  }

  private void verifyLinks(Ciphertexts rows, Decryptions claims, Intake.Origin origin) {
    var failing = new BitSet();
    for (int i = 0; i < entries.size(); i++) {
      int row = entries.get(i).row;
      failing.set(i, row >= rows.size() || !claims.isAbout(i, rows, row, 0));
    }
    String problem = "encrypted_sn is not the first ciphertext of that row of the last mix";
    Faults.settle(stage, SERIAL_LINK, failing, i -> origin.fault(i, problem));
  }

  private void index(ElementVector elements) {
    Iterator<Entry> entry = entries.iterator();
    elements.forEach(element -> byElement.putIfAbsent(Sha256.hex(element.record()), entry.next()));
    int repeats = entries.size() - byElement.size();
    if (repeats > 0) {
      audit.warn("The rows have " + Count.of(repeats, "repeat") + " of an earlier serial number.");
    }
  }

  private void warnOfUnmatched(ScalarVector paper) {
    var unmatched = new AtomicInteger();
    election.K.pow(paper).forEach(power -> unmatched.addAndGet(find(power).isEmpty() ? 1 : 0));
    if (unmatched.get() > 0) {
      String serials = Count.of(unmatched.get(), "serial number");
      audit.warn(PAPER_FILE + " has " + serials + " that no row of the last mix has.");
    }
  }
}
