package org.scrutineer.internal.check;

import java.util.Map;
import java.util.function.Consumer;

/** The decoded votes of a transcript, produced only on demand and while its spool is open. */
@FunctionalInterface
public interface Votes {
  /** Hands over each vote as named strings, numbers, and lists and maps of them. */
  void forEach(Consumer<Map<String, Object>> vote);
}
