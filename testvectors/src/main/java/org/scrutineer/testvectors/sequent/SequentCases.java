package org.scrutineer.testvectors.sequent;

import static org.scrutineer.internal.format.sequent.SequentCheck.BOX;
import static org.scrutineer.internal.format.sequent.SequentCheck.ELEMENTS;
import static org.scrutineer.internal.format.sequent.SequentCheck.ENCODING;
import static org.scrutineer.internal.format.sequent.SequentCheck.KEY;
import static org.scrutineer.internal.format.sequent.SequentCheck.PLAINTEXTS;
import static org.scrutineer.internal.format.sequent.SequentCheck.RESULT;
import static org.scrutineer.internal.format.sequent.SequentCheck.SHARES;
import static org.scrutineer.internal.format.sequent.SequentCheck.WINNERS;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.proof.DecryptionProofCheck;
import org.scrutineer.internal.proof.ShuffleCheck;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.verificatum.ForkMix.Lie;

/** The Sequent cases. */
public final class SequentCases {
  private static final Election SMALL = Election.of(Poll.plurality(3));
  private static final String BOX_FILE = "ciphertexts_json";
  private static final String RESULTS = "results.json";

  private SequentCases() {}

  public static List<Case> all() {
    return Stream.of(honest(), unsettled(), lies(), edits()).flatMap(List::stream).toList();
  }

  private static List<Case> honest() {
    return List.of(
        Case.valid("sequent/plurality", "One question and three ballots.", SMALL),
        Case.valid(
            "sequent/methods",
            "Spoiled votes, Borda, cumulative voting and write-ins.",
            Election.of(Poll.spoiled(), Poll.borda(), Poll.cumulative(), Poll.writeIns())),
        Case.valid(
            "sequent/absent-party",
            "One party's secret stands in for its decryption.",
            SMALL.lying(Lie.ABSENT)),
        Case.valid(
            "sequent/false-ballots",
            "Ballots with a false challenge, a false response, and a beta outside the group are left out.",
            SMALL.with(
                BOX_FILE,
                box -> {
                  String first = box.substring(0, box.indexOf('\n') + 1);
                  return Stream.of("challenge", "response", "beta")
                          .map(name -> first.replaceFirst("(?<=" + name + "\":\")[0-9]+", "0"))
                          .collect(Collectors.joining())
                      + box;
                })),
        Case.valid(
            "sequent/no-result",
            "A tally without results.json is counted all the same.",
            (folder, bench) -> {
              SMALL.write(folder, bench);
              Files.delete(folder.resolve(RESULTS));
            }));
  }

  private static List<Case> unsettled() {
    return List.of(
        Case.of(
            "sequent/other-method",
            "A way of counting that is not recomputed.",
            Verdict.INCONCLUSIVE,
            SMALL.with(
                "questions_json", text -> text.replace("\"plurality-at-large", "\"borda-nauru"))),
        Case.of(
            "sequent/other-pipe",
            "A pipe that changes the result.",
            Verdict.INCONCLUSIVE,
            SMALL.with(
                "config.json",
                text -> text.replace("sort.sort_non_iterative", "parity.proportion_rounded"))),
        Case.of(
            "sequent/second-result",
            "Another result lies beside the true one.",
            Verdict.INCONCLUSIVE,
            (folder, bench) -> {
              SMALL.write(folder, bench);
              Files.writeString(folder.resolve("results-final.json"), "{}");
            }));
  }

  private static List<Case> lies() {
    return List.of(
        lie(
            "changed-ballot",
            "A shuffle changes a ballot.",
            Lie.CHANGED_BALLOT,
            ShuffleCheck.CCPOS_B),
        lie(
            "foreign-share",
            "A party proves a decryption under a key that is no share.",
            Lie.FOREIGN_SHARE,
            SHARES),
        lie(
            "other-secret",
            "A party decrypts with a secret that is not its key's.",
            Lie.OTHER_SECRET,
            DecryptionProofCheck.DP_KEY),
        lie(
            "changed-factor",
            "A factor and its plaintext are changed together.",
            Lie.CHANGED_FACTOR,
            DecryptionProofCheck.DP_PLAINTEXT),
        lie(
            "changed-element",
            "A decrypted element and its plaintext are changed together.",
            Lie.CHANGED_ELEMENT,
            ELEMENTS));
  }

  /** With no results.json, which would only fail too. */
  private static Case lie(String name, String description, Lie lie, Check failing) {
    return Case.invalid(
        "sequent/" + name,
        description,
        (folder, bench) -> {
          SMALL.lying(lie).write(folder, bench);
          Files.delete(folder.resolve(RESULTS));
        },
        failing);
  }

  private static List<Case> edits() {
    return List.of(
        edit("cut-ballot", "A line of the box is no JSON.", BOX_FILE, "\\]\\}\\|", "|", ENCODING),
        edit(
            "other-key",
            "The voters were given another key.",
            "pubkeys_json",
            "(?<=\"y\": ?\")",
            "1",
            KEY),
        edit(
            "uncounted-ballot",
            "The box has a true ballot that the mix lacks.",
            BOX_FILE,
            "(.*\n)\\z",
            "$1$1",
            BOX),
        edit(
            "swapped-ballots",
            "The box has two ballots in another order.",
            BOX_FILE,
            "(.*\n)(.*\n)",
            "$2$1",
            BOX),
        edit(
            "unproved-ballot",
            "A ballot with a false proof was mixed.",
            BOX_FILE,
            "(?<=response\":\")",
            "1",
            BOX),
        edit(
            "other-plaintext",
            "One plaintext is replaced by another that occurs.",
            Election.folderOf(0) + "/plaintexts_json",
            "3",
            "5",
            PLAINTEXTS),
        edit(
            "other-count",
            "The winner has a vote too many.",
            RESULTS,
            "(?<=total_count\": ?)2",
            "3",
            RESULT),
        edit(
            "other-name",
            "The winner's votes stand under another name.",
            RESULTS,
            "Ash",
            "Elm",
            RESULT),
        edit(
            "other-winner",
            "The seat goes to the second answer.",
            RESULTS,
            "(?s)(,\\s*\"winner_position\": ?0)(.*?total_count\": ?1)",
            "$2$1",
            WINNERS));
  }

  private static Case edit(
      String name,
      String description,
      String file,
      String regex,
      String replacement,
      Check failing) {
    return Case.invalid(
        "sequent/" + name,
        description,
        SMALL.with(file, text -> text.replaceFirst(regex, replacement)),
        failing);
  }
}
