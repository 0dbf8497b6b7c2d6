package org.scrutineer.testvectors;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.testvectors.bayergroth.BayerGrothCases;
import org.scrutineer.testvectors.belenios.BeleniosCases;
import org.scrutineer.testvectors.egk.EgkAnswers;
import org.scrutineer.testvectors.egk.EgkCases;
import org.scrutineer.testvectors.ivxv.IvxvAnswers;
import org.scrutineer.testvectors.ivxv.IvxvCases;
import org.scrutineer.testvectors.polyas.PolyasCases;
import org.scrutineer.testvectors.sequent.SequentCases;
import org.scrutineer.testvectors.swisspost.SwissPostAnswers;
import org.scrutineer.testvectors.swisspost.SwissPostCases;
import org.scrutineer.testvectors.tripwire.TripWireAnswers;
import org.scrutineer.testvectors.tripwire.TripWireCases;
import org.scrutineer.testvectors.verificatum.VerificatumAnswers;
import org.scrutineer.testvectors.verificatum.VerificatumCases;
import org.scrutineer.testvectors.voteproof.VoteproofAnswers;
import org.scrutineer.testvectors.voteproof.VoteproofCases;

/** The cases of every format. */
public final class Suite {
  private Suite() {}

  public static List<Case> all() {
    List<Case> cases = new ArrayList<>();
    cases.addAll(VerificatumCases.all());
    cases.addAll(IvxvCases.all());
    cases.addAll(EgkCases.all());
    cases.addAll(SwissPostCases.all());
    cases.addAll(TripWireCases.all());
    cases.addAll(VoteproofCases.all());
    cases.addAll(SequentCases.all());
    cases.addAll(PolyasCases.all());
    cases.addAll(BeleniosCases.all());
    cases.addAll(BayerGrothCases.all());
    cases.addAll(PinCases.all());
    return List.copyOf(cases);
  }

  public static List<KnownAnswer> knownAnswers(Workbench bench) {
    List<KnownAnswer> answers = new ArrayList<>(CommonAnswers.all());
    answers.addAll(VerificatumAnswers.all(bench));
    answers.addAll(TripWireAnswers.all(bench));
    answers.addAll(IvxvAnswers.all(bench));
    answers.addAll(EgkAnswers.all(bench));
    answers.addAll(VoteproofAnswers.all(bench));
    answers.addAll(SwissPostAnswers.all(bench));
    return List.copyOf(answers);
  }
}
