package org.scrutineer.testvectors.voteproof;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.PrototypeParameters;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.testvectors.Workbench;

/**
 * The plan of a ballot box. The first ballot votes for the lowest number, the second for the
 * highest, and the others at random.
 *
 * @param prototypeBits the length of the challenge in the prototype's files, or 0 for those of the
 *     edition
 * @param cheats by the number of the ballot
 */
public record Box(
    Edition edition,
    String curve,
    int prototypeBits,
    int lowest,
    int highest,
    int size,
    Map<Integer, Cheat> cheats) {
  private static final int BATCH_BALLOTS = 4096;
  private static final int LOWEST = 101;
  private static final int HIGHEST = 2000;

  public static Box sound(String curve, int size) {
    return new Box(Edition.ONE, curve, 0, LOWEST, HIGHEST, size, Map.of());
  }

  public static Box aggregated(String curve, int size) {
    return new Box(Edition.TWO, curve, 0, LOWEST, HIGHEST, size, Map.of());
  }

  public static Box prototype(String curve, int size) {
    return new Box(
        Edition.ONE, curve, curve.equals("P-384") ? 256 : 224, LOWEST, HIGHEST, size, Map.of());
  }

  public Box withRange(int from, int to) {
    return new Box(edition, curve, prototypeBits, from, to, size, cheats);
  }

  public Box with(Cheat cheat, int... ballots) {
    Map<Integer, Cheat> more = new HashMap<>(cheats);
    IntStream.of(ballots).forEach(number -> more.put(number, cheat));
    return new Box(edition, curve, prototypeBits, lowest, highest, size, more);
  }

  public void write(Path folder, Workbench bench) throws IOException {
    BoxForm form = form(bench);
    form.start(folder);
    for (Range numbers : Range.chunks(size, BATCH_BALLOTS)) {
      try (var spool = new Spool()) {
        int first = numbers.from();
        List<Cheat> ofRows =
            IntStream.range(first, numbers.to())
                .mapToObj(n -> cheats.getOrDefault(n, Cheat.NONE))
                .toList();
        int[] votes = IntStream.range(first, numbers.to()).map(n -> vote(n, bench)).toArray();
        var drafts = new Drafts(form, form.setting().in(spool, false), bench, ofRows);
        new BallotProver(drafts, votes)
            .prove(row -> form.oracle(first + row, drafts.ballots.get(row)));
        for (int row = 0; row < drafts.size(); row++) {
          form.append(folder, first + row, drafts.ballots.get(row));
        }
      }
    }
  }

  private int vote(int number, Workbench bench) {
    return number == 0
        ? lowest
        : number == 1 ? highest : lowest + bench.below(highest - lowest + 1);
  }

  private BoxForm form(Workbench bench) {

    Group group = Setting.ballotGroup(bench.compute());
    Element pk = group.generator().pow(bench.scalar(group));
    return prototypeBits == 0
        ? new SoundForm(edition, edition.setting(curve, pk, lowest, highest))
        : new PrototypeForm(
            PrototypeParameters.of(
                CurveGroup.named(curve, bench.compute()).orElseThrow(),
                pk,
                prototypeBits,
                lowest,
                highest));
  }
}
