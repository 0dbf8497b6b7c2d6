package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.hash.HashLog;

/**
 * The values of one ballot and its challenges, under their names in the specification. Nothing has
 * been tested yet: residues and points are bytes of the right length, and numbers have any size.
 */
public final class Ballot {
  /** The residues of every ballot. */
  public static final List<String> RESIDUES = List.of("u", "v", "W", "K");

  private final Map<String, byte[]> elements = new HashMap<>();
  private final Map<String, BigInteger> numbers = new HashMap<>();
  private final Map<String, String> decimals = new HashMap<>();
  private final List<String> strayParameters = new ArrayList<>();
  private @Nullable Function<HashLog.Source, BallotChallenges> challenges;

  /** Adds the challenges, and remembers how, for {@link #logChallenges}. */
  void derive(Function<HashLog.Source, BallotChallenges> how) {
    challenges = how;
    logChallenges(HashLog.Source.NONE);
  }

  /** Derives the challenges again, with their inputs shown to the logs. */
  void logChallenges(HashLog.Source logs) {
    Objects.requireNonNull(challenges).apply(logs).deriveInto(this);
  }

  public void put(String name, byte[] element) {
    elements.put(name, element);
  }

  public void put(String name, BigInteger number) {
    numbers.put(name, number);
  }

  /** A residue, or a point in the form that the profile's files give it. */
  public byte[] element(String name) {
    return Objects.requireNonNull(elements.get(name), name);
  }

  public BigInteger number(String name) {
    return Objects.requireNonNull(numbers.get(name), name);
  }

  /** Keeps the digits of a value that is hashed in decimal, as converting it back is slow. */
  void putDecimal(String name, String digits) {
    decimals.put(name, digits);
  }

  /** A number or a residue in decimal. */
  String decimal(String name) {
    String digits = decimals.get(name);
    if (digits != null) {
      return digits;
    }
    return (numbers.containsKey(name) ? number(name) : new BigInteger(1, element(name))).toString();
  }

  /** The places where the ballot's copies of the parameters differ from the trusted ones. */
  List<String> strayParameters() {
    return strayParameters;
  }
}
