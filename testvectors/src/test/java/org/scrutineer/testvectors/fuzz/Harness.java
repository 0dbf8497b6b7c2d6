package org.scrutineer.testvectors.fuzz;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.egk.EgkFormat;
import org.scrutineer.internal.format.swisspost.SwissPostFormat;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Discovery;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.RememberingEngine;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.swisspost.Sealer;

/**
 * Gives one input to a target: two bytes that choose a slot, and the bytes to put there. Whatever
 * is thrown would have been exit 70.
 */
final class Harness implements AutoCloseable {
  /** Equations are slow, so of the inputs that the readers accept only one in so many gets them. */
  private static final int VERIFIED_ONE_IN = 128;

  private static final int MOST_RESULTS = 5_000;

  private static final Path SUITE =
      Path.of(System.getProperty("scrutineer.root"), "testvectors", "suite");
  private static final Settings SETTINGS = Settings.NONE.with(EgkFormat.BALLOT_PROOFS, true);

  private static final UnaryOperator<byte[]> CHEAP_KEYS = HashFunction.SHA_256::of;

  private final Target target;
  private final List<Slot> slots = new ArrayList<>();
  private final Map<Path, Format> formats = new HashMap<>();
  private final Engine engine = Engines.named(Engines.AUTO);
  private final Map<String, byte[]> results = new HashMap<>();
  private final Engine remembering = new RememberingEngine(engine, this::recall);
  private final Workers workers = new Workers(1);

  /** Copies the target's cases into the scratch folder. */
  Harness(Target target, Path scratch) throws IOException {
    this.target = target;
    for (String id : target.cases) {
      Path top = Files.createDirectories(scratch.resolve(id.replace('/', '-')));
      if (target == Target.ZIP) {
        pack(SUITE.resolve(id), top.resolve("all.zip"));
      } else if (target == Target.ENCRYPTED) {
        try (var bench = new Workbench(id)) {
          Sealer.seal(
              SUITE.resolve(id).resolve("context"),
              "context/",
              top.resolve("all.zip"),
              CHEAP_KEYS,
              bench);
        }
      } else {
        copy(SUITE.resolve(id), top);
      }
      for (Path file : filesBelow(top)) {
        Slot.in(top, file).stream().filter(target.reads).forEach(slots::add);
      }
      formats.put(
          top,
          Discovery.FORMATS.stream().filter(f -> id.startsWith(f.name())).findAny().orElseThrow());
    }
  }

  /** Even reading takes arithmetic, and nearly all of it is the same for every input. */
  private byte[] recall(String key, Supplier<byte[]> computation) {
    if (results.size() > MOST_RESULTS) {
      results.clear();
    }
    return results.computeIfAbsent(key, any -> computation.get());
  }

  /** The inputs that leave the transcripts as they are. */
  List<byte[]> seeds() {
    List<byte[]> seeds = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      seeds.add(input(i, slots.get(i).seed()));
    }
    if (target == Target.JSON) {
      JsonReaders.SEEDS.forEach(list -> seeds.add(input(0, list)));
    }
    return seeds;
  }

  private static byte[] input(int slot, byte[] bytes) {
    return ByteBuffer.allocate(Short.BYTES + bytes.length)
        .putShort((short) slot)
        .put(bytes)
        .array();
  }

  /** Returns whether the readers refused the input. */
  boolean run(byte[] input) throws IOException {
    if (input.length < Short.BYTES) {
      return true;
    }
    Slot slot = slots.get(Short.toUnsignedInt(ByteBuffer.wrap(input).getShort()) % slots.size());
    slot.fill(Arrays.copyOfRange(input, Short.BYTES, input.length));
    try {
      if (target == Target.JSON) {
        return JsonReaders.compare(Folder.onDisk(slot.top).file(slot.fileName()));
      }
      boolean refused = isRefused(slot.top, false);
      // Belenios's ballots and shuffles are read only together with their equations.
      if (!refused
          && (target == Target.BELENIOS || Arrays.hashCode(input) % VERIFIED_ONE_IN == 0)) {
        return isRefused(slot.top, true);
      }
      return refused;
    } catch (RuntimeException e) {
      throw new AssertionError("exit 70 from " + slot, e);
    } finally {
      slot.restore();
    }
  }

  private boolean isRefused(Path top, boolean withEquations) {
    try (var spool = new Spool()) {
      Optional<Folder> opened =
          switch (target) {
            case ZIP -> Folder.onDisk(top).file("all.zip").search("all.zip", spool, 1);
            case ENCRYPTED ->
                Folder.onDisk(top).file("all.zip").decrypt("all.zip", spool, 1, CHEAP_KEYS);
            default -> Optional.of(Folder.onDisk(top));
          };
      if (opened.isEmpty()) {
        return true;
      }
      Folder folder = opened.get();
      Settings settings =
          folder.hasFolder("trust")
              ? SETTINGS.with(SwissPostFormat.TRUST, top.resolve("trust"))
              : SETTINGS;
      List<Candidate> whole = formats.get(top).find(folder, settings);
      List<Candidate> candidates =
          whole.isEmpty() ? formats.get(top).findInHalf(folder, settings) : whole;
      boolean refused = candidates.isEmpty();
      for (Candidate candidate : candidates) {
        var audit = new Audit(Observer.NONE);
        if (!withEquations) {
          audit.skipProofs();
        }
        var compute = new Compute(withEquations ? engine : remembering, workers, spool, false);
        candidate.verify(new Job(folder, audit, compute, settings));
        Verdict verdict = audit.conclude("", "", folder.filesRead()).verdict();
        refused |= verdict == Verdict.INVALID || verdict == Verdict.UNVERIFIABLE;
      }
      return refused;
    } catch (Unverifiable e) {
      return true;
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    for (Path file : filesBelow(from)) {
      Path copy = to.resolve(from.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.write(copy, Files.readAllBytes(file));
    }
  }

  private static void pack(Path folder, Path zip) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (Path file : filesBelow(folder)) {
        var entry = new ZipEntry(folder.relativize(file).toString());
        entry.setTime(0);
        out.putNextEntry(entry);
        Files.copy(file, out);
      }
      out.putNextEntry(new ZipEntry("an/empty/folder/"));
    }
  }

  private static List<Path> filesBelow(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @Override
  public void close() {
    workers.close();
  }
}
