package org.scrutineer.internal.cli.vmnv;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** The test vectors that were asked for, each by its name or by the part before its dot. */
record VectorNames(List<String> chosen) {
  private static final Map<String, String> CAPTIONS =
      """
      par.k        The number of parties.
      par.lambda   The threshold; after der.rho, the last party that may have shuffled.
      par.n_e      Bits in a batching value.
      par.n_r      Bits of statistical padding.
      par.n_v      Bits in a challenge.
      par.s_PRG    The text of <prg>.
      par.s_Gq     The text of <pgroup>.
      par.s_H      The text of <rohash>.
      par.version  The version that is hashed.
      par.omega    The width.
      par.sid      The text of <sid>.
      par.N_0      The number of precomputed commitments.
      der.rho      The prefix of every hash.
      bas.pk       The key (g, y).
      bas.y_l      The keys of the parties up to the threshold.
      bas.x_l      Never printed.
      bas.C_omega  The group of a ciphertext.
      bas.R_omega  The ring of a ciphertext's randomness.
      bas.M_omega  The group of a plaintext.
      bas.L_0      The input list.
      bas.L_l      The output list of a party.
      bas.h        The generators h.
      u            A party's commitment to its permutation.
      PoS.s        The seed of the batching vector e.
      PoS.A        The product of u to the powers e.
      PoS.F        The product of the inputs to the powers e.
      PoS.B        The chain B.
      PoS.Ap       The commitment A'.
      PoS.Bp       The commitments B'.
      PoS.Cp       The commitment C'.
      PoS.Dp       The commitment D'.
      PoS.Fp       The commitment F'.
      PoS.v        The challenge.
      PoS.C        The product of u over the product of h.
      PoS.D        The end of the chain B, less its power of h_0.
      PoS.k_A      The reply to equation A.
      PoS.k_B      The replies to equation B.
      PoS.k_C      The reply to equation C.
      PoS.k_D      The reply to equation D.
      PoS.k_E      Never printed.
      PoS.k_F      The reply to equation F.
      PoSC.s       The seed of the proof about a precomputed commitment.
      PoSC.v       The challenge of the proof about a precomputed commitment.
      CCPoS.s      The seed of a shuffle after precomputation.
      CCPoS.v      The challenge of a shuffle after precomputation.
      Dec.s        The seed of the proof of decryption.
      Dec.v        The challenge of the proof of decryption.
      """
          .lines()
          .map(line -> line.split(" +", 2))
          .collect(Collectors.toMap(w -> w[0], w -> w[1], (a, b) -> a, LinkedHashMap::new));

  VectorNames {
    for (String word : chosen) {
      if (CAPTIONS.keySet().stream().noneMatch(name -> selects(word, name))) {
        throw new Unverifiable("there is no test vector " + Quote.of(word) + "; see vmnv -th");
      }
    }
  }

  static void list(PrintWriter out) {
    out.println("-t takes these names, or their parts before the dot, with commas between them.");
    CAPTIONS.forEach((name, caption) -> out.printf(Locale.ROOT, "%12s - %s%n", name, caption));
  }

  static String caption(String name) {
    return Objects.requireNonNull(CAPTIONS.get(name), name);
  }

  boolean wants(String name) {
    return chosen.stream().anyMatch(word -> selects(word, name));
  }

  private static boolean selects(String word, String name) {
    return name.equals(word) || name.startsWith(word + ".");
  }
}
