package org.scrutineer.testvectors.voteproof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.format.voteproof.Ballot;
import org.scrutineer.internal.format.voteproof.BallotChallenges;
import org.scrutineer.internal.format.voteproof.PrototypeChallenges;
import org.scrutineer.internal.format.voteproof.PrototypeParameters;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.format.voteproof.Side;
import org.scrutineer.internal.format.voteproof.SoundChallenges;
import org.scrutineer.internal.format.voteproof.SoundProfile;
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
      CurveGroup curve = CurveGroup.named(name, bench.compute()).orElseThrow();
      answers.addAll(sound(SoundProfile.setting(curve, pk, 0, Setting.LARGEST_VOTE)));
    }
    for (String name : List.of("P-256", "P-384", "secp256k1")) {
      CurveGroup curve = CurveGroup.named(name, bench.compute()).orElseThrow();
      answers.addAll(prototype(PrototypeParameters.of(curve, pk, PROTOTYPE_BITS, 0, 1).setting()));
    }
    return answers;
  }

  private static List<KnownAnswer> sound(Setting setting) {
    String curve = setting.curve().name();
    List<Element> points = setting.generators().g().subList(0, 4);
    byte[] context = SoundChallenges.context(ELECTION, QUESTION, setting);
    Map<String, Object> values = messages(setting, false);
    Ballot ballot = ballot(values, SoundChallenges::compress);
    new SoundChallenges(setting, context, VOTER, ballot).deriveInto(ballot);
    return List.of(
        new KnownAnswer(
            "voteproof/points",
            "voteproof.md#files",
            Map.of("curve", curve, "points", points),
            points.stream().map(SoundChallenges::compress).toList()),
        generators("voteproof/generators", "voteproof.md#generators", setting),
        new KnownAnswer(
            "voteproof/context",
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
            "voteproof/challenges",
            CHAIN,
            Map.of("curve", curve, "context", context, "voter", VOTER, "ballot", values),
            challenges(setting, ballot)));
  }

  private static List<KnownAnswer> prototype(Setting setting) {
    Map<String, Object> values = messages(setting, true);
    Ballot ballot = ballot(values, Element::record);
    new PrototypeChallenges(setting, ballot).deriveInto(ballot);
    String spec = "voteproof.md#the-prototypes-profile";
    return List.of(
        generators("voteproof/prototype-generators", spec, setting),
        new KnownAnswer(
            "voteproof/prototype-challenges",
            "voteproof.md#challenges",
            Map.of("curve", setting.curve().name(), "b_c", PROTOTYPE_BITS, "ballot", values),
            challenges(setting, ballot)));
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
  private static Map<String, Object> messages(Setting setting, boolean copies) {
    List<String> points = new ArrayList<>(List.of("Ka", "Kb"));
    List<String> scalars = new ArrayList<>();
    for (Side side : Side.values()) {
      List.of("V", "A", "S", "T1", "T2").forEach(name -> points.add(side.of(name)));
      for (int j = 0; j < Setting.ROUNDS; j++) {
        points.addAll(List.of(side.of("L", j), side.of("R", j)));
      }
      if (copies) {
        points.add(side.of("P"));
        for (int i = 0; i < Setting.BITS; i++) {
          points.add(side.of("h'", i));
        }
        scalars.add(side.of("Cc"));
      } else {
        List.of("tau", "mu", "tHat", "aEnd", "bEnd").forEach(name -> scalars.add(side.of(name)));
      }
    }
    Map<String, Object> values = new LinkedHashMap<>();
    scalars.forEach(name -> values.put(name, BigInteger.valueOf(64L * values.size())));
    addPowers(values, Ballot.RESIDUES, setting.group());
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

  private static Ballot ballot(Map<String, Object> values, Function<Element, byte[]> point) {
    var ballot = new Ballot();
    values.forEach(
        (name, value) -> {
          if (value instanceof Element element) {
            ballot.put(
                name, Ballot.RESIDUES.contains(name) ? element.record() : point.apply(element));
          } else {
            ballot.put(name, (BigInteger) value);
          }
        });
    return ballot;
  }

  private static Map<String, Object> challenges(Setting setting, Ballot ballot) {
    Map<String, Object> challenges = new LinkedHashMap<>();
    for (String name : BallotChallenges.RANGE_CHALLENGES) {
      challenges.put(name, ballot.number(name).mod(setting.curve().q()));
    }
    challenges.put("c", ballot.number("c"));
    return challenges;
  }
}
