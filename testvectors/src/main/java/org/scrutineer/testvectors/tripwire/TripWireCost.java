package org.scrutineer.testvectors.tripwire;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.format.tripwire.Bytes;
import org.scrutineer.internal.format.tripwire.Kem;
import org.scrutineer.internal.format.tripwire.Onions;
import org.scrutineer.internal.format.tripwire.Setup;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Workbench;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code provers tripwire-cost}. The verification goes first, and so pays for the warming up. */
@Command(
    name = "tripwire-cost",
    description =
        "Compares the CPU time of verifying a board with that of its KEM operations and hashing.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
public final class TripWireCost implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "BOARD", description = "The folder of a valid board.")
  private Path folder;

  /** What no verifier can leave out. A pass is one entry of the input of one layer. */
  private record Work(long passes, long encapsulations, long decapsulations, long bytes) {}

  @Override
  public Integer call() throws IOException {
    double start = cpuSeconds();
    Verdict verdict =
        Run.verify(List.of(folder), Request.defaults().withFormat("tripwire")).verdict();
    double verifying = cpuSeconds() - start;
    if (verdict != Verdict.VALID) {
      spec.commandLine().getErr().println("the board is not valid, so its cost says nothing");
      return 1;
    }
    JsonNode board = new ObjectMapper().readTree(folder.resolve("board.json").toFile());
    JsonNode head = board.get("setup");
    var election =
        new Election(
            head.get("suite").asText(),
            0,
            head.get("auditors").size(),
            head.get("tripWiresPerAuditor").asInt(),
            head.get("mixers").size());
    try (var bench = new Workbench("cost")) {
      Setup setup = new Board(election, bench, folder).setup;
      report(verifying, setup, count(board, setup), bench);
    }
    return 0;
  }

  private static Work count(JsonNode board, Setup setup) {
    int A = setup.auditors().size();
    int messageBytes = board.get("setup").get("messageBytes").asInt();
    long passes = 0;
    long decapsulations = 0;
    long bytes = 0;
    int L = 0;
    for (JsonNode post : board.get("posts").findParents("count")) {
      String kind = post.get("kind").asText();
      long count = post.get("count").asLong();
      bytes += count * messageBytes;
      if (!kind.equals("outcome")) {
        L += kind.endsWith("-mix") ? 1 : 0;
        passes += count;
        decapsulations += count * (L < A ? 1 : L == setup.lastLayer() ? A : 0);
        bytes += count * (setup.onionBytes(L) - setup.messageBytes());
      }
    }
    long wires = (long) A * setup.tripWiresPerAuditor();
    return new Work(passes, wires * (setup.lastLayer() + A), decapsulations, bytes);
  }

  private void report(double verifying, Setup setup, Work work, Workbench bench) {
    Kem kem = setup.suite().kem();
    Kem.KeyPair pair =
        new Onions(setup).keyPair("cost", 0, new Bytes(bench.bytes(Onions.SEED_BYTES)));
    Kem.PublicKey key = kem.publicKey(pair.publicKey()).orElseThrow();
    byte[] coins = bench.bytes(kem.capsuleCoinBytes);
    byte[] capsule = key.apply(coins).getEncapsulation();
    byte[] block = bench.bytes(8192);
    double encapsulating = time(bench, work.encapsulations, () -> key.apply(coins));
    double decapsulating = time(bench, work.decapsulations, () -> pair.secretKey().apply(capsule));
    double hashing = time(bench, work.bytes / block.length, () -> setup.suite().hash().of(block));
    double floor = encapsulating + decapsulating + hashing;
    PrintWriter out = spec.commandLine().getOut();
    out.printf(Locale.ROOT, "verification      %8.2f s of CPU%n", verifying);
    out.printf(Locale.ROOT, "KEM and hashing   %8.2f s of CPU%n", floor);
    out.printf(
        Locale.ROOT, "  encapsulations  %8.2f s for %,d%n", encapsulating, work.encapsulations);
    out.printf(
        Locale.ROOT, "  decapsulations  %8.2f s for %,d%n", decapsulating, work.decapsulations);
    out.printf(Locale.ROOT, "  hashing         %8.2f s for %,d bytes%n", hashing, work.bytes);
    out.printf(Locale.ROOT, "ratio             %8.2f%n", verifying / floor);
    out.printf(
        Locale.ROOT,
        "per ballot, layer %8.1f microseconds, trip wires counted as ballots%n",
        1e6 * verifying / work.passes);
    out.flush();
  }

  /** On as many threads as the verification had. */
  private static double time(Workbench bench, long count, Supplier<Object> operation) {
    List<Range> parts = bench.compute().workers().split(Math.toIntExact(count), 1024);
    double start = cpuSeconds();
    bench
        .compute()
        .workers()
        .map(
            parts.size(),
            part ->
                Stream.generate(operation)
                    .limit(parts.get(part).size())
                    .reduce((earlier, later) -> later));
    return cpuSeconds() - start;
  }

  /** Of the whole process: user and system time, compiler and collector included. */
  private static double cpuSeconds() {
    Duration used = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    return used.toNanos() / 1e9;
  }
}
