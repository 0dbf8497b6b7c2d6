package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireFormat.say;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Settings;

/** Says what a board that has passed its audit shows, and what it cannot. */
final class Acceptance {
  private static final int LARGEST_TABULATED_K = 20;
  private static final List<Integer> SPOKEN_KS = List.of(0, 1, 2, 5, 10, 20);

  private static final double FLOOR_RISK = 0.001;

  private final Audit audit;
  private final Settings settings;
  private final int submissions;
  private final Bound bound;
  private final Optional<Integer> lead;
  private final int k;

  Acceptance(Audit audit, Settings settings, int distinctSubmissions, int w) {
    this.audit = audit;
    this.settings = settings;
    submissions = distinctSubmissions;
    int n = settings.get(TripWireFormat.HONEST_SENDERS).orElse(distinctSubmissions);
    bound = new Bound(Math.min(n, distinctSubmissions), w);
    lead = settings.get(TripWireFormat.LEAD);
    k = lead.map(Bound::tolerated).orElse(0);
    if (n < distinctSubmissions) {
      audit.account().notChecked(say("unchecked.honest", n));
    }
  }

  /** Reports the bound, and returns its phrase for the verdict line. */
  Sentence state() {
    BigDecimal delta = bound.delta(k);
    String figure = figure(k, delta);
    audit
        .account()
        .detail(
            "delta",
            IntStream.rangeClosed(0, Math.min(LARGEST_TABULATED_K, bound.n()))
                .mapToObj(small -> point(small, bound.delta(small)))
                .toList());
    Map<String, Object> chosen = point(k, delta);
    chosen.put("text", Bound.text(delta));
    chosen.put("honestSenders", bound.n());
    chosen.put("tripWires", bound.w());
    lead.ifPresent(votes -> chosen.put("lead", votes));
    audit.account().detail("bound", chosen);
    audit
        .account()
        .establish(
            say(
                "shown.bound",
                bound.w(),
                bound.n(),
                SPOKEN_KS.stream()
                    .filter(small -> small <= bound.n())
                    .map(small -> figure(small, bound.delta(small)))
                    .toList()));
    assure(settings.get(TripWireFormat.RISK).orElse(FLOOR_RISK));
    settings.get(TripWireFormat.RISK).ifPresentOrElse(this::requireRisk, this::requireFloor);
    return lead.map(votes -> say("bound.lead", votes, figure)).orElse(say("bound.any", figure));
  }

  private void assure(double risk) {
    int unnoticed = bound.unnoticedAt(risk);
    audit.account().detail("couldBeChanged", unnoticed);
    audit
        .account()
        .assure(
            unnoticed < bound.n()
                ? say("assurance", unnoticed, Bound.text(bound.delta(unnoticed)))
                : say(
                    "assurance.none",
                    bound.n(),
                    Bound.text(bound.delta(Math.max(0, bound.n() - 1)))));
  }

  private void requireRisk(double risk) {
    if (!bound.meets(k, risk)) {
      BigDecimal accepted = BigDecimal.valueOf(risk).stripTrailingZeros();
      audit.doubt(say("doubt.risk", figure(k, bound.delta(k)), accepted.toString()));
    }
  }

  /** Neither the lead nor the number of honest senders lowers it. Under 20 submissions δ is 0. */
  private void requireFloor() {
    int changed = Bound.leastToNotice(submissions);
    var ofAll = new Bound(submissions, bound.w());
    if (!ofAll.meets(changed - 1, FLOOR_RISK)) {
      audit.doubt(say("doubt.floor", changed, Bound.text(ofAll.delta(changed - 1)), FLOOR_RISK));
    }
  }

  private static String figure(int k, BigDecimal delta) {
    return "δ_" + k + " = " + Bound.text(delta);
  }

  private static Map<String, Object> point(int k, BigDecimal delta) {
    return Named.of("k", k, "delta", Bound.number(delta));
  }

  static void listAssumptions(Audit audit) {
    audit.account().unlessPinned(Audit.SETUP, say("unchecked.setup"));
    audit.account().unlessPinned("board", say("unchecked.board"));
    audit.account().unlessPinned(Audit.INPUT_LIST, say("unchecked.senders"));
    audit.account().notChecked(say("unchecked.auditor"));
  }
}
