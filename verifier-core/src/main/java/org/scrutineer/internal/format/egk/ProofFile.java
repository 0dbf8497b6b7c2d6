package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.SHAPE;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.egk.Intake.Origin;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.proof.TereliusWikstrom;

/** A proof of shuffle, on its way through an {@link Intake}. */
final class ProofFile {
  private static final List<String> LISTS = List.of("u", "B", "Bp", "Fp", "kB", "kE", "kF");
  private static final Set<String> SINGLES = Set.of("mixname", "Ap", "Cp", "Dp", "kA", "kC", "kD");

  private final InputFile file;
  private final Group group;
  private final Map<String, Json> singles = new HashMap<>();
  private final Map<String, Integer> lengths = new HashMap<>();

  private final String name;
  private final Intake.Column u;
  private final Intake.Column B;
  private final Intake.Column Bp;
  private final Intake.Pair Fp;
  private final Intake.Column Ap;
  private final Intake.Column Cp;
  private final Intake.Column Dp;
  private final Scalars.Builder k_B;
  private final Scalars.Builder k_E;
  private final Scalars.Builder k_F;
  private final Scalar k_A;
  private final Scalar k_C;
  private final Scalar k_D;

  /** Reads the proof for n rows of width W. */
  ProofFile(InputFile file, Intake intake, int n, int W) {
    this.file = file;
    group = intake.group();
    u = intake.column(Origin.in(file, "$.u.elems[#]"));
    B = intake.column(Origin.in(file, "$.B.elems[#]"));
    Bp = intake.column(Origin.in(file, "$.Bp.elems[#]"));
    Fp = intake.pair(Origin.in(file, "$.Fp.elems[#]"));
    k_B = group.scalars().builder();
    k_E = group.scalars().builder();
    k_F = group.scalars().builder();
    JsonReader.read(file, this::readMembers);

    name = member(singles, "mixname").string();
    Ap = intake.single(member(singles, "Ap"));
    Cp = intake.single(member(singles, "Cp"));
    Dp = intake.single(member(singles, "Dp"));
    k_A = Codec.scalar(group, member(singles, "kA"));
    k_C = Codec.scalar(group, member(singles, "kC"));
    k_D = Codec.scalar(group, member(singles, "kD"));
    for (String key : LISTS) {
      int length = member(lengths, key);
      int wanted = key.equals("Fp") || key.equals("kF") ? W : n;
      if (length != wanted) {
        String problem = Count.of(length, "entry", "entries") + " in place of " + wanted;
        throw new Rejection(SHAPE, new Fault(file.name(), "$." + key + ": " + problem));
      }
    }
  }

  private ProofFile readMembers(JsonReader json) throws IOException {
    json.members(
        key -> {
          if (LISTS.contains(key)) {
            lengths.put(key, Lists.stream(json, "elems", sinkFor(key)));
          } else if (SINGLES.contains(key)) {
            singles.put(key, json.value());
          } else {
            json.skip();
          }
        });
    return this;
  }

  private Consumer<Json> sinkFor(String list) {
    return switch (list) {
      case "u" -> u::add;
      case "B" -> B::add;
      case "Bp" -> Bp::add;
      case "Fp" -> Fp::add;
      case "kB" -> item -> k_B.add(Codec.scalar(group, item));
      case "kE" -> item -> k_E.add(Codec.scalar(group, item));
      case "kF" -> item -> k_F.add(Codec.scalar(group, item));
      default -> throw new IllegalArgumentException(list);
    };
  }

  private <T> T member(Map<String, T> members, String key) {
    T member = members.get(key);
    if (member == null) {
      throw new Malformed(file.name(), "$: the member " + Quote.of(key) + " is missing");
    }
    return member;
  }

  String mixName() {
    return name;
  }

  /** The proof, once it has been admitted. */
  TereliusWikstrom.Proof proof() {
    return new TereliusWikstrom.Proof(
        u.elements(),
        new TereliusWikstrom.Commitment(
            B.elements(), Ap.only(), Bp.elements(), Cp.only(), Dp.only()),
        ElementVector.concat(List.of(Fp.pad().elements(), Fp.data().elements())),
        new TereliusWikstrom.Reply(k_A, k_B.build(), k_C, k_D, k_E.build()),
        k_F.build());
  }
}
