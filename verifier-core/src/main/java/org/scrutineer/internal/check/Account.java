package org.scrutineer.internal.check;

import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.scrutineer.report.Need;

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
  private final Set<Need> needs = EnumSet.noneOf(Need.class);
  private Optional<Sentence> reach = Optional.empty();
  private Optional<Votes> votes = Optional.empty();
  private Optional<Numbering> numbering = Optional.empty();
  private final Map<Sentence, List<String>> settledByFiles = new LinkedHashMap<>();
  private final Map<Sentence, String> names = new LinkedHashMap<>();
  private Optional<Sentence> title = Optional.empty();
  private Optional<Sentence> assurance = Optional.empty();
  private Optional<Sentence> uncounted = Optional.empty();

  Account() {}

  /** How far a valid verdict reaches, such as "shuffle only, 10 ciphertexts". */
  public synchronized void reach(Sentence phrase) {
    reach = Optional.of(phrase);
  }

  /** What a valid verdict shows, for a reader who is no cryptographer. */
  public void assure(Sentence plain) {
    assure(plain, plain);
  }

  /** The same, where the words depend on whether the votes give a result. */
  public synchronized void assure(Sentence withResult, Sentence without) {
    assurance = Optional.of(withResult);
    uncounted = Optional.of(without);
  }

  /** The election's name, unless the files leave it blank. */
  public synchronized void title(Sentence name) {
    title = Optional.of(name).filter(given -> !given.toString().isBlank());
  }

  /** What the files call the parties. Names that do not tell them apart are not used. */
  public synchronized void nameParties(List<Sentence> roles, List<String> given) {
    if (given.stream().filter(name -> !name.isBlank()).distinct().count() == roles.size()) {
      Map<String, String> byRole = new LinkedHashMap<>();
      for (int i = 0; i < roles.size(); i++) {
        names.put(roles.get(i), given.get(i));
        byRole.put(roles.get(i).toString(), given.get(i));
      }
      details.put("partyNames", byRole);
    }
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

  /** Says that no proof covers the names in the result, until these files match published ones. */
  public synchronized void namesFrom(List<String> files) {
    Sentence sentence = Sentence.Book.beside(Account.class).say("unchecked.names", files);
    notChecked.add(sentence);
    settledByFiles.put(sentence, files);
  }

  public synchronized void numberBy(Numbering official) {
    numbering = Optional.of(official);
  }

  synchronized Optional<Numbering> numbering() {
    return numbering;
  }

  /** Says that the user could supply this. */
  public synchronized void ask(Need need) {
    needs.add(need);
  }

  synchronized Set<Need> needs() {
    return Collections.unmodifiableSet(EnumSet.copyOf(needs));
  }

  public synchronized void warn(Sentence sentence) {
    warnings.add(sentence);
  }

  /** Offers the plaintexts. They are asked for only if the transcript turns out valid. */
  public synchronized void offer(Votes decoded) {
    votes = Optional.of(decoded);
  }

  /** Hands the offer over once, since it keeps the transcript's vectors in memory. */
  public synchronized Optional<Votes> takeVotes() {
    Optional<Votes> offer = votes;
    votes = Optional.empty();
    return offer;
  }

  synchronized Optional<Sentence> title() {
    return title;
  }

  synchronized Optional<Sentence> assurance(boolean counted) {
    return counted ? assurance : uncounted;
  }

  synchronized Map<Sentence, String> names() {
    return Map.copyOf(names);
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

  /**
   * What stays unchecked, given the names whose pins have passed and the files that are published.
   */
  synchronized List<Sentence> stillUnchecked(
      Predicate<String> pinned, Predicate<String> published) {
    return notChecked.stream()
        .filter(line -> !pinned.test(settledByPin.getOrDefault(line, "")))
        .filter(
            line ->
                !settledByFiles.containsKey(line)
                    || !settledByFiles.get(line).stream().allMatch(published))
        .toList();
  }

  synchronized List<Sentence> warnings() {
    return List.copyOf(warnings);
  }
}
