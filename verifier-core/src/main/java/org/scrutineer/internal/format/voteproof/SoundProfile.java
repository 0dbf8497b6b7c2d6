package org.scrutineer.internal.format.voteproof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.voteproof.VoteproofFormat.say;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.voteproof.Ballot.Written;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.Bulletproof;

/**
 * The profiles voteproof/1 and 2: a box of JSON lines, whose challenges cover the whole statement.
 */
public final class SoundProfile implements Profile {

  public static final String BOX = "ballots.jsonl";
  public static final String GROUP = "RFC3526-3072";

  /** In UTF-8, of the names of an election, a question or a voter. */
  private static final int NAME_BYTES = 4096;

  private final Edition edition;
  private final Encoding points;

  private final String election;
  private final String question;
  private final Setting setting;
  private final byte[] context;

  SoundProfile(Json file, Compute compute) {
    String format = file.get("format").string();
    edition =
        file.get("format")
            .among(Edition.values(), known -> known.text)
            .orElseThrow(
                () ->
                    new Unverifiable(
                        file.file()
                            + ": the format is "
                            + Quote.of(format)
                            + ", and only voteproof/1 and voteproof/2 are known"));
    file.only("format", "election", "question", "group", "publicKey", "curve", "lowest", "highest");
    election = name(file.get("election"));
    question = name(file.get("question"));
    if (!file.get("group").string().equals(GROUP)) {
      throw file.get("group").malformed("expected " + GROUP);
    }
    String curve = file.get("curve").string();
    if (!edition.curves().contains(curve)) {
      throw file.get("curve").malformed("expected " + String.join(" or ", edition.curves()));
    }
    int lowest = file.get("lowest").integer(0, Setting.LARGEST_VOTE);
    int highest = file.get("highest").integer(lowest, Setting.LARGEST_VOTE);
    Json key = file.get("publicKey");
    Element pk = Setting.key(new BigInteger(1, key.base64(Setting.RESIDUE_BYTES)), key, compute);
    setting = edition.setting(curve, pk, lowest, highest);
    points = setting.points();
    context = SoundChallenges.context(edition, election, question, setting);
  }

  @Override
  public Setting setting() {
    return setting;
  }

  @Override
  public void describe(Audit audit, Audit.Source parameters) {
    parameters
        .identify(Audit.ELECTION_ID, election)
        .identify("question", question)
        .identify("context", HexFormat.of().formatHex(context));
    audit.account().detail("profile", edition.text);
    audit.account().unlessPinned("context", say("unchecked.context"));
  }

  @Override
  public void forEachBallot(Folder top, Optional<String> named, Consumer<Entry> action) {
    InputFile box = top.file(named.orElse(BOX));
    JsonLines.forEach(
        box,
        (row, line) ->
            action.accept(
                new Entry(
                    new Place(box.name(), OptionalLong.of(row)),
                    place -> read(place, line.get()))));
  }

  private Read read(Place place, Json line) {
    line.only(
        Stream.concat(Stream.of("voter", "u", "v", "link"), edition.ranges.stream())
            .toArray(String[]::new));
    var top =
        new Members(
            line,
            "",
            SoundProfile::residue,
            this::point,
            text -> new BigInteger(1, text.base64(setting.curve().numberBytes())));
    var ballot =
        new Ballot(
            top.residue("u", "u"),
            top.residue("v", "v"),
            edition.ranges.stream().map(name -> range(name, top.within(name, name + "."))).toList(),
            link(top.within("link", "")));
    String voter = name(line.get("voter"));
    List<Written> statement =
        Stream.concat(Stream.of(ballot.u(), ballot.v()), ballot.V().stream()).toList();
    return new Read(
        place,
        ballot,
        logs ->
            new SoundChallenges(
                setting, context, voter, statement, edition.ranges.get(0) + ".y", logs),
        List.of(),
        Optional.empty());
  }

  private RangeProof range(String name, Members range) {
    range.object().only("V", "A", "S", "T1", "T2", "tau", "mu", "tHat", "L", "R", "aEnd", "bEnd");
    return new RangeProof(
        name,
        edition.numbers == 1 ? List.of(range.point("V")) : range.points("V", "V", edition.numbers),
        range.point("A"),
        range.point("S"),
        range.point("T1"),
        range.point("T2"),
        new RangeProof.Opening(
            range.number("tau"), range.number("mu"), range.number("tHat"), Optional.empty()),
        range.points("L", "L", setting.rounds()),
        range.points("R", "R", setting.rounds()),
        range.number("aEnd"),
        range.number("bEnd"));
  }

  private static Ballot.Link link(Members link) {
    link.object().only("W", "K", "Ka", "Kb", "Z", "s", "sa", "sb");
    return new Ballot.Link(
        link.residue("W", "W"),
        link.residue("K", "K"),
        link.point("Ka"),
        link.point("Kb"),
        link.number("Z").value(),
        new Ballot.Numeral("s", new BigInteger(1, residue(link.object().get("s")))),
        link.number("sa"),
        link.number("sb"));
  }

  private static byte[] residue(Json text) {
    return text.base64(Setting.RESIDUE_BYTES);
  }

  private byte[] point(Json text) {
    byte[] point = text.base64(points.width());
    if (!points.isWellFormed(point, 0)) {
      throw text.malformed("a compressed point begins with the byte 2 or 3");
    }
    return point;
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
  public void verify(Batch batch, Bulletproof ranges) {
    ranges.verify(batch.V(), batch.checksOfRanges(""));
  }
}
