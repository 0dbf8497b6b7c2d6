package org.scrutineer.testvectors.tripwire;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.scrutineer.internal.format.tripwire.CipherSuite;
import org.scrutineer.internal.format.tripwire.Kind;
import org.scrutineer.testvectors.Workbench;

/** The plan of one run of the protocol. Honest parties play on after a fault, unless it ends. */
public final class Election {
  static final String AUTHORITY = "authority";
  static final String NOBODY = "";

  private record Deviation(Cheat cheat, String party) {}

  final CipherSuite suite;
  final int senders;
  final int tripWires;
  final List<String> auditors;
  final List<String> mixers;
  private final Set<Deviation> deviations = new HashSet<>();
  Kind lastKind = Kind.OUTCOME;
  int blindChanges = 1;
  int oversizeBytes = 40_000;

  public Election(String suite, int senders, int auditors, int tripWires, int mixers) {
    if (senders < 0 || auditors < 1 || tripWires < 1 || mixers < 1) {
      throw new IllegalArgumentException("a board needs an auditor, a trip wire and a mixer");
    }
    this.suite =
        CipherSuite.named(suite)
            .orElseThrow(() -> new IllegalArgumentException("no suite " + suite));
    this.senders = senders;
    this.tripWires = tripWires;
    this.auditors = IntStream.rangeClosed(1, auditors).mapToObj(i -> "auditor-" + i).toList();
    this.mixers = IntStream.rangeClosed(1, mixers).mapToObj(i -> "mixer-" + i).toList();
  }

  public Election with(Cheat cheat) {
    return with(cheat, NOBODY);
  }

  public Election with(Cheat cheat, String party) {
    if (!able(cheat).contains(party)) {
      throw new IllegalArgumentException(cheat.word() + " is open to " + able(cheat));
    }
    deviations.add(new Deviation(cheat, party));
    return this;
  }

  /** The parties that can cheat in this way; the empty name stands for nobody. */
  public List<String> able(Cheat cheat) {
    List<String> all = new ArrayList<>(List.of(NOBODY, AUTHORITY));
    all.addAll(peelers());
    return all.stream().filter(cheat.role::fits).toList();
  }

  /** Leaves out the posts of later kinds. */
  public Election endingWith(Kind kind) {
    lastKind = kind;
    return this;
  }

  /** How many entries {@link Cheat#REPLACES_BLINDLY} replaces. */
  public Election changing(int count) {
    blindChanges = count;
    return this;
  }

  /** The length of an oversized entry. */
  public Election oversize(int bytes) {
    oversizeBytes = bytes;
    return this;
  }

  /** Runs the protocol. The same seed gives the same bytes. */
  public void writeTo(Path folder, String seed) throws IOException {
    try (var bench = new Workbench(seed)) {
      new Protocol(this, bench, folder).run();
    }
  }

  List<String> peelers() {
    List<String> all = new ArrayList<>(auditors);
    all.addAll(mixers);
    return all;
  }

  boolean does(String party, Cheat cheat) {
    return deviations.contains(new Deviation(cheat, party));
  }

  boolean has(Cheat cheat) {
    return does(NOBODY, cheat);
  }
}
