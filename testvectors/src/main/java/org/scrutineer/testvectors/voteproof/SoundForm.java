package org.scrutineer.testvectors.voteproof;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.format.voteproof.BallotChallenges;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.format.voteproof.SoundChallenges;
import org.scrutineer.internal.format.voteproof.SoundProfile;
import org.scrutineer.internal.format.voteproof.VoteproofFormat;

/** The files of voteproof/1 and 2. Jackson writes bytes as base64. */
final class SoundForm implements BoxForm {
  private static final String ELECTION = "example-election";
  private static final String QUESTION = "district-1";

  private final ObjectMapper json = new ObjectMapper();
  private final Setting setting;
  private final byte[] context;

  private final Edition edition;

  SoundForm(Edition edition, Setting setting) {
    this.edition = edition;
    this.setting = setting;
    context = SoundChallenges.context(edition, ELECTION, QUESTION, setting);
  }

  @Override
  public Setting setting() {
    return setting;
  }

  @Override
  public Edition edition() {
    return edition;
  }

  @Override
  public BallotChallenges oracle(int number, Sheet ballot) {
    return ballot.oracle(edition, setting, context, voter(number));
  }

  @Override
  public void start(Path folder) throws IOException {
    ObjectNode parameters =
        json.createObjectNode()
            .put("format", edition.text)
            .put("election", ELECTION)
            .put("question", QUESTION)
            .put("group", SoundProfile.GROUP)
            .put("publicKey", setting.pk().record())
            .put("curve", setting.curve().name())
            .put("lowest", setting.lowest())
            .put("highest", setting.highest());
    Files.writeString(folder.resolve(VoteproofFormat.PARAMETERS), parameters + "\n");
    Files.writeString(folder.resolve(SoundProfile.BOX), "");
  }

  @Override
  public void append(Path folder, int number, Sheet ballot) throws IOException {
    ObjectNode line = json.createObjectNode().put("voter", voter(number));
    line.put("u", ballot.element("u")).put("v", ballot.element("v"));
    for (String side : edition.ranges) {
      ObjectNode range = line.putObject(side);
      if (edition.numbers == 1) {
        range.put("V", ballot.element(side + ".V"));
      } else {
        ballot.list(side + ".V").forEach(V -> range.withArray("V").add(V.bytes()));
      }
      for (String name : List.of("A", "S", "T1", "T2")) {
        range.put(name, ballot.element(side + "." + name));
      }
      for (String name : List.of("tau", "mu", "tHat", "aEnd", "bEnd")) {
        range.put(name, scalar(ballot.number(side + "." + name)));
      }
      for (String list : List.of("L", "R")) {
        ArrayNode points = range.putArray(list);
        for (int j = 0; j < setting.rounds(); j++) {
          points.add(ballot.element(side + "." + list + "[" + j + "]"));
        }
      }
    }
    ObjectNode link = line.putObject("link");
    List.of("W", "K", "Ka", "Kb").forEach(name -> link.put(name, ballot.element(name)));
    link.put("s", FixedWidth.of(Setting.RESIDUE_BYTES, ballot.number("s")));
    List.of("Z", "sa", "sb").forEach(name -> link.put(name, scalar(ballot.number(name))));
    Files.writeString(folder.resolve(SoundProfile.BOX), line + "\n", StandardOpenOption.APPEND);
  }

  private byte[] scalar(BigInteger value) {
    return FixedWidth.of(setting.curve().numberBytes(), value);
  }

  private static String voter(int number) {
    return "voter-" + number;
  }
}
