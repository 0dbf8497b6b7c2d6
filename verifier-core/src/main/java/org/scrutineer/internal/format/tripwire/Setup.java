package org.scrutineer.internal.format.tripwire;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;

/** What the parties agreed on before the first post. */
public record Setup(
    String election,
    CipherSuite suite,
    int messageBytes,
    int tripWiresPerAuditor,
    Party authority,
    List<Party> auditors,
    List<Party> mixers) {
  public static final String FORMAT = "tripwire/1";

  /** Auditors and mixers together. */
  static final int MOST_LAYERS = 1_000;

  /** One signer. */
  public record Party(String name, Bytes verificationKey) {
    List<Object> hashed() {
      return List.of(name, verificationKey.array());
    }
  }

  static Setup read(Json json) {
    json.only(
        "election",
        "suite",
        "messageBytes",
        "tripWiresPerAuditor",
        "authority",
        "auditors",
        "mixers");
    Json name = json.get("suite");
    CipherSuite suite =
        CipherSuite.named(name.string())
            .orElseThrow(() -> name.malformed("there is no suite " + Quote.of(name.string())));
    Set<Object> seen = new HashSet<>();
    var setup =
        new Setup(
            json.get("election").string(),
            suite,
            json.get("messageBytes").integer(1, Integer.MAX_VALUE),
            json.get("tripWiresPerAuditor").integer(1, Integer.MAX_VALUE),
            party(json.get("authority"), suite, seen),
            parties(json.get("auditors"), suite, seen),
            parties(json.get("mixers"), suite, seen));
    Limits.require(
        setup.lastLayer(), MOST_LAYERS, json.file(), "the number of auditors and mixers");
    Limits.require(
        setup.onionBytes(0), Limits.SMALL_FILE_BYTES, json.file(), "the size of an onion in bytes");
    return setup;
  }

  private static List<Party> parties(Json json, CipherSuite suite, Set<Object> seen) {
    if (json.items().isEmpty()) {
      throw json.malformed("expected at least one party");
    }
    return json.each(item -> party(item, suite, seen));
  }

  private static Party party(Json json, CipherSuite suite, Set<Object> seen) {
    json.only("name", "verificationKey");
    var key = new Bytes(json.get("verificationKey").base64(suite.level().keyBytes()));
    var party = new Party(json.get("name").string(), key);
    if (!seen.add(party.name)) {
      throw json.malformed("another party has the same name");
    } else if (!seen.add(key)) {
      throw json.malformed("another party has the same verification key");
    }
    return party;
  }

  /** S, which identifies the election and its parties. */
  public Bytes hash() {
    return hash(HashLog.NONE);
  }

  Bytes hash(HashLog log) {
    return new Bytes(
        suite
            .hash()
            .of(
                List.of(
                    FORMAT,
                    election,
                    suite.name(),
                    messageBytes,
                    tripWiresPerAuditor,
                    authority.hashed(),
                    auditors.stream().map(Party::hashed).toList(),
                    mixers.stream().map(Party::hashed).toList()),
                log,
                "format, election, suite, messageBytes, tripWiresPerAuditor, authority, auditors, mixers"));
  }

  /** A + M, the number of the repetition layer. */
  public int lastLayer() {
    return auditors.size() + mixers.size();
  }

  /** The length of a ciphertext at this layer. */
  public long onionBytes(int layer) {
    long c = suite.kem().capsuleBytes;
    return messageBytes
        + auditors.size() * c
        + Onions.TAG_BYTES
        + (lastLayer() - layer) * (c + Onions.TAG_BYTES);
  }
}
