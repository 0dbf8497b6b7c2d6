package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.CHAIN;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.PAYLOAD;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Json;

/**
 * One link of the chain.
 *
 * @param data the members between it and the event before, of which the last names the others
 */
record Event(Member member, Type type, List<Member> data) {
  enum Type {
    SETUP("Setup", 'S', "election", "trustees", "credentials"),
    BALLOT("Ballot", 'b'),
    END_BALLOTS("EndBallots", 'E'),
    TALLY("EncryptedTally", 'T', "encrypted_tally"),
    SHUFFLE("Shuffle", 'm', "payload"),
    END_SHUFFLES("EndShuffles", 'M'),
    SHARE("PartialDecryption", 'd', "payload"),
    RESULT("Result", 'R');

    final String word;
    final char letter;

    /** The members of the payload that name the other data, with commas between them. */
    private final String links;

    Type(String word, char letter, String... links) {
      this.word = word;
      this.letter = letter;
      this.links = String.join(",", links);
    }
  }

  private static final String CERTIFICATE = "credentials_certificate";

  /** Reads the event that follows these, and checks its place and its data. */
  static Event after(List<Event> earlier, Member member, List<Member> data) {
    Json json = member.json();
    Optional<String> parent = Forms.optional(json, "parent").map(Json::string);
    Optional<String> payload = Forms.optional(json, "payload").map(Json::string);
    String height = json.get("height").decimal();
    String word = json.get("type").string();
    Type type =
        json.get("type")
            .among(Type.values(), known -> known.word)
            .orElseThrow(() -> json.get("type").malformed("this type is unknown"));
    String compact =
        "{"
            + parent.map(hex -> "\"parent\":" + Forms.quoted(hex) + ",").orElse("")
            + "\"height\":"
            + height
            + ",\"type\":"
            + Forms.quoted(word)
            + payload.map(hex -> ",\"payload\":" + Forms.quoted(hex)).orElse("")
            + "}";
    Forms.requireSpelling(member.bytes(), compact, json);

    member.require(
        CHAIN,
        height.equals(Integer.toString(earlier.size())),
        "its height is not " + earlier.size());
    member.require(
        CHAIN,
        parent.equals(last(earlier).map(event -> event.member.hex())),
        "its parent is not the event before it");
    var event = new Event(member, type, List.copyOf(data));
    member.require(
        PAYLOAD,
        payload.equals(last(data).map(Member::hex)),
        "its payload is not the data before it");
    event.checkData();
    return event;
  }

  private void checkData() {
    boolean isBare = type == Type.END_BALLOTS || type == Type.END_SHUFFLES;
    member.require(
        PAYLOAD,
        data.isEmpty() == isBare,
        isBare ? "this type has no payload" : "it has no payload");
    List<String> named = new ArrayList<>();
    if (!type.links.isEmpty()) {
      Json payload = payload();
      Stream.of(type.links.split(",", -1)).forEach(key -> named.add(payload.get(key).string()));
      if (type == Type.SETUP) {
        payload.find(CERTIFICATE).ifPresent(hex -> named.add(hex.string()));
      }
    }
    member.require(
        PAYLOAD,
        named.equals(data.stream().limit(Math.max(0, data.size() - 1)).map(Member::hex).toList()),
        "the data before it is not what its payload names");
  }

  Json payload() {
    return data.get(data.size() - 1).json();
  }

  /** The election, ballot, tally, shuffle, share or result. */
  Member content() {
    return data.get(0);
  }

  private static <T> Optional<T> last(List<T> list) {
    return list.isEmpty() ? Optional.empty() : Optional.of(list.get(list.size() - 1));
  }
}
