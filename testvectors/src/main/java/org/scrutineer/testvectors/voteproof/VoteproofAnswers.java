package org.scrutineer.testvectors.voteproof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.PrototypeChallenges;
import org.scrutineer.internal.format.voteproof.PrototypeParameters;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.format.voteproof.SoundChallenges;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.proof.Bulletproof;
import org.scrutineer.testvectors.KnownAnswer;
import org.scrutineer.testvectors.Workbench;

/** Known answers for the encodings, generators and challenges of both profiles. */
public final class VoteproofAnswers {
  private static final String CHAIN = "voteproof.md#algorithm-derive-the-challenges";
  private static final String ELECTION = "élection";
  private static final String QUESTION = "1";
  private static final String VOTER = "Jüri";
  private static final int PROTOTYPE_BITS = 128;

  private VoteproofAnswers() {}

  public static List<KnownAnswer> all(Workbench bench) {
    Group group = Setting.ballotGroup(bench.compute());
    Element pk = group.generator().pow(group.scalars().of(13));
    List<KnownAnswer> answers = new ArrayList<>();
    for (String name : List.of("P-256", "P-384")) {
      answers.addAll(sound(Edition.ONE, Edition.ONE.setting(name, pk, 0, Setting.LARGEST_VOTE)));
    }
    for (String name : List.of("P-256", "P-384", "secp256k1")) {
      CurveGroup curve = CurveGroup.named(name, bench.compute()).orElseThrow();
      answers.addAll(prototype(PrototypeParameters.of(curve, pk, PROTOTYPE_BITS, 0, 1).setting()));
    }
    for (String name : List.of("P-256", Edition.RISTRETTO)) {
      answers.addAll(sound(Edition.TWO, Edition.TWO.setting(name, pk, 0, Setting.LARGEST_VOTE)));
    }
    return answers;
  }

  private static List<KnownAnswer> sound(Edition edition, Setting setting) {
    String format = edition == Edition.ONE ? "voteproof/" : "voteproof/2-";
    String curve = setting.curve().name();
    List<Element> points = setting.generators().g().subList(0, 4);
    byte[] context = SoundChallenges.context(edition, ELECTION, QUESTION, setting);
    Map<String, Object> values = messages(edition, setting, false);
    Sheet ballot = ballot(values, setting);
    return List.of(
        new KnownAnswer(
            format + "points",
            "voteproof.md#files",
            Map.of("curve", curve, "points", points),
            points.stream().map(setting.points()::encode).toList()),
        generators(format + "generators", "voteproof.md#generators", setting),
        new KnownAnswer(
            format + "context",
            CHAIN,
            Map.of(
                "election",
                ELECTION,
                "question",
                QUESTION,
                "pk",
                setting.pk(),
                "curve",
                curve,
                "lo",
                setting.lowest(),
                "hi",
                setting.highest()),
            context),
        new KnownAnswer(
            format + "challenges",
            CHAIN,
            Map.of("curve", curve, "context", context, "voter", VOTER, "ballot", values),
            reduced(
                setting,
                ballot.challenges(edition, ballot.oracle(edition, setting, context, VOTER)))));
  }

  private static List<KnownAnswer> prototype(Setting setting) {
    Map<String, Object> values = messages(Edition.ONE, setting, true);
    Sheet ballot = ballot(values, setting);
    String spec = "voteproof.md#the-prototypes-profile";
    return List.of(
        generators("voteproof/prototype-generators", spec, setting),
        new KnownAnswer(
            "voteproof/prototype-challenges",
            "voteproof.md#challenges",
            Map.of("curve", setting.curve().name(), "b_c", PROTOTYPE_BITS, "ballot", values),
            reduced(
                setting,
                ballot.challenges(
                    Edition.ONE, new PrototypeChallenges(setting, HashLog.Source.NONE)))));
  }

  private static KnownAnswer generators(String function, String spec, Setting setting) {
    Bulletproof.Generators all = setting.generators();
    return new KnownAnswer(
        function,
        spec,
        Map.of("curve", setting.curve().name()),
        Map.of("H", all.H(), "U", all.U(), "g", all.g(), "h", all.h()));
  }

  /** All that is hashed. It is no proof: the values are small powers and numbers, 0 among them. */
  private static Map<String, Object> messages(Edition edition, Setting setting, boolean copies) {
    List<String> points = new ArrayList<>(List.of("Ka", "Kb"));
    List<String> scalars = new ArrayList<>();
    for (String side : edition.ranges) {
      Sheet.commitments(edition).stream()
          .filter(name -> name.startsWith(side))
          .forEach(points::add);
      List.of("A", "S", "T1", "T2").forEach(name -> points.add(side + "." + name));
      for (int j = 0; j < setting.rounds(); j++) {
        points.addAll(List.of(side + ".L[" + j + "]", side + ".R[" + j + "]"));
      }
      if (copies) {
        points.add(side + ".P");
        for (int i = 0; i < Setting.BITS; i++) {
          points.add(side + ".h'[" + i + "]");
        }
        scalars.add(side + ".Cc");
      } else {
        List.of("tau", "mu", "tHat", "aEnd", "bEnd")
            .forEach(name -> scalars.add(side + "." + name));
      }
    }
    Map<String, Object> values = new LinkedHashMap<>();
    scalars.forEach(name -> values.put(name, BigInteger.valueOf(64L * values.size())));
    addPowers(values, Sheet.RESIDUES, setting.group());
    addPowers(values, points, setting.curve());
    return values;
  }

  private static void addPowers(Map<String, Object> values, List<String> names, Group group) {
    Element power = group.generator();
    for (String name : names) {
      values.put(name, power);
      power = power.times(group.generator());
    }
  }

  private static Sheet ballot(Map<String, Object> values, Setting setting) {
    Encoding points = setting.points();
    var ballot = new Sheet();
    values.forEach(
        (name, value) -> {
          if (value instanceof Element element) {
            ballot.put(
                name, Sheet.RESIDUES.contains(name) ? element.record() : points.encode(element));
          } else {
            ballot.put(name, (BigInteger) value);
          }
        });
    return ballot;
  }

  private static Map<String, BigInteger> reduced(
      Setting setting, Map<String, BigInteger> challenges) {
    challenges.replaceAll(
        (name, value) -> name.equals("c") ? value : value.mod(setting.curve().q()));
    return challenges;
  }
}
