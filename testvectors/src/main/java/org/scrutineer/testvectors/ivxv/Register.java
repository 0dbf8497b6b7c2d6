package org.scrutineer.testvectors.ivxv;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;

/** The districts, parishes, questions and candidates of an election, and their plaintexts. */
final class Register {
  static final String INVALID_VOTE = "invalid";

  /** A place for ballots. They are numbered with the question changing fastest. */
  record Cell(String district, String parish, String question) {}

  private record Candidate(String district, String list, String number, String name) {}

  final List<String> districts;
  final List<String> parishes;
  final List<String> questions;
  final List<Cell> cells = new ArrayList<>();

  private final Codec codec;
  private final Map<String, List<Candidate>> candidates = new LinkedHashMap<>();
  private final Map<Element, Candidate> byPlaintext = new HashMap<>();
  private final Map<String, Element> encoded = new HashMap<>();

  Register(Election election, Codec codec) {
    this.codec = codec;
    districts = names(election.districts, i -> "0000." + (i + 1));
    parishes = names(election.parishes, i -> String.format(Locale.ROOT, "%04d", i + 1));
    questions = names(election.questions, i -> Codec.ELECTION_ID + ".question-" + (i + 1));
    int number = 100;
    for (String district : districts) {
      parishes.forEach(p -> questions.forEach(q -> cells.add(new Cell(district, p, q))));
      List<Candidate> standing = new ArrayList<>();
      for (int i = 0; i < election.candidates; i++) {
        number++;
        var candidate =
            new Candidate(
                district, "Nimekiri " + (i % 2 + 1), "0000." + number, "KANDIDAAT Õ" + number);
        standing.add(candidate);
        byPlaintext.put(plaintext(candidate), candidate);
      }
      candidates.put(district, standing);
    }
  }

  private static List<String> names(int count, IntFunction<String> name) {
    return IntStream.range(0, count).mapToObj(name).toList();
  }

  Element encode(String text) {
    return encoded.computeIfAbsent(text, codec::encode);
  }

  private Element plaintext(Candidate candidate) {
    return encode(
        codec.variant == Variant.Y2025
            ? candidate.number()
            : String.join("\u001f", candidate.number(), candidate.list(), candidate.name()));
  }

  /** The labels of a cell in a row of the mix. */
  List<Element> labels(int cell) {
    Cell place = cells.get(cell);
    return Stream.of(Codec.ELECTION_ID, place.district(), place.parish(), place.question())
        .map(this::encode)
        .toList();
  }

  Element vote(int cell, int candidate) {
    return plaintext(standingIn(cells.get(cell).district()).get(candidate));
  }

  /** A valid vote that differs from the given one. */
  Element otherVote(int cell, Element M) {
    return vote(cell, M.equals(vote(cell, 0)) ? 1 : 0);
  }

  /** In turn: a vote for a candidate of another district, a bad padding, an unknown number. */
  Element spoiledVote(int cell, int turn) {
    if (turn % 3 == 0 && districts.size() > 1) {
      return vote((cell + cells.size() / districts.size()) % cells.size(), 0);
    } else if (turn % 3 == 1 && codec.variant != Variant.Y2023) {
      return codec.group.generator();
    }
    return plaintext(new Candidate("", "Nimekiri 1", "0000.0", "KEEGI"));
  }

  /** The heading under which a plaintext counts in a cell. */
  String choice(int cell, Element M) {
    Candidate candidate = byPlaintext.get(M);
    return candidate != null && candidate.district().equals(cells.get(cell).district())
        ? candidate.number()
        : INVALID_VOTE;
  }

  private List<Candidate> standingIn(String district) {
    return Objects.requireNonNull(candidates.get(district));
  }

  List<String> numbers(String district) {
    return standingIn(district).stream().map(Candidate::number).toList();
  }

  void writeLists(Path folder) throws IOException {
    ObjectNode choices = JsonFile.MAPPER.createObjectNode();
    ObjectNode listed = JsonFile.MAPPER.createObjectNode();
    ObjectNode regions = JsonFile.MAPPER.createObjectNode();
    for (String district : districts) {
      ObjectNode lists = choices.putObject(district);
      standingIn(district)
          .forEach(c -> lists.withObjectProperty(c.list()).put(c.number(), c.name()));
      parishes.forEach(
          listed.putObject(district).put("name", "Ringkond " + district).putArray("parish")::add);
    }
    parishes.forEach(parish -> regions.putObject(parish).put("parish", "Vald " + parish));
    JsonFile.write(
        folder.resolve("choices.json"), json -> json.writeObjectField("choices", choices));
    JsonFile.write(
        folder.resolve("districts.json"),
        json -> {
          json.writeObjectField("districts", listed);
          json.writeObjectField("regions", regions);
        });
  }
}
