package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.verificatum.ProtocolInfo;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.Workbench;

/**
 * A session to be written. Each setter changes this object and returns it. By default one party
 * mixes five ballots on P-256.
 */
public final class MixNet {
  /**
   * What went in and what the shuffles gave, readable while the workbench is open.
   *
   * @param logs by column, the r with a = g^r in the output, if they are known
   */
  public record Lists(
      ElementVector y, Ciphertexts input, Ciphertexts output, Optional<List<ScalarVector>> logs) {}

  String version = "3.1.0";
  String sid = "Test";
  String auxsid = "default";
  String groupText = GroupTexts.named("P-256");
  HashFunction prg = HashFunction.SHA_256;
  HashFunction hash = HashFunction.SHA_256;
  int n_e = 256;
  int n_v = 256;
  Session.Type type = Session.Type.MIXING;
  int k = 1;
  int lambda = 1;
  int omega = 1;
  int kappa = 1;
  int N = 5;
  OptionalInt N_0 = OptionalInt.empty();
  Set<Integer> inactive = Set.of();
  Set<Integer> skipped = Set.of();
  Optional<ElementVector> key = Optional.empty();
  Optional<Ballots> input = Optional.empty();
  private Cheat cheat = Cheat.NONE;
  private int cheater = 1;
  int row;

  public MixNet version(String text) {
    version = text;
    return this;
  }

  public MixNet sid(String text) {
    sid = text;
    return this;
  }

  public MixNet auxsid(String text) {
    auxsid = text;
    return this;
  }

  /** By one of the names of {@link GroupTexts#named}. */
  public MixNet group(String name) {
    return groupText(GroupTexts.named(name));
  }

  /** The content of {@code <pgroup>}, just as it is to be written and hashed. */
  public MixNet groupText(String text) {
    groupText = text;
    return this;
  }

  public MixNet hashes(HashFunction forPrg, HashFunction forOracle) {
    prg = forPrg;
    hash = forOracle;
    return this;
  }

  public MixNet bits(int batching, int challenge) {
    n_e = batching;
    n_v = challenge;
    return this;
  }

  public MixNet type(Session.Type value) {
    type = value;
    return this;
  }

  public MixNet parties(int threshold, int all) {
    lambda = threshold;
    k = all;
    return this;
  }

  public MixNet width(int value) {
    omega = value;
    return this;
  }

  public MixNet keyWidth(int value) {
    kappa = value;
    return this;
  }

  public MixNet ballots(int count) {
    N = count;
    return this;
  }

  /** Commits beforehand to permutations of so many rows. */
  public MixNet precomputed(int rows) {
    N_0 = OptionalInt.of(rows);
    return this;
  }

  /** These parties neither shuffle nor decrypt. */
  public MixNet inactive(Integer... parties) {
    inactive = Set.of(parties);
    return this;
  }

  /** These parties give a false proof of shuffle, and the others carry on without their output. */
  public MixNet skipped(Integer... parties) {
    skipped = Set.of(parties);
    return this;
  }

  /** Imports the κ parts of a public key. Without its secret the session can only shuffle. */
  public MixNet key(ElementVector y) {
    key = Optional.of(y);
    return keyWidth(y.size()).type(Session.Type.SHUFFLING);
  }

  /** Takes this list, of ω · κ columns, in the place of ballots of its own. */
  public MixNet input(Ciphertexts list) {
    input = Optional.of(Ballots.of(list));
    return ballots(list.size());
  }

  /** The same, given by column the r with a = g^r. */
  public MixNet input(Ciphertexts list, List<ScalarVector> logs) {
    input = Optional.of(new Ballots(list, Optional.of(logs)));
    return ballots(list.size());
  }

  /** Has party 1 cheat, in row 0 where the cheat needs a row. */
  public MixNet cheat(Cheat how) {
    return cheat(how, 1, 0);
  }

  public MixNet cheat(Cheat how, int party, int inRow) {
    cheat = how;
    cheater = party;
    row = inRow;
    return this;
  }

  /** Writes {@code protInfo.xml} and {@code nizkp/AUXSID} into the folder. */
  public Lists write(Path folder, Workbench bench) throws IOException {
    return write(folder.resolve("protInfo.xml"), folder.resolve("nizkp").resolve(auxsid), bench);
  }

  public Lists write(Path protInfo, Path directory, Workbench bench) throws IOException {
    Files.createDirectories(directory.resolve("proofs"));
    Files.createDirectories(protInfo.toAbsolutePath().getParent());
    Files.writeString(protInfo, InfoFile.text(info()));
    return new SessionProver(this, Desk.of(this, directory, bench)).write();
  }

  Cheat cheat() {
    return cheat;
  }

  Cheat cheatOf(int party) {
    return party == cheater ? cheat : Cheat.NONE;
  }

  Session session() {
    return new Session(info(), type, auxsid, omega, lastShuffler(), N_0);
  }

  private ProtocolInfo info() {
    String prgText = prg.standardName();
    String hashText = hash.standardName();
    return new ProtocolInfo(
        version, sid, k, lambda, kappa, 100, n_v, n_e, prgText, groupText, hashText, prg, hash,
        omega);
  }

  /** The party with which a threshold of shuffles is reached, or else the last of all. */
  private int lastShuffler() {
    return IntStream.rangeClosed(1, k)
        .filter(l -> !inactive.contains(l) && !skipped.contains(l))
        .skip(lambda - 1L)
        .findFirst()
        .orElse(k);
  }
}
