package org.scrutineer.internal.format.voteproof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.voteproof.VoteproofFormat.say;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.Bulletproof;

/** The profile voteproof/1: a box of JSON lines, whose challenges cover the whole statement. */
public final class SoundProfile implements Profile {
  public static final String NAME = "voteproof/1";
  public static final String BOX = "ballots.jsonl";
  public static final String GROUP = "RFC3526-3072";

  /** In UTF-8, of the names of an election, a question or a voter. */
  private static final int NAME_BYTES = 4096;

  /** The longest challenge, up to 256 bits, that leaves the reply a margin of 15 bits or more. */
  private static final Map<String, Integer> CHALLENGE_BITS = Map.of("P-256", 224, "P-384", 256);

  private static final List<String> POINTS = Profile.pointsWith(List.of());
  private static final List<String> SCALARS = Profile.scalarsWith(List.of());

  private final String election;
  private final String question;
  private final Setting setting;
  private final byte[] context;

  SoundProfile(Json file, Compute compute) {
    String format = file.get("format").string();
    if (!format.equals(NAME)) {
      throw new Unverifiable(
          file.file() + ": the format is " + Quote.of(format) + ", and only " + NAME + " is known");
    }
    file.only("format", "election", "question", "group", "publicKey", "curve", "lowest", "highest");
    election = name(file.get("election"));
    question = name(file.get("question"));
    if (!file.get("group").string().equals(GROUP)) {
      throw file.get("group").malformed("expected " + GROUP);
    }
    String curve = file.get("curve").string();
    if (!CHALLENGE_BITS.containsKey(curve)) {
      throw file.get("curve").malformed("expected P-256 or P-384");
    }
    int lowest = file.get("lowest").integer(0, Setting.LARGEST_VOTE);
    int highest = file.get("highest").integer(lowest, Setting.LARGEST_VOTE);
    Json key = file.get("publicKey");
    Element pk = Setting.key(new BigInteger(1, key.base64(Setting.RESIDUE_BYTES)), key, compute);
    setting = setting(CurveGroup.named(curve, compute).orElseThrow(), pk, lowest, highest);
    context = SoundChallenges.context(election, question, setting);
  }

  /** Adds the parameters that follow from the curve. */
  public static Setting setting(CurveGroup curve, Element pk, int lowest, int highest) {
    int challengeBits = Objects.requireNonNull(CHALLENGE_BITS.get(curve.name()), curve.name());
    return new Setting(curve, GeneratorList.sound(curve), pk, challengeBits, lowest, highest);
  }

  @Override
  public Setting setting() {
    return setting;
  }

  @Override
  public void describe(Audit audit) {
    audit.identify(Audit.ELECTION_ID, election);
    audit.identify("question", question);
    audit.identify("context", HexFormat.of().formatHex(context));
    audit.account().detail("profile", NAME);
    audit.account().unlessPinned("context", say("unchecked.context"));
  }

  @Override
  public void forEachBallot(Folder top, Optional<String> named, Consumer<Entry> action) {
    InputFile box = top.file(named.orElse(BOX));
    JsonLines.forEach(
        box,
        (row, line) ->
            action.accept(
                new Entry(new Place(box.name(), OptionalLong.of(row)), () -> read(line.get()))));
  }

  private Ballot read(Json line) {
    line.only("voter", "u", "v", "lower", "upper", "link");
    var ballot = new Ballot();
    ballot.put("u", line.get("u").base64(Setting.RESIDUE_BYTES));
    ballot.put("v", line.get("v").base64(Setting.RESIDUE_BYTES));
    for (Side side : Side.values()) {
      readRange(line.get(side.word()), side, ballot);
    }
    Json link = line.get("link").only("W", "K", "Ka", "Kb", "Z", "s", "sa", "sb");
    ballot.put("W", link.get("W").base64(Setting.RESIDUE_BYTES));
    ballot.put("K", link.get("K").base64(Setting.RESIDUE_BYTES));
    ballot.put("Ka", point(link.get("Ka")));
    ballot.put("Kb", point(link.get("Kb")));
    ballot.put("s", new BigInteger(1, link.get("s").base64(Setting.RESIDUE_BYTES)));
    for (String name : List.of("Z", "sa", "sb")) {
      ballot.put(name, scalar(link.get(name)));
    }
    String voter = name(line.get("voter"));
    ballot.derive(logs -> new SoundChallenges(setting, context, voter, ballot, logs));
    return ballot;
  }

  private void readRange(Json range, Side side, Ballot ballot) {
    range.only("V", "A", "S", "T1", "T2", "tau", "mu", "tHat", "L", "R", "aEnd", "bEnd");
    for (String name : List.of("V", "A", "S", "T1", "T2")) {
      ballot.put(side.of(name), point(range.get(name)));
    }
    for (String name : List.of("tau", "mu", "tHat", "aEnd", "bEnd")) {
      ballot.put(side.of(name), scalar(range.get(name)));
    }
    for (String list : List.of("L", "R")) {
      List<Json> points = range.get(list).items(Setting.ROUNDS);
      for (int j = 0; j < Setting.ROUNDS; j++) {
        ballot.put(side.of(list, j), point(points.get(j)));
      }
    }
  }

  private byte[] point(Json text) {
    byte[] point = text.base64(1 + setting.curve().numberBytes());
    if (point[0] != 2 && point[0] != 3) {
      throw text.malformed("a compressed point begins with the byte 2 or 3");
    }
    return point;
  }

  private BigInteger scalar(Json text) {
    return new BigInteger(1, text.base64(setting.curve().numberBytes()));
  }

  private static String name(Json text) {
    String name = text.string();
    if (name.isEmpty() || name.getBytes(UTF_8).length > NAME_BYTES) {
      throw text.malformed("expected a name of 1 to " + NAME_BYTES + " bytes");
    }
    return name;
  }

  @Override
  public List<Check> ownChecks() {
    return List.of();
  }

  @Override
  public List<String> points() {
    return POINTS;
  }

  @Override
  public List<String> scalars() {
    return SCALARS;
  }

  @Override
  public Encoding encoding(CurveGroup curve) {
    return Encoding.compressed(curve);
  }

  @Override
  public void verify(Batch batch, Bulletproof ranges) {
    ranges.verify(batch.ofRanges("V"), batch.checksOfRanges(""));
  }
}
