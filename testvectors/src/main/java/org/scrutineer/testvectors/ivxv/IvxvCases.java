package org.scrutineer.testvectors.ivxv;

import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;

/** The IVXV cases. */
public final class IvxvCases {
  private IvxvCases() {}

  public static List<Case> all() {
    return Stream.of(HonestCases.all(), ProofCases.all(), ChainCases.all())
        .flatMap(List::stream)
        .toList();
  }

  /**
   * The shape that the cases share: a ballot in each of four parishes, and a second in the first.
   */
  static Election whole() {
    return new Election().ballots(5, 2);
  }

  static Election unmixed() {
    return whole().extent(Election.Extent.UNMIXED);
  }

  static Election mixOnly() {
    return new Election().extent(Election.Extent.MIX).ballots(3, 0).places(1, 2, 2);
  }

  static Election proofsOnly() {
    return new Election().extent(Election.Extent.PROOFS).ballots(2, 0).places(1, 1, 2);
  }

  /** In the smallest modular group that is not in doubt. */
  static Election modular(Election election, Variant variant) {
    return election.variant(variant).modulusBits(2048);
  }

  static Case invalid(String name, String description, Case.Writer writer, Check... failing) {
    return Case.invalid("ivxv/" + name, description, writer, failing);
  }

  static Case honest(String name, String description, Verdict verdict, Case.Writer writer) {
    return Case.of("ivxv/" + name, description, verdict, writer);
  }
}
