package org.scrutineer.testvectors.ivxv;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.testvectors.Workbench;

/** Plays the voters and every office of an election, from the key to the signed tally. */
final class ElectionProver {
  private final Election election;
  private final Path folder;
  private final Workbench bench;
  private final Cheat cheat;
  private final Codec codec;
  private final Register register;
  private final Scalar x;

  ElectionProver(Election election, Path folder, Workbench bench) {
    this.election = election;
    this.folder = folder;
    this.bench = bench;
    cheat = election.cheat;
    codec = new Codec(election.variant, election.modulusBits, bench.compute());
    register = new Register(election, codec);
    x = bench.scalar(codec.group);
  }

  void write() throws IOException {
    Element y = codec.group.generator().pow(x);
    String pem = Codec.pem("PUBLIC KEY", Codec.der(codec.key(y)));
    Files.writeString(named("-pub.pem"), pem);
    Urn box = cast(y);
    switch (election.extent) {
      case PROOFS -> prove(falsified(box), named("-proof"), cheat);
      case UNMIXED -> {
        box.writeBox(named("-bb-4.json"), register, codec);
        count(box);
      }
      case MIX, WHOLE -> {
        Files.writeString(folder.resolve("Publickey.pem"), pem);
        box.writeBox(folder.resolve("BallotBox.json"), register, codec);
        Urn mixed = new Mixer(codec, register, cheat, bench).mix(box, folder);
        mixed.writeBox(folder.resolve("ShuffledBallotBox.json"), register, codec);
        if (election.extent == Election.Extent.WHOLE) {
          count(mixed);
        }
      }
    }
  }

  /** Spreads the ballots evenly over the cells. */
  private Urn cast(Element y) {
    int N = election.ballots;
    int spoiled = election.extent == Election.Extent.PROOFS ? 0 : election.invalid;
    int[] cells =
        IntStream.range(0, N).map(i -> (int) ((long) i * register.cells.size() / N)).toArray();
    var votes = new ElementVector.Builder(codec.group);
    for (int i = 0; i < N; i++) {
      votes.add(
          i < N - spoiled
              ? register.vote(cells[i], bench.below(election.candidates))
              : register.spoiledVote(cells[i], N - 1 - i));
    }
    Urn box = Urn.encrypting(y, cells, votes.build(), bench);
    if (election.twins) {
      box = box.rows(IntStream.range(0, N).map(i -> i == 1 || i == N - 1 ? 0 : i));
      return box.withCell(1, cells[1]).withCell(N - 1, cells[N - 1]);
    }
    return box;
  }

  private void count(Urn box) throws IOException {
    var refusals = new BitSet();
    IntStream.range(0, box.size())
        .filter(i -> register.choice(box.cell(i), box.M.get(i)).equals(Register.INVALID_VOTE))
        .forEach(refusals::set);
    if (cheat == Cheat.VALID_REFUSED) {
      refusals.set(refusals.nextClearBit(0));
    } else if (cheat == Cheat.INVALID_COUNTED && !refusals.isEmpty()) {
      refusals.clear(refusals.length() - 1);
    }
    Urn counted = falsified(box.rows(IntStream.range(0, box.size()).filter(i -> !refusals.get(i))));
    Urn refused = box.rows(refusals.stream());

    Path results = folder.resolve("decout");
    boolean since2024 = election.variant != Variant.Y2023;
    prove(counted, results.resolve(Codec.ELECTION_ID + "-proof"), cheat);
    declare(refused, results.resolve(Codec.ELECTION_ID + "-invalid"));
    if (since2024) {
      prove(refused, results.resolve(Codec.ELECTION_ID + "-proof-invalid"), Cheat.NONE);
    }

    var tally = new Tally(register);
    for (int i = 0; i < counted.size(); i++) {
      int cell = counted.cell(i);
      String choice = register.choice(cell, counted.M.get(i));
      tally.add(
          cell,
          choice.equals(Register.INVALID_VOTE)
              ? register.choice(cell, register.vote(cell, 0))
              : choice);
    }
    IntStream.range(0, refused.size())
        .forEach(i -> tally.add(refused.cell(i), Register.INVALID_VOTE));
    tally.write(results, since2024);
    register.writeLists(folder);
    Signer.writeCertificate(named("-sign.pem"));
  }

  private Urn falsified(Urn urn) {
    int row = election.row;
    return switch (cheat) {
      case FOREIGN_BALLOT -> urn.withVote(row, register.otherVote(urn.cell(row), urn.M.get(row)));
      case WRONG_PLAINTEXT -> urn.claiming(row, register.otherVote(urn.cell(row), urn.M.get(row)));
      case NOT_DECRYPTED -> urn.without(row);
      case DECRYPTED_TWICE ->
          urn.rows(IntStream.range(0, urn.size()).map(i -> i == row ? (row + 1) % urn.size() : i));
      default -> urn;
    };
  }

  private void prove(Urn urn, Path file, Cheat how) throws IOException {
    new DecryptionProver(codec, x, how, election.row, bench).write(urn, file);
  }

  private void declare(Urn refused, Path file) throws IOException {
    JsonFile.write(
        file,
        json -> {
          json.writeArrayFieldStart("invalid");
          for (int i = 0; i < refused.size(); i++) {
            Register.Cell cell = register.cells.get(refused.cell(i));
            json.writeStartObject();
            json.writeStringField("district", cell.district());
            json.writeStringField("station", cell.parish());
            json.writeStringField("question", cell.question());
            json.writeStringField("vote", refused.ciphertext(i, codec));
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  private Path named(String suffix) {
    return folder.resolve(Codec.ELECTION_ID + suffix);
  }
}
