package org.scrutineer.internal.format.swisspost;

import java.util.List;
import java.util.function.Supplier;
import org.scrutineer.internal.read.Layout;

/** What a signature covers of a shuffle and its argument. */
final class SignedShuffle {
  private SignedShuffle() {}

  static List<Object> of(HashedMembers shuffle) {
    HashedMembers argument = shuffle.object("shuffleArgument");
    return List.of(
        shuffle.list("shuffledCiphertexts", SignedPayload::ciphertext),
        List.of(
            argument.numbers("c_A"),
            argument.numbers("c_B"),
            product(argument.object("productArgument")),
            multiExp(argument.object("multiExponentiationArgument"))));
  }

  private static Supplier<Object> product(HashedMembers product) {
    Object c_b = product.number("c_b");
    HashedMembers hadamard = product.object("hadamardArgument");
    Object rows = List.of(hadamard.numbers("c_b"), zero(hadamard.object("zeroArgument")));
    Object single = singleValue(product.object("singleValueProductArgument"));
    Layout layout = product.layout().optional("c_b", "hadamardArgument");
    return () ->
        layout.has("c_b") && layout.has("hadamardArgument")
            ? List.of(c_b, rows, single)
            : List.of(single);
  }

  private static List<Object> zero(HashedMembers in) {
    return List.of(
        in.number("c_A_0"),
        in.number("c_B_m"),
        in.numbers("c_d"),
        in.numbers("a_prime"),
        in.numbers("b_prime"),
        in.number("r_prime"),
        in.number("s_prime"),
        in.number("t_prime"));
  }

  private static List<Object> singleValue(HashedMembers in) {
    return List.of(
        in.number("c_d"),
        in.number("c_delta"),
        in.number("c_Delta"),
        in.numbers("a_tilde"),
        in.numbers("b_tilde"),
        in.number("r_tilde"),
        in.number("s_tilde"));
  }

  private static List<Object> multiExp(HashedMembers in) {
    return List.of(
        in.number("c_A_0"),
        in.numbers("c_B"),
        in.list("E", SignedPayload::ciphertext),
        in.numbers("a"),
        in.number("r"),
        in.number("b"),
        in.number("s"),
        in.number("tau"));
  }
}
