package org.scrutineer.internal.cli.tracediff;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;

/** Where two entries first differ, and what each has there. */
record Difference(String place, String ours, String theirs) {
  private static final int SHOWN_DIGITS = 32;

  /** The inputs come first, since the value follows from them. */
  static Optional<Difference> between(Entry ours, Entry theirs) {
    for (int i = 0; i < theirs.inputs().size() && !ours.inputs().isEmpty(); i++) {
      Entry.Input their = theirs.inputs().get(i);
      long before =
          theirs.inputs().stream()
              .limit(i)
              .filter(input -> input.name().equals(their.name()))
              .count();
      Optional<Difference> found =
          ours.inputs().stream()
              .filter(input -> their.name().isEmpty() || input.name().equals(their.name()))
              .skip(before)
              .findFirst()
              .flatMap(our -> inInput(our, their));
      if (found.isPresent()) {
        return found;
      }
    }
    return ours.value()
        .json()
        .flatMap(
            our ->
                theirs
                    .value()
                    .json()
                    .map(their -> inValue("", our, their))
                    .orElseGet(() -> inNumbers(our, theirs.value().numbers())));
  }

  private static Optional<Difference> inInput(Entry.Input ours, Entry.Input theirs) {
    // Their bytes are known up to the first part that they abridge, and after that only part by
    // part.
    String known =
        theirs.parts().stream()
            .takeWhile(part -> part.sha256().isEmpty())
            .map(Entry.Part::hex)
            .collect(Collectors.joining());
    boolean whole = theirs.parts().stream().allMatch(part -> part.sha256().isEmpty());
    long offset = 0;
    for (int i = 0; i < ours.parts().size(); i++) {
      Entry.Part our = ours.parts().get(i);
      Entry.Part their =
          whole || i >= theirs.parts().size() ? cut(known, offset, our) : theirs.parts().get(i);
      String place = "the input " + Quote.of(ours.name()) + ", in the part " + Quote.of(our.name());
      int at = Arrays.mismatch(our.hex().toCharArray(), their.hex().toCharArray());
      if (at >= 0) {
        int digit = at / 2 * 2;
        return Optional.of(
            new Difference(
                place
                    + " at its byte "
                    + at / 2
                    + ", which is byte "
                    + (offset + at / 2)
                    + " of the input",
                from(our.hex(), digit),
                from(their.hex(), digit)));
      } else if (!our.sha256().equals(their.sha256())) {
        return Optional.of(
            new Difference(
                place + " after its first " + our.hex().length() / 2 + " bytes",
                "SHA-256 " + our.sha256().orElse(""),
                "SHA-256 " + their.sha256().orElse("")));
      }
      offset += our.length();
    }
    long length = theirs.parts().stream().mapToLong(Entry.Part::length).sum();
    return length == offset
        ? Optional.empty()
        : Optional.of(
            new Difference(
                "the length of the input " + Quote.of(ours.name()),
                offset + " bytes",
                length + " bytes"));
  }

  /** What they have in the place of one of our parts, abridged as ours is. */
  private static Entry.Part cut(String hex, long offset, Entry.Part like) {
    String all =
        hex.substring(
            (int) Math.min(hex.length(), 2 * offset),
            (int) Math.min(hex.length(), 2 * (offset + like.length())));
    return new Entry.Part(
        like.name(),
        all.length() / 2,
        all.substring(0, Math.min(all.length(), like.hex().length())),
        like.sha256().map(any -> HashFunction.SHA_256.hex(HexFormat.of().parseHex(all))));
  }

  private static String from(String hex, int digit) {
    return digit >= hex.length()
        ? "(it ends here)"
        : hex.substring(digit, Math.min(hex.length(), digit + SHOWN_DIGITS));
  }

  /** Either trace may keep only the first entries of a list, and only some members of an object. */
  private static Optional<Difference> inValue(String path, Json ours, Json theirs) {
    Stream<Optional<Difference>> parts;
    if (ours.isArray() && theirs.isArray()) {
      parts =
          IntStream.range(0, Math.min(ours.items().size(), theirs.items().size()))
              .mapToObj(
                  i -> inValue(path + "[" + i + "]", ours.items().get(i), theirs.items().get(i)));
    } else if (ours.isObject() && theirs.isObject()) {
      parts =
          theirs.members().entrySet().stream()
              .map(
                  member ->
                      Optional.ofNullable(ours.members().get(member.getKey()))
                          .map(our -> inValue(path + "." + member.getKey(), our, member.getValue()))
                          .orElseGet(
                              () ->
                                  inText(
                                      path + "." + member.getKey(),
                                      "(no such member)",
                                      member.getValue().scalarText())));
    } else {
      return inText(path, ours.scalarText(), theirs.scalarText());
    }
    return parts.flatMap(Optional::stream).findFirst();
  }

  private static Optional<Difference> inNumbers(Json ours, List<String> theirs) {
    List<Json> leaves = leavesOf(ours).toList();
    // If we cut a list short, only its first number surely lies in the same place.
    int comparable =
        leaves.size() == theirs.size()
            ? leaves.size()
            : Math.min(theirs.size(), Math.min(leaves.size(), 1));
    return IntStream.range(0, comparable)
        .mapToObj(
            i ->
                inText(
                    leaves.get(i).path().replaceFirst("^[^ ]*?\\.value\\b", ""),
                    leaves.get(i).scalarText(),
                    theirs.get(i)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static Stream<Json> leavesOf(Json value) {
    return value.isArray()
        ? value.items().stream().flatMap(Difference::leavesOf)
        : value.isObject()
            ? value.members().values().stream().flatMap(Difference::leavesOf)
            : Stream.of(value);
  }

  /** Hex may have either case, and leading zeros. */
  private static Optional<Difference> inText(String path, String ours, String theirs) {
    boolean same = ours.replaceFirst("^0+", "").equalsIgnoreCase(theirs.replaceFirst("^0+", ""));
    return same
        ? Optional.empty()
        : Optional.of(
            new Difference("the value" + (path.isEmpty() ? "" : " at " + path), ours, theirs));
  }
}
