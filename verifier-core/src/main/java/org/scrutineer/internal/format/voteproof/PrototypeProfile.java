package org.scrutineer.internal.format.voteproof;

import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_CHALLENGE;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_GENERATORS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_PARAMETERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_PRODUCT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_VECTORS;
import static org.scrutineer.internal.format.voteproof.VoteproofFormat.say;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.format.Copies;
import org.scrutineer.internal.format.voteproof.Ballot.Written;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.Bulletproof;

/** The files of the authors' prototype: one JSON file a ballot, with many redundant values. */
final class PrototypeProfile implements Profile {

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
  public void describe(Audit audit, Audit.Source parameters) {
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
                new Place(file.name(), OptionalLong.empty()),
                place -> read(place, JsonReader.whole(file))));
      }
    }
  }

  private Read read(Place place, Json file) {
    var top = new Members(file, "", this::residue, this::point, Json::integer);
    Members e = top.within("ballot", "");
    Members link = top.within("voteProof", "");
    List<String> strays = new ArrayList<>();
    var ballot =
        new Ballot(
            e.residue("u", "u"),
            e.residue("v", "v"),
            List.of(
                range("lower", top.within("lbProof", "lower."), strays),
                range("upper", top.within("ubProof", "upper."), strays)),
            new Ballot.Link(
                link.residue("W", "W"),
                link.residue("Kp", "K"),
                link.point("Kq1", "Ka"),
                link.point("Kq2", "Kb"),
                link.number("Z").value(),
                link.number("Sp", "s"),
                link.number("Sq1", "sa"),
                link.number("Sq2", "sb")));
    compare(ofLink, link, strays);
    return new Read(
        place,
        ballot,
        logs -> new PrototypeChallenges(setting(), logs),
        strays,
        Optional.of(link.number("Challenge").value()));
  }

  private RangeProof range(String name, Members range, List<String> strays) {
    Members inner = range.within("InnerProductProof", range.prefix());
    List<Written> hPrime = inner.within("Params", range.prefix()).points("Hh", "h'", Setting.BITS);
    compare(ofInnerProduct, inner, strays);
    compare(ofRange, range, strays);
    return new RangeProof(
        name,
        List.of(range.point("V")),
        range.point("A"),
        range.point("S"),
        range.point("T1"),
        range.point("T2"),
        new RangeProof.Opening(
            range.number("Taux", "tau"),
            range.number("Mu", "mu"),
            range.number("Tprime", "tHat"),
            Optional.of(new RangeProof.Copies(inner.point("P"), inner.number("Cc"), hPrime))),
        inner.points("L", "L", setting().rounds()),
        inner.points("R", "R", setting().rounds()),
        inner.number("a", "aEnd"),
        inner.number("b", "bEnd"));
  }

  private static void compare(Template trusted, Members holder, List<String> strays) {
    trusted
        .firstDifference(holder.object().get("Params"))
        .ifPresent(value -> strays.add(value.path()));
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
  public void verify(Batch batch, Bulletproof ranges) {
    batch.require(
        VP_COPY_CHALLENGE,
        read -> read.statedC().orElseThrow().equals(read.drawn().c()),
        "Challenge is not the hash of the commitments");

    for (int i = 0; i < Setting.BITS; i++) {
      int index = i;
      batch
          .checksOfRanges(", h'[" + i + "]")
          .everyRow(
              VP_COPY_GENERATORS,
              RowProduct.of(batch.ofRanges(range -> range.copies().hPrime().get(index))),
              ranges.hPrime(i));
    }

    Checks checks = batch.checksOfRanges("");
    RowProduct P = RowProduct.of(batch.ofRanges(range -> range.copies().P()));
    ScalarVector Cc = batch.repliesOfRanges(range -> range.copies().Cc());
    checks.everyRow(VP_COPY_VECTORS, P, ranges.P(1));
    checks.noRows(
        VP_COPY_PRODUCT,
        Cc.differences(batch.repliesOfRanges(range -> range.opening().tHat())),
        "Cc is not Tprime");
    ranges.verifyPolynomial(batch.V(), checks);
    ranges.verifyInnerProduct(P, Cc, checks);
  }
}
