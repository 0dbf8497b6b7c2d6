package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.format.swisspost.VotingOptions.Option;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.input.Tape;
import org.scrutineer.internal.proof.EqualExponents;
import org.scrutineer.internal.proof.EqualPlaintexts;

/**
 * What the voting client's proofs of one card set are bound to.
 *
 * @param EL the election key, at its full length
 * @param R the return code key, likewise
 */
public record VoteContext(
    String event, String cardSet, VotingOptions options, ElementVector EL, ElementVector R) {
  /** The x of the specification. */
  public String digest() {
    Group group = EL.group();
    List<Object> items =
        new ArrayList<>(
            List.of(
                "EncryptionParameters",
                group.p(),
                group.q(),
                group.generator().x(),
                "ElectionEventContext",
                event,
                cardSet));
    append(items, "ActualVotingOptions", options.table().stream().map(Option::name));
    append(items, "EncodedVotingOptions", options.table().stream().map(Option::prime));
    append(items, "SemanticInformation", options.table().stream().map(Option::meaning));
    append(items, "CorrectnessInformation", options.table().stream().map(Option::question));
    append(items, "ELpk", EL.toList().stream().map(Element::x));
    append(items, "pkCCR", R.toList().stream().map(Element::x));
    return Base64.getEncoder().encodeToString(HashRule.V1_5.tree().of(items));
  }

  /** For the votes of these cards, with their encrypted partial return codes. */
  public ProofHashes hashes(List<String> cards, MultiCiphertexts votes, MultiCiphertexts codes) {
    String x = digest();
    Tape aux =
        new ListHashes(HashRule.V1_5, EL.group())
            .numberedRows(
                Lists.join(votes.columns(), codes.columns()),
                (row, numbers) ->
                    Stream.concat(
                            Stream.of("CreateVote", cards.get(row), x),
                            numbers.stream().map(BigInteger::toString))
                        .toList());
    return new ProofHashes(
        EL.group(), row -> Optional.of(new RecursiveHash.Hashed(aux.read(row, row + 1))));
  }

  /**
   * The claim that the raised votes are the votes, cut to width 1, to the secrets of the cards'
   * keys.
   */
  public EqualExponents.Statement exponentiation(
      ElementVector cardKeys, MultiCiphertexts votes, MultiCiphertexts raised) {
    return new EqualExponents.Statement(
        EL.group().generator(), cardKeys, votes.columns().subList(0, 2), raised.columns());
  }

  /** The claim that each raised vote holds the product of its partial return codes. */
  public EqualPlaintexts.Statement equality(MultiCiphertexts raised, MultiCiphertexts codes) {
    return new EqualPlaintexts.Statement(
        EL.get(0),
        raised.gamma(),
        raised.phis().get(0),
        R.slice(0, codes.width()).product(),
        codes.gamma(),
        codes.phis().stream().reduce(ElementVector::times).orElseThrow());
  }

  private static void append(List<Object> items, String label, Stream<?> values) {
    items.add(label);
    values.forEach(items::add);
  }
}
