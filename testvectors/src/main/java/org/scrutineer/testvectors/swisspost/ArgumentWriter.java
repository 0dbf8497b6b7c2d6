package org.scrutineer.testvectors.swisspost;

import java.io.IOException;
import org.scrutineer.internal.format.swisspost.Dialect;
import org.scrutineer.internal.proof.bayergroth.HadamardArgument;
import org.scrutineer.internal.proof.bayergroth.MultiExpArgument;
import org.scrutineer.internal.proof.bayergroth.ProductArgument;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.proof.bayergroth.SingleValueArgument;
import org.scrutineer.internal.proof.bayergroth.ZeroArgument;

/** Writes the members of a shuffle argument. */
record ArgumentWriter(Output out, Dialect dialect) {
  void write(ShuffleArgument argument) throws IOException {
    put("ca", "c_A", argument.c_A());
    put("cb", "c_B", argument.c_B());
    object("product_argument", "productArgument", () -> write(argument.product()));
    object("multi_exp_argument", "multiExponentiationArgument", () -> write(argument.multiExp()));
  }

  private void write(ProductArgument product) throws IOException {
    if (product.rows().isPresent()) {
      ProductArgument.Rows rows = product.rows().get();
      out.put("c_b", rows.c_b());
      object("hadamard_argument", "hadamardArgument", () -> write(rows.hadamard()));
    }
    object("single_vpa", "singleValueProductArgument", () -> write(product.singleValue()));
  }

  private void write(HadamardArgument hadamard) throws IOException {
    put("cUpperB", "c_b", hadamard.B());
    object("zero_argument", "zeroArgument", () -> write(hadamard.zero()));
  }

  private void write(ZeroArgument zero) throws IOException {
    put("c_a0", "c_A_0", zero.commitment().A_0());
    put("c_bm", "c_B_m", zero.commitment().B_m());
    out.put("c_d", zero.commitment().d());
    put("a", "a_prime", zero.reply().ap());
    put("b", "b_prime", zero.reply().bp());
    put("r", "r_prime", zero.reply().rp());
    put("s", "s_prime", zero.reply().sp());
    put("t", "t_prime", zero.reply().tp());
  }

  private void write(SingleValueArgument single) throws IOException {
    out.put("c_d", single.commitment().c_d());
    put("c_lower_delta", "c_delta", single.commitment().c_delta());
    put("c_upper_delta", "c_Delta", single.commitment().c_Delta());
    out.put("a_tilde", single.reply().at());
    out.put("b_tilde", single.reply().bt());
    out.put("r_tilde", single.reply().rt());
    out.put("s_tilde", single.reply().st());
  }

  private void write(MultiExpArgument multiExp) throws IOException {
    put("c_a_0", "c_A_0", multiExp.commitment().F_0());
    put("c_b", "c_B", multiExp.commitment().D());
    out.ciphertexts(dialect.name("e", "E"), multiExp.commitment().E());
    out.put("a", multiExp.reply().a());
    out.put("r", multiExp.reply().r());
    out.put("b", multiExp.reply().b());
    out.put("s", multiExp.reply().s());
    out.put("tau", multiExp.reply().tau());
  }

  private void put(String inVector, String inTally, Object value) throws IOException {
    out.put(dialect.name(inVector, inTally), value);
  }

  private void object(String inVector, String inTally, Output.Body body) throws IOException {
    out.object(dialect.name(inVector, inTally), body);
  }
}
