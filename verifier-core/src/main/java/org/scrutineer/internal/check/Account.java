package org.scrutineer.internal.check;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What a report says about a transcript beside its verdict. Nothing here can change the verdict,
 * which {@link Audit} decides. Safe for use by several threads.
 */
public final class Account {
  private final Map<String, Object> details = new LinkedHashMap<>();
  private final Set<Sentence> established = new LinkedHashSet<>();
  private final Set<Sentence> notChecked = new LinkedHashSet<>();
  private final Map<Sentence, String> settledByPin = new LinkedHashMap<>();
  private final Set<Sentence> warnings = new LinkedHashSet<>();
  private Optional<Sentence> reach = Optional.empty();
  private Optional<Votes> votes = Optional.empty();

  Account() {}

  /** How far a valid verdict reaches, such as "shuffle only, 10 ciphertexts". */
  public synchronized void reach(Sentence phrase) {
    reach = Optional.of(phrase);
  }

  public synchronized void detail(String name, Object value) {
    details.put(name, value);
  }

  /** What has been shown. Call it only after the checks behind it have passed. */
  public synchronized void establish(Sentence sentence) {
    established.add(sentence);
  }

  /** Something that the files cannot show, or an optional stage that is wholly absent. */
  public synchronized void notChecked(Sentence sentence) {
    notChecked.add(sentence);
  }

  /** The same, for what the user can settle by pinning this name of the identity. */
  public synchronized void unlessPinned(String name, Sentence sentence) {
    notChecked.add(sentence);
    settledByPin.put(sentence, name);
  }

  public synchronized void warn(Sentence sentence) {
    warnings.add(sentence);
  }

  /** Offers the plaintexts. They are asked for only if the transcript turns out valid. */
  public synchronized void offer(Votes decoded) {
    votes = Optional.of(decoded);
  }

  public synchronized Optional<Votes> votes() {
    return votes;
  }

  synchronized Optional<Sentence> reached() {
    return reach;
  }

  synchronized Map<String, Object> details() {
    return Collections.unmodifiableMap(new LinkedHashMap<>(details));
  }

  synchronized List<Sentence> established() {
    return List.copyOf(established);
  }

  /** What stays unchecked, given the names whose pins have passed. */
  synchronized List<Sentence> stillUnchecked(Predicate<String> pinned) {
    return notChecked.stream()
        .filter(line -> !pinned.test(settledByPin.getOrDefault(line, "")))
        .toList();
  }

  synchronized List<Sentence> warnings() {
    return List.copyOf(warnings);
  }
}
