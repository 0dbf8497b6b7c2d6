package org.scrutineer.testvectors.belenios;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.proof.Matrix;

/**
 * What an election is to be like, and where its makers cheat. Each method changes it and returns
 * it.
 */
final class Election implements Case.Writer {
  /**
   * The values that a case can edit, each before anything that covers it is made. Of several of a
   * kind, only the first.
   */
  enum Part {
    ELECTION,
    TRUSTEES,
    CREDENTIALS,
    CERTIFICATE,
    ANSWERS,
    BALLOT,
    TALLY,
    TURNOUT,
    SHUFFLE,
    SHARE,
    RESULT
  }

  final String group;
  final int ballots;
  final List<Poll> polls;
  int revotes;
  int singles = 1;
  int setSize;
  int threshold;
  boolean isOld;
  int shuffles = 1;
  boolean isWeighted;
  boolean isCertified;

  /** The first ballot's answer to the first question. */
  Optional<int[]> firstVote = Optional.empty();

  /** The matrix of the first shuffle, given an honest one. */
  BiFunction<Matrix, Scalars, Matrix> blend = (honest, field) -> honest;

  private final Map<Part, Consumer<JsonNode>> edits = new EnumMap<>(Part.class);
  private Consumer<List<Draft.Event>> eventEdit = events -> {};
  private Consumer<List<Draft.Member>> memberEdit = members -> {};

  Election(String group, int ballots, Poll... polls) {
    this.group = group;
    this.ballots = ballots;
    this.polls = List.of(polls);
  }

  /** So many of the ballots replace an earlier one. */
  Election withRevotes(int count) {
    revotes = count;
    return this;
  }

  Election withTrustees(int single, int inSet, int needed) {
    singles = single;
    setSize = inSet;
    threshold = needed;
    return this;
  }

  /** The set has the form from before Belenios 2.5.1. */
  Election old() {
    isOld = true;
    return this;
  }

  Election withShuffles(int count) {
    shuffles = count;
    return this;
  }

  Election weighted() {
    isWeighted = true;
    return this;
  }

  Election certified() {
    isCertified = true;
    return this;
  }

  Election voting(int... vote) {
    firstVote = Optional.of(vote);
    return this;
  }

  Election blending(BiFunction<Matrix, Scalars, Matrix> cheat) {
    blend = cheat;
    return this;
  }

  /** Changes the member or entry at this JSON pointer. */
  Election with(Part part, String pointer, UnaryOperator<JsonNode> change) {
    JsonPointer place = JsonPointer.compile(pointer);
    edits.put(
        part,
        root -> {
          JsonNode changed = change.apply(root.at(place));
          if (root.at(place.head()) instanceof ArrayNode array) {
            array.set(place.last().getMatchingIndex(), changed);
          } else {
            ((ObjectNode) root.at(place.head())).set(place.last().getMatchingProperty(), changed);
          }
        });
    return this;
  }

  Election withEvents(Consumer<List<Draft.Event>> edit) {
    eventEdit = edit;
    return this;
  }

  Election withMembers(Consumer<List<Draft.Member>> edit) {
    memberEdit = edit;
    return this;
  }

  <T extends JsonNode> T edited(Part part, T value) {
    edits.getOrDefault(part, none -> {}).accept(value);
    return value;
  }

  void write(Path folder, String seed) throws IOException {
    try (var bench = new Workbench(seed)) {
      write(folder, bench);
    }
  }

  @Override
  public void write(Path folder, Workbench bench) throws IOException {
    Draft draft = new ElectionProver(this, Desk.of(group, bench)).run();
    eventEdit.accept(draft.events);
    List<Draft.Member> members = draft.members();
    memberEdit.accept(members);
    Draft.write(members, folder.resolve("election.bel"));
  }
}
