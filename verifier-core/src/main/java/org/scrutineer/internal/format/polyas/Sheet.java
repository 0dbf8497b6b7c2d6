package org.scrutineer.internal.format.polyas;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/**
 * One ballot sheet, with the rules by which it counts.
 *
 * @param indexBytes 0 if a byte stands for each list and candidate, and otherwise the length of an
 *     index
 */
record Sheet(
    String id,
    String title,
    int size,
    int indexBytes,
    List<Slate> lists,
    Bounds all,
    Bounds forLists,
    Bounds forCandidates,
    int mostLists,
    boolean derivesVotes) {
  private static final int MOST_BYTES = 1 << 20;

  /** Inclusive limits. */
  record Bounds(int least, int most) {
    static Bounds of(Json owner, String suffix) {
      return new Bounds(
          limit(owner, "minVotes" + suffix, Integer.MIN_VALUE),
          limit(owner, "maxVotes" + suffix, Integer.MAX_VALUE));
    }

    boolean has(int votes) {
      return least <= votes && votes <= most;
    }
  }

  /** A list or a candidate. */
  record Choice(String id, String name, Bounds limits) {}

  /** A list, whose own choice is the first. */
  record Slate(
      List<Choice> choices, Bounds onList, Bounds total, boolean isExclusive, boolean hasIndex) {}

  static Sheet read(Json json) {
    Bounds forLists = Bounds.of(json, "ForLists");
    List<Slate> lists = json.get("lists").each(list -> slate(list, forLists));
    Optional<Json> sparse =
        json.find("encoding").filter(encoding -> !encoding.get("type").string().equals("Standard"));
    sparse
        .map(encoding -> encoding.get("type"))
        .filter(type -> !type.string().equals("Sparse"))
        .ifPresent(
            type -> {
              throw unsupported(type, "the encoding " + Quote.of(type.string()));
            });
    int standard = 1 + lists.stream().mapToInt(list -> list.choices.size()).sum();
    String id = json.get("id").string();
    return new Sheet(
        id,
        text(json, "title").orElse(id),
        sparse
            .map(encoding -> encoding.get("encodedBallotSize").integer(1, MOST_BYTES))
            .orElse(standard),
        sparse.map(encoding -> encoding.get("bytesPerChoiceId").integer(1, 8)).orElse(0),
        lists,
        Bounds.of(json, ""),
        forLists,
        Bounds.of(json, "ForCandidates"),
        limit(json, "maxListsWithChoices", Integer.MAX_VALUE),
        json.get("lists").items().stream().anyMatch(Sheet::derivesVotes));
  }

  private static Slate slate(Json list, Bounds forLists) {
    String id = list.get("id").string();
    List<Choice> choices =
        new ArrayList<>(
            List.of(new Choice(id, text(list, "title").orElse(id), Bounds.of(list, "ForList"))));
    for (Json candidate : list.get("candidates").items()) {
      if (limit(candidate, "writeInSize", 0) != 0) {
        throw unsupported(candidate, "a write-in");
      }
      String name =
          candidate.find("columns").stream()
              .flatMap(columns -> columns.items().stream())
              .flatMap(column -> text(column, "value").stream())
              .collect(Collectors.joining(", "));
      choices.add(
          new Choice(
              candidate.get("id").string(),
              name.isEmpty() ? candidate.get("id").string() : name,
              Bounds.of(candidate, "")));
    }
    return new Slate(
        choices,
        Bounds.of(list, "OnList"),
        Bounds.of(list, "Total"),
        list.flag("voteCandidateXorList"),
        limit(list, "maxVotesForList", 0) > 0 && forLists.most != 0);
  }

  private static boolean derivesVotes(Json list) {
    return list.find("derivedListVotes").isPresent()
        || list.find("derivedCandidateVotes").isPresent()
        || list.flag("countCandidateVotesAsListVotes");
  }

  private static int limit(Json owner, String key, int absent) {
    return owner
        .find(key)
        .map(value -> value.integer(Integer.MIN_VALUE, Integer.MAX_VALUE))
        .orElse(absent);
  }

  /** The default of a text in several languages, unless it is rich text. */
  static Optional<String> text(Json owner, String key) {
    return owner.isObject()
        ? owner
            .label(key)
            .or(() -> owner.find(key).filter(Json::isObject).flatMap(text -> text.label("default")))
        : Optional.empty();
  }

  private static Unverifiable unsupported(Json place, String what) {
    return new Unverifiable(place.file() + ": " + place.path() + ": " + what + " is not supported");
  }

  List<Choice> choices() {
    return lists.stream().flatMap(list -> list.choices.stream()).toList();
  }

  /**
   * The votes for each of the {@link #choices}, from the bytes after the flag, unless those are
   * malformed.
   */
  Optional<int[]> votesIn(byte[] bytes) {
    if (indexBytes == 0) {
      return Optional.of(IntStream.range(0, bytes.length).map(i -> bytes[i] & 0xff).toArray());
    }
    List<Integer> places = new ArrayList<>();
    int count = 0;
    for (Slate list : lists) {
      IntStream.range(list.hasIndex ? count : count + 1, count + list.choices.size())
          .forEach(places::add);
      count += list.choices.size();
    }
    int[] votes = new int[count];
    Set<Long> seen = new HashSet<>();
    for (int at = 0; at < bytes.length; at += indexBytes + 1) {
      long index =
          new BigInteger(1, bytes, at, Math.min(indexBytes, bytes.length - at)).longValue();
      if (index == 0) {
        break;
      } else if (at + indexBytes >= bytes.length
          || index < 0
          || index > places.size()
          || !seen.add(index)) {
        return Optional.empty();
      }
      votes[places.get((int) index - 1)] = bytes[at + indexBytes] & 0xff;
    }
    return Optional.of(votes);
  }

  boolean permits(int[] votes) {
    int toLists = 0;
    int toCandidates = 0;
    int chosenLists = 0;
    int first = 0;
    for (Slate list : lists) {
      int from = first;
      int own = votes[from];
      int onList = Arrays.stream(votes, from + 1, from + list.choices.size()).sum();
      boolean eachFits =
          IntStream.range(0, list.choices.size())
              .allMatch(i -> list.choices.get(i).limits.has(votes[from + i]));
      if (!eachFits
          || !list.onList.has(onList)
          || !list.total.has(own + onList)
          || (list.isExclusive && own > 0 && onList > 0)) {
        return false;
      }
      toLists += own;
      toCandidates += onList;
      chosenLists += own + onList > 0 ? 1 : 0;
      first += list.choices.size();
    }
    return all.has(toLists + toCandidates)
        && forLists.has(toLists)
        && forCandidates.has(toCandidates)
        && chosenLists <= mostLists;
  }
}
