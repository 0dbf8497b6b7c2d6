package org.scrutineer.internal.format.swisspost;

import static java.util.Map.entry;
import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_KIND;
import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_TABLE;
import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_VOTERS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.CLIENT_EQUALITY;
import static org.scrutineer.internal.format.swisspost.AuditCheck.CLIENT_EXPONENTIATION;
import static org.scrutineer.internal.format.swisspost.AuditCheck.KEY_CODES;
import static org.scrutineer.internal.format.swisspost.AuditCheck.KEY_PROOF;
import static org.scrutineer.internal.format.swisspost.AuditCheck.PRIMES_LIST;
import static org.scrutineer.internal.format.swisspost.AuditCheck.PRIMES_USED;
import static org.scrutineer.internal.format.swisspost.AuditCheck.RESULT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_CODE_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_MIXING_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_PROOFS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SEED;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_BOUNDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_CARDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_EVENT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_FILES;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_FOLDER;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_GROUP;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_MAXIMA;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_NODE;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_OPTIONS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_SETS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_VOTERS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_CARDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_CONFIGURATION;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_EVENT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_NODE_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_RESULT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_SETUP_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_SHUFFLE;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_TALLY;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_VIEW;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_VOTES;
import static org.scrutineer.internal.format.swisspost.AuditCheck.TALLY_FILES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.BOXES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CARDS;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_NODES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_PRODUCT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.RANGE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TABLE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TURNOUT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VIEWS;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VOTES_COUNT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Numbering;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Step;

/** The numbers of the Verifier Specification 1.6.0, and X1 to X4 for the checks that it lacks. */
final class OfficialNumbers implements Numbering {
  private static final String MANUAL = "0.01";
  private static final String ONLINE = "10.01";
  private static final String OFFLINE = "10.02";

  private static final Map<Check, String> OF_SETUP =
      table(
          entry(SETUP_FILES, "1.01"),
          entry(SIGNED_CONFIGURATION, "2.01"),
          entry(SIGNED_SETUP_KEYS, "2.02"),
          entry(SIGNED_NODE_KEYS, "2.03"),
          entry(SIGNED_CARDS, "2.04"),
          entry(SIGNED_EVENT, "2.05"),
          entry(SETUP_GROUP, "3.01"),
          entry(CONTEXT, "3.01"),
          entry(KEY_NODES, "3.02"),
          entry(SETUP_NODE, "3.03"),
          entry(SETUP_EVENT, "3.04"),
          entry(SETUP_FOLDER, "3.05"),
          entry(SETUP_SETS, "3.06"),
          entry(SETUP_CARDS, "3.07"),
          entry(SAME_CODE_KEYS, "3.08"),
          entry(SAME_MIXING_KEYS, "3.09"),
          entry(SAME_PROOFS, "3.10"),
          entry(KEY_CODES, "3.11"),
          entry(KEY_PRODUCT, "3.12"),
          entry(TABLE, "3.13"),
          entry(SETUP_OPTIONS, "3.13"),
          entry(SETUP_VOTERS, "3.14"),
          entry(ENCODING, "4.01"),
          entry(MEMBER, "4.01"),
          entry(RANGE, "4.01"),
          entry(LENGTH, "4.01"),
          entry(BOXES, "4.01"),
          entry(SETUP_BOUNDS, "4.01"),
          entry(GROUP, "5.01"),
          entry(SEED, "5.01"),
          entry(PRIMES_LIST, "5.02"),
          entry(PRIMES_USED, "5.03"),
          entry(KEY_PROOF, "5.04"),
          entry(BOX_TABLE, "X1"),
          entry(BOX_VOTERS, "X2"),
          entry(BOX_KIND, "X3"),
          entry(SETUP_MAXIMA, "X4"));

  /** The other checks of a box are its proofs and its decoding. */
  private static final Map<Check, String> OF_TALLY =
      table(
          entry(TALLY_FILES, "6.01"),
          entry(SIGNED_VIEW, "7.01"),
          entry(SIGNED_SHUFFLE, "7.02"),
          entry(SIGNED_TALLY, "7.03"),
          entry(SIGNED_VOTES, "7.04"),
          entry(SIGNED_RESULT, "7.05"),
          entry(CONTEXT, "8.01-8.05"),
          entry(BOXES, "8.06"),
          entry(CARDS, "8.07"),
          entry(TURNOUT, "8.07"),
          entry(VIEWS, "8.08"),
          entry(LENGTH, "8.09-8.11"),
          entry(VOTES_COUNT, "8.09-8.11"),
          entry(ENCODING, "9.01"),
          entry(MEMBER, "9.01"),
          entry(RANGE, "9.01"),
          entry(CLIENT_EXPONENTIATION, ONLINE),
          entry(CLIENT_EQUALITY, ONLINE),
          entry(RESULT, OFFLINE));

  private final boolean hasTally;
  private volatile boolean setupPlanned;
  private volatile boolean tallyPlanned;

  OfficialNumbers(boolean hasTally) {
    this.hasTally = hasTally;
  }

  void setupIsPlanned() {
    setupPlanned = true;
  }

  void tallyIsPlanned() {
    tallyPlanned = true;
  }

  @Override
  public List<String> numbers() {
    Stream<String> tally = hasTally ? OF_TALLY.values().stream() : Stream.empty();
    return Stream.of(Stream.of(MANUAL), OF_SETUP.values().stream(), tally)
        .flatMap(part -> part)
        .distinct()
        .toList();
  }

  @Override
  public Optional<String> of(StageResult stage, String checkId) {
    if (stage.step() == Step.PARAMETERS) {
      return find(hasTally && checkId.equals(BOXES.id()) ? OF_TALLY : OF_SETUP, checkId);
    }
    boolean last = stage.party().equals(Optional.of(DataSet.party(MixStep.LAST).toString()));
    return find(OF_TALLY, checkId).or(() -> Optional.of(last ? OFFLINE : ONLINE));
  }

  @Override
  public boolean isPlanned(String number) {
    return OF_SETUP.containsValue(number) ? setupPlanned : tallyPlanned;
  }

  private static Optional<String> find(Map<Check, String> table, String checkId) {
    return table.keySet().stream()
        .filter(check -> check.id().equals(checkId))
        .findFirst()
        .map(table::get);
  }

  @SafeVarargs
  private static Map<Check, String> table(Map.Entry<Check, String>... entries) {
    Map<Check, String> table = new LinkedHashMap<>();
    for (Map.Entry<Check, String> entry : entries) {
      table.put(entry.getKey(), entry.getValue());
    }
    return table;
  }
}
