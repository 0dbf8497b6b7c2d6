package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_KIND;
import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_TABLE;
import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_VOTERS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_OPTIONS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_VOTERS;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.swisspost.Configuration.Authorization;
import org.scrutineer.internal.format.swisspost.Configuration.Row;
import org.scrutineer.internal.format.swisspost.ElectionEvent.Box;
import org.scrutineer.internal.format.swisspost.VotingOptions.Option;
import org.scrutineer.internal.input.Quote;

/**
 * Holds the election event, which the setup component made, against the configuration, which the
 * canton signed.
 */
record ConfigurationMatch(Configuration configuration, ElectionEvent election, Stage stage) {
  static final List<Check> CHECKS =
      List.of(SETUP_OPTIONS, SETUP_VOTERS, BOX_TABLE, BOX_VOTERS, BOX_KIND);

  /**
   * Settles the checks. Returns, by the box's id, the authorization of each box that has its voting
   * options.
   */
  Map<String, Authorization> verify(EventTerms terms) {
    compareOptions();
    compareTotals();
    Map<String, Authorization> fitting = new HashMap<>();
    Set<String> withoutBox = new TreeSet<>(configuration.voters.keySet());
    for (int i = 0; i < election.boxes().size(); i++) {
      Box box = election.boxes().get(i);
      EventTerms.BoxTerms stated = terms.boxes().get(i);
      Optional<Authorization> own = configuration.authorizationOf(stated.alias());
      if (own.isEmpty() || !withoutBox.remove(own.get().id())) {
        fail(
            BOX_VOTERS,
            box,
            Quote.of(stated.alias())
                + " is not the alias of one authorization that has voters and no other box");
        stage.passOver();
      } else {
        compareVoters(box, stated, own.get());
        if (compareTable(box, own.get())) {
          fitting.put(box.id(), own.get());
        }
      }
    }
    for (String id : withoutBox) {
      String problem = "the voters of the authorization " + Quote.of(id) + " have no ballot box";
      stage.fail(BOX_VOTERS, Configuration.FILE, problem);
    }
    stage.finish(BOX_VOTERS);
    stage.finishIfAllSeen(List.of(BOX_TABLE, BOX_KIND));
    return fitting;
  }

  private void compareOptions() {
    Set<Row> wanted = new LinkedHashSet<>(rowsOf(configuration.matters));
    Set<Row> found = new HashSet<>();
    Map<Integer, Option> byPrime = new HashMap<>();
    for (Box box : election.boxes()) {
      for (Option option : box.options().table()) {
        if (found.add(option.row()) && !wanted.contains(option.row())) {
          fail(
              SETUP_OPTIONS,
              box,
              "the configuration has no option " + Quote.of(option.name()) + " with these texts");
        }
        if (!byPrime.computeIfAbsent(option.prime(), any -> option).equals(option)) {
          fail(
              SETUP_OPTIONS,
              box,
              "the prime " + option.prime() + " stands for another option earlier");
        }
      }
    }
    wanted.removeAll(found);
    for (Row row : wanted) {
      String problem = "no ballot box has the option " + Quote.of(row.name()) + " with these texts";
      stage.fail(SETUP_OPTIONS, Configuration.FILE, problem);
    }
    stage.finish(SETUP_OPTIONS);
  }

  private void compareTotals() {
    long eligible = election.boxes().stream().mapToLong(Box::eligible).sum();
    long registered = configuration.voters.values().stream().mapToLong(Long::longValue).sum();
    stage
        .in(Configuration.FILE)
        .require(
            SETUP_VOTERS,
            eligible == registered && registered == configuration.voterTotal,
            "the register has "
                + Count.of(registered, "voter")
                + ", voterTotal is "
                + configuration.voterTotal
                + ", and the election event has "
                + eligible);
  }

  private void compareVoters(Box box, EventTerms.BoxTerms stated, Authorization authorization) {
    long registered = configuration.voters.getOrDefault(authorization.id(), 0L);
    if (registered != box.eligible()) {
      fail(
          BOX_VOTERS,
          box,
          Count.of(box.eligible(), "eligible voter") + ", and the register has " + registered);
    }
    if (box.isTest() != authorization.isTest()) {
      fail(BOX_KIND, box, "testBallotBox is " + box.isTest() + ", and authorizationTest is not");
    }
    if (!stated.domains().equals(authorization.circles().keySet())) {
      fail(BOX_KIND, box, "its domains of influence are not those of its authorization");
    }
  }

  private boolean compareTable(Box box, Authorization authorization) {
    int wrong =
        Arrays.mismatch(
            box.options().table().stream().map(Option::row).toArray(),
            rowsOf(configuration.openTo(authorization)).toArray());
    if (wrong >= 0) {
      fail(
          BOX_TABLE,
          box,
          "from pTable[" + wrong + "] on, not the options that the configuration opens to it");
    }
    return wrong < 0;
  }

  private static List<Row> rowsOf(List<Matter> matters) {
    return matters.stream().flatMap(Matter::entries).map(Matter.Entry::row).toList();
  }

  private void fail(Check check, Box box, String problem) {
    stage.fail(check, ElectionEvent.FILE, "box " + box.id() + ": " + problem);
  }
}
