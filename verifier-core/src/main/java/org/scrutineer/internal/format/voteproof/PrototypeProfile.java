package org.scrutineer.internal.format.voteproof;

import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_CHALLENGE;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_GENERATORS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_PARAMETERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_PRODUCT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_VECTORS;
import static org.scrutineer.internal.format.voteproof.VoteproofFormat.say;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.format.Copies;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.Bulletproof;

/** The files of the authors' prototype: one JSON file a ballot, with many redundant values. */
final class PrototypeProfile implements Profile {
  private static final List<String> POINTS =
      Profile.pointsWith(
          Stream.concat(
                  Stream.of("P"), IntStream.range(0, Setting.BITS).mapToObj(i -> "h'[" + i + "]"))
              .toList());
  private static final List<String> SCALARS = Profile.scalarsWith(List.of("Cc"));

  private final PrototypeParameters parameters;
  private final Template ofLink;
  private final Template ofRange;
  private final Template ofInnerProduct;

  PrototypeProfile(Json file, Compute compute) {
    parameters = PrototypeParameters.read(file, compute);
    ofLink = Template.of(parameters.ofLink());
    ofRange = Template.of(parameters.ofRange());
    ofInnerProduct = Template.of(parameters.ofInnerProduct());
  }

  @Override
  public Setting setting() {
    return parameters.setting();
  }

  @Override
  public void describe(Audit audit) {
    audit.account().detail("profile", "prototype");
    audit.account().notChecked(say("unchecked.prototype"));
    audit.forgeable(say("doubt.prototype"));
  }

  @Override
  public void forEachBallot(Folder top, Optional<String> named, Consumer<Entry> action) {
    List<InputFile> files =
        named
            .map(name -> List.of(top.file(name)))
            .orElseGet(() -> Copies.without(top.files(Names.pattern(".*\\.json"))));
    for (InputFile file : files) {
      if (!Names.same(file.ownName(), VoteproofFormat.PARAMETERS)) {
        action.accept(
            new Entry(
                new Place(file.name(), OptionalLong.empty()), () -> read(JsonReader.whole(file))));
      }
    }
  }

  private Ballot read(Json file) {
    var ballot = new Ballot();
    ballot.put("u", residue(file.get("ballot").get("u")));
    ballot.put("v", residue(file.get("ballot").get("v")));
    readRange(file.get("lbProof"), Side.LOWER, ballot);
    readRange(file.get("ubProof"), Side.UPPER, ballot);
    Json link = file.get("voteProof");
    ballot.put("W", residue(link.get("W")));
    ballot.put("K", residue(link.get("Kp")));
    ballot.putDecimal("W", link.get("W").decimal());
    ballot.putDecimal("K", link.get("Kp").decimal());
    ballot.put("Ka", point(link.get("Kq1")));
    ballot.put("Kb", point(link.get("Kq2")));
    ballot.put("Challenge", link.get("Challenge").integer());
    ballot.put("Z", link.get("Z").integer());
    ballot.put("s", link.get("Sp").integer());
    ballot.put("sa", link.get("Sq1").integer());
    ballot.put("sb", link.get("Sq2").integer());
    compare(ofLink, link.get("Params"), ballot);
    ballot.derive(logs -> new PrototypeChallenges(setting(), ballot, logs));
    return ballot;
  }

  private void readRange(Json range, Side side, Ballot ballot) {
    for (String name : List.of("V", "A", "S", "T1", "T2")) {
      ballot.put(side.of(name), point(range.get(name)));
    }
    ballot.put(side.of("tau"), range.get("Taux").integer());
    ballot.put(side.of("mu"), range.get("Mu").integer());
    ballot.put(side.of("tHat"), range.get("Tprime").integer());
    Json inner = range.get("InnerProductProof");
    ballot.put(side.of("P"), point(inner.get("P")));
    ballot.put(side.of("Cc"), inner.get("Cc").integer());
    ballot.put(side.of("aEnd"), inner.get("a").integer());
    ballot.put(side.of("bEnd"), inner.get("b").integer());
    readPoints(inner.get("L").items(Setting.ROUNDS), side, "L", ballot);
    readPoints(inner.get("R").items(Setting.ROUNDS), side, "R", ballot);
    readPoints(inner.get("Params").get("Hh").items(Setting.BITS), side, "h'", ballot);
    compare(ofInnerProduct, inner.get("Params"), ballot);
    compare(ofRange, range.get("Params"), ballot);
  }

  private void readPoints(List<Json> points, Side side, String list, Ballot ballot) {
    for (int i = 0; i < points.size(); i++) {
      ballot.put(side.of(list, i), point(points.get(i)));
    }
  }

  private static void compare(Template trusted, Json copy, Ballot ballot) {
    trusted.firstDifference(copy).ifPresent(value -> ballot.strayParameters().add(value.path()));
  }

  private byte[] residue(Json number) {
    return record(setting().group(), number.integer());
  }

  private byte[] point(Json point) {
    List<String> names = parameters.coordinates();
    return record(
        setting().curve(), point.get(names.get(0)).integer(), point.get(names.get(1)).integer());
  }

  /** Numbers that do not fit a record give zeros, which the membership test refuses. */
  private static byte[] record(Group group, BigInteger... numbers) {
    for (BigInteger number : numbers) {
      if (number.signum() < 0 || number.compareTo(group.p()) >= 0) {
        return new byte[group.recordBytes()];
      }
    }
    return FixedWidth.of(group.numberBytes(), numbers);
  }

  @Override
  public List<Check> ownChecks() {
    return List.of(
        VP_COPY_PARAMETERS,
        VP_COPY_CHALLENGE,
        VP_COPY_GENERATORS,
        VP_COPY_VECTORS,
        VP_COPY_PRODUCT);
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
    return Encoding.plain(curve);
  }

  @Override
  public void verify(Batch batch, Bulletproof ranges) {
    batch.require(
        VP_COPY_CHALLENGE,
        ballot -> ballot.number("Challenge").equals(ballot.number("c")),
        "Challenge is not the hash of the commitments");

    for (int i = 0; i < Setting.BITS; i++) {
      String name = "h'[" + i + "]";
      batch
          .checksOfRanges(", " + name)
          .everyRow(VP_COPY_GENERATORS, RowProduct.of(batch.ofRanges(name)), ranges.hPrime(i));
    }

    Checks checks = batch.checksOfRanges("");
    RowProduct P = RowProduct.of(batch.ofRanges("P"));
    ScalarVector Cc = batch.scalarsOfRanges("Cc");
    checks.everyRow(VP_COPY_VECTORS, P, ranges.P());
    checks.noRows(
        VP_COPY_PRODUCT, Cc.differences(batch.scalarsOfRanges("tHat")), "Cc is not Tprime");
    ranges.verifyPolynomial(batch.ofRanges("V"), checks);
    ranges.verifyInnerProduct(P, Cc, checks);
  }
}
