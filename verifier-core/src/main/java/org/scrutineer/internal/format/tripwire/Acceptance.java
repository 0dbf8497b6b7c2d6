package org.scrutineer.internal.format.tripwire;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Settings;

/** Says what a board that has passed its audit shows, and what it cannot. */
final class Acceptance {
  private static final int LARGEST_TABULATED_K = 20;
  private static final List<Integer> SPOKEN_KS = List.of(0, 1, 2, 5, 10, 20);

  private final Audit audit;
  private final Settings settings;
  private final Bound bound;
  private final Optional<Integer> lead;
  private final int k;

  Acceptance(Audit audit, Settings settings, int distinctSubmissions, int w) {
    this.audit = audit;
    this.settings = settings;
    int n = settings.get(TripWireFormat.HONEST_SENDERS).orElse(distinctSubmissions);
    bound = new Bound(Math.min(n, distinctSubmissions), w);
    lead = settings.get(TripWireFormat.LEAD);
    k = lead.map(Bound::tolerated).orElse(0);
    if (n < distinctSubmissions) {
      audit.notChecked(
          "That at most " + Count.of(n, "sender is", "senders are") + " honest, as you stated.");
    }
  }

  /** Reports the bound, and returns its phrase for the verdict line. */
  String state() {
    BigDecimal delta = bound.delta(k);
    String figure = figure(k, delta);
    audit.detail(
        "delta",
        IntStream.rangeClosed(0, Math.min(LARGEST_TABULATED_K, bound.n()))
            .mapToObj(small -> point(small, bound.delta(small)))
            .toList());
    Map<String, Object> chosen = point(k, delta);
    chosen.put("text", Bound.text(delta));
    chosen.put("honestSenders", bound.n());
    chosen.put("tripWires", bound.w());
    lead.ifPresent(votes -> chosen.put("lead", votes));
    audit.detail("bound", chosen);
    audit.establish(
        "With one honest auditor, "
            + Count.of(bound.w(), "trip wire")
            + " each and at most "
            + Count.of(bound.n(), "honest sender")
            + ", changing more than k honest ballots passes with probability at most δ_k: "
            + SPOKEN_KS.stream()
                .filter(small -> small <= bound.n())
                .map(small -> figure(small, bound.delta(small)))
                .collect(Collectors.joining(", "))
            + ".");
    settings
        .get(TripWireFormat.RISK)
        .filter(risk -> !bound.meets(k, risk))
        .map(risk -> BigDecimal.valueOf(risk).stripTrailingZeros())
        .ifPresent(risk -> audit.doubt(figure + " is above the accepted risk of " + risk));
    String change =
        lead.map(votes -> "overturning a lead of " + Count.of(votes, "vote"))
            .orElse("changing any honest ballot");
    return change + " passes with probability at most " + figure;
  }

  private static String figure(int k, BigDecimal delta) {
    return "δ_" + k + " = " + Bound.text(delta);
  }

  private static Map<String, Object> point(int k, BigDecimal delta) {
    Map<String, Object> point = new LinkedHashMap<>();
    point.put("k", k);
    point.put("delta", Bound.number(delta));
    return point;
  }

  static void listAssumptions(Audit audit) {
    audit.unlessPinned(
        Audit.SETUP,
        "That the setup names the real parties and their keys. Compare setup with a published value.");
    audit.unlessPinned(
        "board",
        "That there was only one board. Compare board with the value that the parties saw.");
    audit.unlessPinned(
        Audit.INPUT_LIST,
        "That the submissions are exactly what eligible senders sent. Compare inputList with a published value.");
    audit.notChecked(
        "That at least one auditor shuffled at random and kept its seeds secret until the last mixer had posted. δ rests on this.");
  }
}
