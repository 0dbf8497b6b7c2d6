package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.PostChecks.entries;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.MIX;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.OUTCOME;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.REPLAY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.TRACE;
import static org.scrutineer.internal.format.tripwire.TripWireFormat.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Quote;

/**
 * Follows the ballots through the layers. Each party is judged against the input that it signed
 * after, so the fault of one is never laid on the next.
 */
final class Mixes {
  /** A random shuffle keeps the order of so many entries less than once in a million times. */
  private static final int TOO_MANY_FOR_CHANCE = 10;

  private final Evidence evidence;
  private final Traces traces;
  private final Plan plan;
  private final Ledger ledger;
  private final Audit audit;
  private final List<Map<String, Object>> dropped = new ArrayList<>();
  private int idleAuditors;

  Mixes(Evidence evidence, Traces traces, Plan plan, Ledger ledger, Audit audit) {
    this.evidence = evidence;
    this.traces = traces;
    this.plan = plan;
    this.ledger = ledger;
    this.audit = audit;
  }

  void run() {
    Set<Bytes> before = new HashSet<>();
    for (PostedList list : evidence.inputs(0)) {
      before.addAll(list.digests());
    }
    List<Post> mixes = evidence.chain().all(Kind.EXPLICIT_MIX, Kind.MAIN_MIX);
    for (int L = 0; L < mixes.size(); L++) {
      Post post = mixes.get(L);
      Set<Bytes> after = shape(post, L, before.size());
      trace(post, L, before, after);
      before.clear(); // Makes room for the replay.
      if (evidence.keys().secret(L).isPresent()) {
        replay(post, L, after);
      }
      noteDropped(post, evidence.inputs(L).stream().mapToLong(PostedList::size).sum());
      before = after;
    }
    if (traces.complete() && evidence.keys().secret(evidence.setup().lastLayer()).isPresent()) {
      evidence.chain().all(Kind.OUTCOME).forEach(this::outcome);
    }
    audit.account().detail("dropped", List.copyOf(dropped));
  }

  /** Whether the board shows that the trip wires were never hidden among the ballots. */
  boolean noAuditorShuffled() {
    return idleAuditors == evidence.setup().auditors().size();
  }

  /** Returns the output as a set. */
  private Set<Bytes> shape(Post post, int L, int distinctInputs) {
    List<Bytes> output = evidence.list(post).digests();
    Set<Bytes> distinct = new HashSet<>();
    BitSet repeats = Lists.where(output.size(), row -> !distinct.add(output.get(row)));
    Stage stage = plan.of(post);
    if (output.size() > distinctInputs) {
      String problem =
          "it has "
              + entries(output.size())
              + ", but the input has "
              + distinctInputs
              + " distinct";
      ledger.charge(stage, MIX, post, Stream.of(new Fault(post.file(), problem)));
    }
    ledger.charge(stage, MIX, post, PostChecks.wrongLengths(evidence, post, L + 1));
    ledger.settle(
        stage, MIX, post, faults(post, repeats.stream(), "the entry repeats an earlier one"));
    return distinct;
  }

  private void trace(Post post, int L, Set<Bytes> input, Set<Bytes> output) {
    for (Traces.OfAuditor wires : traces.proved()) {
      List<Bytes> in = wires.layers().get(L);
      List<Bytes> out = wires.layers().get(L + 1);
      String whose = " of " + Quote.of(wires.auditor()) + " went in and did not come out";
      Stream<Fault> lost =
          IntStream.range(0, in.size())
              .filter(t -> input.contains(in.get(t)) && !output.contains(out.get(t)))
              .mapToObj(t -> new Fault(post.file(), "trip wire " + t + whose));
      ledger.charge(plan.of(post), TRACE, post, lost);
    }
    if (traces.complete()) {
      plan.of(post).finish(TRACE);
    }
  }

  private void replay(Post post, int L, Set<Bytes> outputSet) {
    Stage stage = plan.of(post);
    Set<Bytes> peeled = new LinkedHashSet<>();
    for (Post source : evidence.chain().inputs(L)) {
      PostedList input = evidence.list(source);
      var lost = new BitSet();
      for (int row : input.valid().stream().toArray()) {
        Bytes decryption = input.opened().get(row);
        lost.set(row, peeled.add(decryption) && !outputSet.contains(decryption));
      }
      String problem = "it lacks the decryption of " + source.file() + ", row ";
      ledger.charge(
          stage,
          REPLAY,
          post,
          lost.stream().mapToObj(row -> new Fault(post.file(), problem + row)));
    }
    List<Bytes> output = evidence.list(post).digests();
    IntStream alien =
        IntStream.range(0, output.size()).filter(row -> !peeled.contains(output.get(row)));
    ledger.settle(stage, REPLAY, post, faults(post, alien, "no input decrypts to this entry"));
    if (output.size() > 1 && output.equals(List.copyOf(peeled))) {
      idleAuditors += output.size() >= TOO_MANY_FOR_CHANCE ? 1 : 0;
      audit.account().warn(say("warn.order", stage.title()));
    }
  }

  /** Trip wires are known by their ciphertexts, since a sender may send zero bytes too. */
  private void outcome(Post post) {
    int L = evidence.setup().lastLayer();
    Set<Bytes> wires = new HashSet<>();
    traces.proved().forEach(auditor -> wires.addAll(auditor.layers().get(L)));
    Post source = evidence.chain().inputs(L).get(0);
    PostedList last = evidence.list(source);
    int[] ballots =
        last.valid().stream().filter(row -> !wires.contains(last.digests().get(row))).toArray();
    List<Bytes> posted = evidence.list(post).digests();
    Stage stage = plan.of(post);
    if (posted.size() != ballots.length) {
      String problem =
          "it has "
              + entries(posted.size())
              + ", but the mix gave "
              + Count.of(ballots.length, "message");
      ledger.charge(stage, OUTCOME, post, Stream.of(new Fault(post.file(), problem)));
    }
    String problem = "the message is not the decryption of " + source.file() + ", row ";
    Stream<Fault> wrong =
        IntStream.range(0, Math.min(posted.size(), ballots.length))
            .filter(i -> !posted.get(i).equals(last.opened().get(ballots[i])))
            .mapToObj(i -> new Fault(post.file(), i, problem + ballots[i]));
    if (ledger.settle(stage, OUTCOME, post, wrong)) {
      stage.trace("outcome", evidence.list(post).messages().asArrays());
      noteDropped(post, last.digests().stream().filter(entry -> !wires.contains(entry)).count());
    }
  }

  private void noteDropped(Post post, long in) {
    Sentence stage = plan.of(post).title();
    int out = evidence.list(post).size();
    long count = Math.max(0, in - out);
    dropped.add(Named.of("stage", stage.toString(), "in", in, "out", out, "dropped", count));
    if (count > 0) {
      audit
          .account()
          .warn(
              post.kind() == Kind.MAIN_MIX
                  ? say("warn.droppedInSecret", stage, count)
                  : say("warn.dropped", stage, count));
    }
  }

  private static Stream<Fault> faults(Post post, IntStream rows, String problem) {
    return rows.mapToObj(row -> new Fault(post.file(), row, problem));
  }
}
