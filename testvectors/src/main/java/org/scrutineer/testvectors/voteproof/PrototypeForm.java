package org.scrutineer.testvectors.voteproof;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.scrutineer.internal.format.voteproof.BallotChallenges;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.PrototypeChallenges;
import org.scrutineer.internal.format.voteproof.PrototypeParameters;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.format.voteproof.VoteproofFormat;
import org.scrutineer.internal.hash.HashLog;

/** The prototype's files, one a ballot. */
final class PrototypeForm implements BoxForm {
  private final ObjectMapper json = new ObjectMapper();
  private final PrototypeParameters parameters;

  PrototypeForm(PrototypeParameters parameters) {
    this.parameters = parameters;
  }

  static String fileOf(int number) {
    return String.format(Locale.ROOT, "ballot-%06d.json", number);
  }

  @Override
  public Setting setting() {
    return parameters.setting();
  }

  @Override
  public Edition edition() {
    return Edition.ONE;
  }

  @Override
  public BallotChallenges oracle(int number, Sheet ballot) {
    return new PrototypeChallenges(setting(), HashLog.Source.NONE);
  }

  @Override
  public void start(Path folder) throws IOException {
    json.writeValue(folder.resolve(VoteproofFormat.PARAMETERS).toFile(), parameters.ofLink());
  }

  @Override
  public void append(Path folder, int number, Sheet ballot) throws IOException {
    ObjectNode file = json.createObjectNode();
    file.putObject("ballot").put("u", residue(ballot, "u")).put("v", residue(ballot, "v"));
    writeRange(file.putObject("lbProof"), "lower", ballot);
    writeRange(file.putObject("ubProof"), "upper", ballot);
    file.putObject("voteProof")
        .put("W", residue(ballot, "W"))
        .put("Kp", residue(ballot, "K"))
        .putPOJO("Kq1", parameters.point(ballot.element("Ka")))
        .putPOJO("Kq2", parameters.point(ballot.element("Kb")))
        .put("Challenge", ballot.number("c"))
        .put("Z", ballot.number("Z"))
        .put("Sp", ballot.number("s"))
        .put("Sq1", ballot.number("sa"))
        .put("Sq2", ballot.number("sb"))
        .putPOJO("Params", parameters.ofLink());
    json.writeValue(folder.resolve(fileOf(number)).toFile(), file);
  }

  private void writeRange(ObjectNode range, String side, Sheet ballot) {
    for (String name : List.of("V", "A", "S", "T1", "T2")) {
      range.putPOJO(name, parameters.point(ballot.element(side + "." + name)));
    }
    range.put("Taux", ballot.number(side + ".tau"));
    range.put("Mu", ballot.number(side + ".mu"));
    range.put("Tprime", ballot.number(side + ".tHat"));
    Map<String, Object> generators = new LinkedHashMap<>(parameters.ofInnerProduct());
    generators.put("Hh", points(ballot, side, "h'", Setting.BITS));
    range
        .putObject("InnerProductProof")
        .putPOJO("P", parameters.point(ballot.element(side + ".P")))
        .put("Cc", ballot.number(side + ".Cc"))
        .put("a", ballot.number(side + ".aEnd"))
        .put("b", ballot.number(side + ".bEnd"))
        .putPOJO("L", points(ballot, side, "L", setting().rounds()))
        .putPOJO("R", points(ballot, side, "R", setting().rounds()))
        .putPOJO("Params", generators);
    range.putPOJO("Params", parameters.ofRange());
  }

  private List<Map<String, Object>> points(Sheet ballot, String side, String list, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> parameters.point(ballot.element(side + "." + list + "[" + i + "]")))
        .toList();
  }

  private static BigInteger residue(Sheet ballot, String name) {
    return new BigInteger(1, ballot.element(name));
  }
}
