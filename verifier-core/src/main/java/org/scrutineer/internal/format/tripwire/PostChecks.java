package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.COUNT;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.EXPLICIT_KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.REPETITION_KEY;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.WIRES;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.format.Count;

/** The checks that need no mix: keys, seeds of keys, counts and the shape of trip wires. */
record PostChecks(Evidence evidence, Plan plan, Ledger ledger) {
  void run() {
    Chain chain = evidence.chain();
    chain.all(Kind.AUDITOR_KEYS, Kind.MIXER_KEY).forEach(this::keys);
    chain.posts().stream().filter(post -> post.kind().isList()).forEach(this::count);
    chain.all(Kind.TRIP_WIRES).forEach(this::wires);
    chain.all(Kind.EXPLICIT_KEY).forEach(post -> seed(EXPLICIT_KEY, post));
    chain.all(Kind.REPETITION_KEY).forEach(post -> seed(REPETITION_KEY, post));
  }

  private void keys(Post post) {
    Kem kem = evidence.setup().suite().kem();
    Stream<Fault> faults =
        IntStream.range(0, post.fields().size())
            .filter(i -> kem.publicKey(post.fields().get(i)).isEmpty())
            .mapToObj(
                i -> {
                  int length = post.fields().get(i).length();
                  String problem =
                      length == kem.keyBytes
                          ? "a coefficient out of range"
                          : Count.of(length, "byte") + ", not " + kem.keyBytes;
                  return post.fault(post.kind().fields().get(i) + " has " + problem);
                });
    ledger.settle(plan.of(post), KEY, post, faults);
  }

  private void count(Post post) {
    int size = evidence.list(post).size();
    int signed = post.list().orElseThrow().count();
    plan.of(post).count(size);
    String problem = "the count is " + signed + ", but the signed list has " + entries(size);
    ledger.require(plan.of(post), COUNT, post, size == signed, problem);
  }

  private void wires(Post post) {
    int size = evidence.list(post).size();
    int w = evidence.setup().tripWiresPerAuditor();
    if (size != w) {
      var fault = new Fault(post.file(), "it has " + entries(size) + ", and the setup says " + w);
      ledger.charge(plan.of(post), WIRES, post, Stream.of(fault));
    }
    ledger.settle(plan.of(post), WIRES, post, wrongLengths(evidence, post, 0));
  }

  private void seed(Check check, Post post) {
    String problem = seedProblem(post, "the key that its author posted");
    ledger.require(plan.of(post), check, post, evidence.keys().matches(post), problem);
  }

  /** What is wrong with a seed, if it fails to give what it should. */
  static String seedProblem(Post post, String result) {
    int length = post.value().length();
    return length == Onions.SEED_BYTES
        ? "the seed does not give " + result
        : "the seed has " + Count.of(length, "byte") + ", not " + Onions.SEED_BYTES;
  }

  static Stream<Fault> wrongLengths(Evidence evidence, Post post, int layer) {
    String problem = "the entry does not have " + evidence.setup().onionBytes(layer) + " bytes";
    return evidence.list(post).wrongLength().stream()
        .mapToObj(row -> new Fault(post.file(), row, problem));
  }

  static String entries(long count) {
    return Count.of(count, "entry", "entries");
  }
}
