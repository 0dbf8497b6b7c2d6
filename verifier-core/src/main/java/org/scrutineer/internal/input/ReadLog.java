package org.scrutineer.internal.input;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** The SHA-256 of the very bytes that were verified, for each file of one transcript. */
final class ReadLog {
  static final Comparator<String> BYTE_ORDER =
      Comparator.comparing(s -> s.getBytes(StandardCharsets.UTF_8), Arrays::compareUnsigned);

  /** A value or an exception, and the files that were read for it. */
  private record Work(Supplier<?> outcome, Map<String, String> digests) {}

  final SortedMap<String, String> digests = new ConcurrentSkipListMap<>(BYTE_ORDER);

  /** If not, the files are only being looked at, and a report names them as not read. */
  final boolean counts;

  private final Map<String, String> firstByDigest = new ConcurrentHashMap<>();

  /** Common to the transcripts of one top. */
  private final Map<Object, Work> shared;

  ReadLog(boolean counts) {
    this(counts, new HashMap<>());
  }

  private ReadLog(boolean counts, Map<Object, Work> shared) {
    this.counts = counts;
    this.shared = shared;
  }

  /** An empty log that shares work with this one. */
  ReadLog sibling(boolean counts) {
    return new ReadLog(counts, shared);
  }

  void record(String file, String sha256) {
    String earlier = digests.putIfAbsent(file, sha256);
    if (earlier != null && !earlier.equals(sha256)) {
      throw new Unverifiable(file + " changed while it was being read");
    }
    firstByDigest.putIfAbsent(sha256, file);
  }

  boolean hasOther(String file, String sha256) {
    return !firstByDigest.getOrDefault(sha256, file).equals(file);
  }

  @SuppressWarnings("unchecked") // One key stands for one piece of work, and so for one type.
  <T> T once(Object key, Function<ReadLog, T> work) {
    Work done;
    synchronized (shared) {
      done = shared.get(key);
      if (done == null) {
        done = run(work);
        shared.put(key, done);
      }
    }
    done.digests().forEach(this::record);
    return (T) done.outcome().get();
  }

  private Work run(Function<ReadLog, ?> work) {
    ReadLog own = sibling(counts);
    try {
      Object value = work.apply(own);
      return new Work(() -> value, own.digests);
    } catch (RuntimeException e) {
      return new Work(
          () -> {
            throw e;
          },
          own.digests);
    }
  }
}
