package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Layout;

/**
 * The kinds of JSON file that are signed, and what the signature of each covers. Every value is the
 * file's own.
 */
public enum SignedPayload {
  SETUP_KEYS,
  NODE_KEYS,
  CARD_SET,
  EVENT,
  VIEW,
  SHUFFLE,
  TALLY_SHUFFLE,
  VOTES;

  /**
   * What a file states about its signature.
   *
   * @param content the digest of the content alone
   * @param message the digest of content and context, which is what is signed
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Claim(String signer, byte[] content, byte[] message, Optional<byte[]> signature) {}

  private record Parts(Supplier<String> signer, List<Object> content, List<Object> context) {}

  public Claim read(InputFile file) {
    var top = new HashedMembers(new Layout());
    Parts parts = parts(top);
    Supplier<byte[]> signature =
        top.value(
            "signature",
            value -> value.get("signatureContents").base64(Certificates.SIGNATURE_BYTES));
    top.layout().optional("signature").read(file);
    byte[] content = HashedMembers.digest(parts.content);
    return new Claim(
        parts.signer.get(),
        content,
        HashedMembers.digest(List.of(new RecursiveHash.Hashed(content), parts.context)),
        top.layout().has("signature") ? Optional.of(signature.get()) : Optional.empty());
  }

  /** The h of the specification, from the file of the election event. */
  public static String eventDigest(InputFile file) {
    var top = new HashedMembers(new Layout());
    HashedMembers context = top.object("electionEventContext");
    List<Object> event = event(context, group(top), context.text("electionEventId"));
    top.layout().read(file);
    return Base64.getEncoder().encodeToString(HashedMembers.digest(event));
  }

  private Parts parts(HashedMembers in) {
    Object G = group(in);
    Supplier<String> setup = () -> Certificates.SETUP;
    if (this == EVENT) {
      HashedMembers context = in.object("electionEventContext");
      Object ee = context.text("electionEventId");
      return new Parts(
          setup,
          List.of(
              G,
              in.text("seed"),
              in.list("smallPrimes", HashedMembers::natural),
              event(context, G, ee),
              in.text("tenantId")),
          List.of("election event context", ee));
    }
    Object ee = in.text("electionEventId");
    return switch (this) {
      case SETUP_KEYS ->
          new Parts(
              setup,
              List.of(G, ee, setupKeys(in.object("setupComponentPublicKeys"))),
              List.of("public keys", "setup", ee));
      case NODE_KEYS -> {
        Supplier<NodeKeys> node = in.value("controlComponentPublicKeys", NodeKeys::read);
        Supplier<BigInteger> j = () -> node.get().node();
        Supplier<Object> keys = () -> node.get().hashed();
        yield new Parts(
            () -> Certificates.control(j.get()),
            List.of(G, ee, keys),
            List.of("OnlineCC keys", j, ee));
      }
      case CARD_SET -> {
        Object vcs = in.text("verificationCardSetId");
        yield new Parts(
            setup,
            List.of(
                G,
                ee,
                vcs,
                in.list("verificationCardIds", Json::string),
                in.text("ballotBoxDefaultTitle"),
                in.list("verificationCardPublicKeys", NodeKeys::numbers)),
            List.of("tally data", ee, vcs));
      }
      case VIEW, SHUFFLE -> ofControlComponent(in, G, ee, in.text("ballotBoxId"));
      default -> ofTallyComponent(in, G, ee, in.text("ballotBoxId"));
    };
  }

  private Parts ofControlComponent(HashedMembers in, Object G, Object ee, Object bb) {
    Supplier<BigInteger> j = in.count("nodeId");
    Supplier<String> signer = () -> Certificates.control(j.get());
    if (this == VIEW) {
      return new Parts(
          signer,
          List.of(G, ee, bb, j, in.list("confirmedEncryptedVotes", SignedPayload::vote)),
          List.of("ballotbox", j, ee, bb));
    }
    HashedMembers decryptions = in.object("verifiableDecryptions");
    List<Object> work = work(in, decryptions, "ciphertexts", SignedPayload::ciphertext);
    return new Parts(
        signer, Lists.join(List.of(G, ee, bb, j), work), List.of("shuffle", j, ee, bb));
  }

  private Parts ofTallyComponent(HashedMembers in, Object G, Object ee, Object bb) {
    Supplier<String> signer = () -> Certificates.TALLY;
    if (this == VOTES) {
      return new Parts(
          signer,
          List.of(
              G,
              ee,
              bb,
              in.list("decryptedVotes", vote -> vote.each(HashedMembers::natural)),
              in.list("decodedVotes", vote -> vote.each(Json::string)),
              in.list("decodedWriteIns", vote -> vote.each(Json::string))),
          List.of("decoded votes", ee, bb));
    }
    HashedMembers decryptions = in.object("verifiablePlaintextDecryption");
    List<Object> work =
        work(in, decryptions, "decryptedVotes", row -> NodeKeys.numbers(row.get("message")));
    return new Parts(
        signer, Lists.join(List.of(G, ee, bb), work), List.of("shuffle", "offline", ee, bb));
  }

  /** A party's shuffle, and then what it decrypted with the proofs. */
  private static List<Object> work(
      HashedMembers in, HashedMembers decryptions, String results, Function<Json, ?> result) {
    return List.of(
        SignedShuffle.of(in.object("verifiableShuffle")),
        List.of(
            decryptions.list(results, result),
            decryptions.list("decryptionProofs", SignedPayload::proof)));
  }

  private static Object group(HashedMembers in) {
    return in.value(
        "encryptionGroup",
        group -> Stream.of("p", "q", "g").map(group::get).map(Spelling.BASE64::read).toList());
  }

  private static List<Object> setupKeys(HashedMembers in) {
    return List.of(
        in.list("combinedControlComponentPublicKeys", node -> NodeKeys.read(node).hashed()),
        in.numbers("electoralBoardPublicKey"),
        in.value("electoralBoardSchnorrProofs", NodeKeys::proofs),
        in.numbers("electionPublicKey"),
        in.numbers("choiceReturnCodesEncryptionPublicKey"));
  }

  private static List<Object> event(HashedMembers in, Object G, Object ee) {
    return List.of(
        G,
        ee,
        in.text("electionEventAlias"),
        in.text("electionEventDescription"),
        in.list("verificationCardSetContexts", SignedPayload::box),
        in.text("startTime"),
        in.text("finishTime"),
        in.count("maximumNumberOfVotingOptions"),
        in.count("maximumNumberOfSelections"),
        in.count("maximumNumberOfWriteInsPlusOne"));
  }

  private static List<Object> box(Json box) {
    List<Object> items =
        texts(
            box,
            "verificationCardSetId",
            "verificationCardSetAlias",
            "verificationCardSetDescription",
            "ballotBoxId",
            "ballotBoxStartTime",
            "ballotBoxFinishTime");
    items.add(String.valueOf(box.get("testBallotBox").bool()));
    items.add(HashedMembers.natural(box.get("numberOfEligibleVoters")));
    items.add(HashedMembers.natural(box.get("gracePeriod")));
    items.add(
        List.of(
            VotingOptions.read(box.get("primesMappingTable").get("pTable")).table().stream()
                .map(row -> List.of(row.name(), row.prime(), row.meaning(), row.question()))
                .toList()));
    items.add(box.get("domainsOfInfluence").each(Json::string));
    return items;
  }

  private static List<Object> vote(Json vote) {
    List<Object> ids =
        texts(
            vote.get("contextIds"),
            "electionEventId",
            "verificationCardSetId",
            "verificationCardId");
    return Lists.join(List.of(ids), numbersOfVote(vote));
  }

  /** The three ciphertexts and two proofs of a confirmed vote. */
  static List<Object> numbersOfVote(Json vote) {
    Json exponentiation = vote.get("exponentiationProof");
    return List.of(
        ciphertext(vote.get("encryptedVote")),
        ciphertext(vote.get("exponentiatedEncryptedVote")),
        ciphertext(vote.get("encryptedPartialChoiceReturnCodes")),
        List.of(
            Spelling.BASE64.read(exponentiation.get("e")),
            Spelling.BASE64.read(exponentiation.get("z"))),
        proof(vote.get("plaintextEqualityProof")));
  }

  static List<BigInteger> ciphertext(Json ciphertext) {
    return Stream.concat(
            Stream.of(ciphertext.get("gamma")), ciphertext.get("phis").items().stream())
        .map(Spelling.BASE64::read)
        .toList();
  }

  private static List<Object> proof(Json proof) {
    return List.of(Spelling.BASE64.read(proof.get("e")), NodeKeys.numbers(proof.get("z")));
  }

  private static List<Object> texts(Json object, String... keys) {
    return Stream.of(keys)
        .map(key -> object.get(key).string())
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
