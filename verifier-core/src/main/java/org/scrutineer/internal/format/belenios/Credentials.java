package org.scrutineer.internal.format.belenios;

import static java.util.stream.Collectors.joining;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.AUTHORITY;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.CREDENTIALS;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.MEMBER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.RANGE;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;

/** The voters' public credentials, with their weights. */
final class Credentials {
  static final List<Check> CHECKS = List.of(ENCODING, MEMBER, CREDENTIALS);

  /** The place of each in the list, by the digest of its text. */
  private final Map<ByteBuffer, Integer> places = new HashMap<>();

  private final List<BigInteger> weights = new ArrayList<>();

  /** Reads and verifies the list, and its certificate if there is one. */
  Credentials(Member member, Optional<Member> certificate, Definition election, Stage stage) {
    var values = new StageValues(election.notation(), stage);
    ElementColumn column = values.column(Origin.in(member.file(), "$[#]"));
    member.read(
        json ->
            json.items(
                row -> {
                  Json entry = json.value();
                  String[] parts = entry.string().split(",", 2);
                  column.add(election.notation().written(parts[0], entry));
                  weights.add(parts.length == 1 ? BigInteger.ONE : Forms.decimal(parts[1], entry));
                  if (places.putIfAbsent(ByteBuffer.wrap(HashFunction.SHA_256.of(parts[0])), row)
                      != null) {
                    stage.fail(CREDENTIALS, entry, "an earlier credential is the same");
                  }
                }));
    BigInteger total = weights.stream().reduce(BigInteger.ZERO, BigInteger::add);
    stage
        .in(member.file())
        .require(
            CREDENTIALS,
            total.compareTo(election.group().q()) < 0,
            "the weights add up to the group's order or more");
    Optional<Runnable> signature =
        certificate.map(own -> collect(own.json(), member, election, values, stage));
    values.columns.settleOrStop();
    signature.ifPresent(
        proof -> {
          proof.run();
          stage.finish(AUTHORITY);
        });
  }

  private Runnable collect(
      Json certificate, Member list, Definition election, StageValues values, Stage stage) {
    stage.alsoPlan(List.of(RANGE, AUTHORITY));
    Forms.exactly(
        certificate,
        "uuid",
        "voter_list_length",
        "public_creds_hash",
        "verification_key",
        "encryption_key",
        "signature");
    Json signed = Forms.exactly(certificate.get("signature"), "message", "signature");
    Json other = certificate.get("encryption_key");
    values.elements(Origin.of(other)).accept(other);
    if (!certificate.get("uuid").string().equals(election.uuid())
        || !certificate.get("voter_list_length").decimal().equals(Integer.toString(size()))
        || !certificate.get("public_creds_hash").string().equals(list.hex())) {
      stage.fail(AUTHORITY, certificate, "it is for another election or another list");
    }
    String body =
        certificate.members().entrySet().stream()
            .filter(member -> !member.getKey().equals("signature"))
            .map(
                member ->
                    Forms.quoted(member.getKey())
                        + ":"
                        + (member.getKey().equals("voter_list_length")
                            ? member.getValue().decimal()
                            : Forms.quoted(member.getValue().string())))
            .collect(joining(",", "{", "}"));
    String message = signed.get("message").string();
    if (!message.equals(HashFunction.SHA_256.hex(body))) {
      stage.fail(AUTHORITY, signed, "the message is not the certificate's digest");
    }
    return new Knowledge(AUTHORITY, "sigmsg")
        .add(certificate.get("verification_key"), signed.get("signature"), message)
        .collect(values, new HashInputs(election.notation(), stage));
  }

  int size() {
    return weights.size();
  }

  Optional<Integer> placeOf(String credential) {
    return Optional.ofNullable(places.get(ByteBuffer.wrap(HashFunction.SHA_256.of(credential))));
  }

  BigInteger weight(int place) {
    return weights.get(place);
  }
}
