package org.scrutineer.internal.cli.vmnv;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.format.verificatum.Directory;
import org.scrutineer.internal.format.verificatum.ProtocolInfo;
import org.scrutineer.internal.format.verificatum.Scope;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.Shape;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.internal.proof.ThresholdDecryption;

/**
 * Collects the verifier's own intermediate values, and prints them in the order of {@code vmnv -t}.
 * A value that was not reached is left out.
 */
final class TestVectors implements Observer {
  private static final Map<String, Integer> PARTY_OF_STAGE =
      IntStream.rangeClosed(1, ProtocolInfo.MOST_PARTIES)
          .boxed()
          .collect(Collectors.toMap(l -> Directory.shuffleStage(l).toString(), l -> l));

  /** In the place of a party, for the values of the whole session. */
  private static final int SESSION = 0;

  private record Key(int party, String name) {}

  private final Map<Key, Object> values = Collections.synchronizedMap(new HashMap<>());
  private final VectorNames names;
  private final PrintWriter out;

  TestVectors(VectorNames names, PrintWriter out) {
    this.names = names;
    this.out = out;
  }

  static int partyOf(String stage) {
    return PARTY_OF_STAGE.getOrDefault(stage, SESSION);
  }

  @Override
  public void nextTranscript() {
    values.clear();
  }

  @Override
  public void value(String stage, String name, Object value) {
    values.put(new Key(partyOf(stage), name), value);
  }

  /** Must be called while the spool is open. */
  void print(Directory directory, Scope scope) {
    new Printer(directory.session(), new Notation(out, directory.named()), scope).print();
  }

  private <T> Optional<T> find(int party, String name, Class<T> type) {
    return Optional.ofNullable(values.get(new Key(party, name))).map(type::cast);
  }

  private final class Printer {
    private final Session session;
    private final Notation notation;
    private final Scope scope;

    Printer(Session session, Notation notation, Scope scope) {
      this.session = session;
      this.notation = notation;
      this.scope = scope;
    }

    void print() {
      boolean readsLists = scope.shuffles() || scope.decrypts(session);
      parameters(readsLists);
      if (readsLists) {
        product("bas.C_omega", "PPGroup", session.ciphertext(), notation.group());
        product("bas.R_omega", "PPRing", session.plaintext(), notation.named().group().q());
        product("bas.M_omega", "PPGroup", session.plaintext(), notation.group());
        list("bas.L_0", SESSION);
      }
      if (session.type() != Session.Type.DECRYPTION && (scope.shuffles() || scope.commitments())) {
        session.N_0().ifPresent(N_0 -> plain("par.N_0", N_0));
        traced("bas.h", SESSION, "h");
        IntStream.rangeClosed(1, session.lambda_a()).forEach(this::party);
      }
      challenges("Dec", SESSION);
    }

    private void parameters(boolean withWidth) {
      ProtocolInfo info = session.info();
      plain("par.k", info.k());
      plain("par.lambda", info.lambda());
      plain("par.n_e", info.n_e());
      plain("par.n_r", info.n_r());
      plain("par.n_v", info.n_v());
      plain("par.s_PRG", info.prgText());
      plain("par.s_Gq", info.groupText());
      plain("par.s_H", info.hashText());
      plain("par.version", info.version());
      if (withWidth) {
        plain("par.omega", session.omega());
      }
      find(SESSION, "pk", ElementVector.class)
          .ifPresent(pk -> shaped("bas.pk", session.key(), pk::get));
      find(SESSION, "Gamma", List.class).ifPresent(this::partyKeys);
      plain("par.sid", info.sid());
      traced("der.rho", SESSION, "rho");
      plain("par.lambda", session.lambda_a());
      if (session.type() == Session.Type.DECRYPTION) {
        plain("par.lambda", session.lambda_a());
      }
    }

    private void partyKeys(List<?> coefficients) {
      List<ElementVector> gamma = coefficients.stream().map(ElementVector.class::cast).toList();
      List<ElementVector> keys =
          IntStream.rangeClosed(1, gamma.size())
              .mapToObj(l -> ThresholdDecryption.keyOf(l, gamma))
              .toList();
      // Unlike a level of a shape, this list has its brackets even around one key.
      List<Integer> levels = new ArrayList<>(List.of(keys.size()));
      levels.addAll(session.keyPart().levels());
      shaped("bas.y_l", new Shape(levels), ElementVector.concat(keys)::get);
    }

    private void party(int l) {
      if (find(l, "u", Object.class).isPresent()) {
        banner(22, " BEGIN PARTY " + l + " ");
      }
      traced("u", l, "u");
      challenges("PoSC", l);
      list("bas.L_l", l);
      challenges("CCPoS", l);
      find(l, "PoS", TereliusWikstrom.Proof.class).ifPresent(proof -> shuffle(l, proof));
      banner(23, " END PARTY " + l + " ");
    }

    private void shuffle(int l, TereliusWikstrom.Proof proof) {
      traced("PoS.s", l, "PoS.s");
      traced("PoS.A", l, "A");
      find(l, "F", ElementVector.class)
          .ifPresent(F -> shaped("PoS.F", session.ciphertext(), F::get));
      plain("PoS.B", proof.commitment().B());
      plain("PoS.Ap", proof.commitment().Ap());
      plain("PoS.Bp", proof.commitment().Bp());
      plain("PoS.Cp", proof.commitment().Cp());
      plain("PoS.Dp", proof.commitment().Dp());
      shaped("PoS.Fp", session.ciphertext(), proof.Fp()::get);
      traced("PoS.v", l, "PoS.v");
      traced("PoS.C", l, "C");
      traced("PoS.D", l, "D");
      plain("PoS.k_A", proof.reply().k_A());
      plain("PoS.k_B", proof.reply().k_B());
      plain("PoS.k_C", proof.reply().k_C());
      plain("PoS.k_D", proof.reply().k_D());
      shaped("PoS.k_F", session.plaintext(), proof.k_F()::get);
    }

    private void challenges(String proof, int party) {
      traced(proof + ".s", party, proof + ".s");
      traced(proof + ".v", party, proof + ".v");
    }

    private void list(String name, int party) {
      List<Integer> levels = session.ciphertext().levels();
      find(party, "L", Ciphertexts.class)
          .map(Ciphertexts::columns)
          .ifPresent(
              L -> vector(name, "bas.L_" + party, () -> notation.shaped("", levels, L::get)));
    }

    private void traced(String name, int party, String tracedAs) {
      find(party, tracedAs, Object.class).ifPresent(value -> plain(name, value));
    }

    private void plain(String name, Object value) {
      vector(name, name, () -> notation.value(value));
    }

    private void shaped(String name, Shape shape, IntFunction<Object> tips) {
      vector(name, name, () -> notation.shaped("", shape.levels(), tips));
    }

    private void product(String name, String label, Shape shape, Object factor) {
      vector(name, name, () -> notation.shaped(label, shape.levels(), tip -> factor));
    }

    private void vector(String name, String shownAs, Runnable printValue) {
      if (names.wants(name)) {
        out.print("\nTEST VECTOR\n" + shownAs + " - " + VectorNames.caption(name) + "\n");
        printValue.run();
        out.print("\n");
      }
    }

    private void banner(int marks, String text) {
      if (names.wants("PoS")) {
        out.print("\n" + "#".repeat(marks) + text + "#".repeat(marks) + "\n");
      }
    }
  }
}
