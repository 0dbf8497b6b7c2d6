package org.scrutineer.testvectors.belenios;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.format.belenios.Archive;
import org.scrutineer.internal.format.belenios.Embedding;
import org.scrutineer.testvectors.BeleniosArchive;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Slow;
import org.scrutineer.testvectors.Workbench;

class BeleniosTest {
  private static final Path SUITE = Cli.ROOT.resolve("testvectors/suite/belenios");

  @TempDir Path folder;

  @Test
  void theGeneratorsAndTheEmbeddingAreBeleniosS() {
    try (var bench = new Workbench("known")) {
      Desk curve = Desk.of("Ed25519", bench);
      Desk residues = Desk.of("RFC-3526-2048", bench);
      assertThat(curve.notation().texts(curve.hashes().generators(1)))
          .containsExactly(
              "d6f7c1ea42e2474a28baea1141185bb7b39fe58011e5fc31d093b5c9345f18c7",
              "c95c81b40c41366b2e62e68fec3c5fa4dbb93f0c3c242ac2fe7a07c0e0fd92fe");
      assertThat(residues.notation().texts(residues.hashes().generators(1)))
          .map(text -> text.substring(0, 12))
          .containsExactly("756261135722", "359590504016");
      assertThat(embedded(curve, 0x030102)).isEqualTo("0".repeat(56) + "c0408003");
      assertThat(embedded(residues, 0x030102)).isEqualTo("50397697");
      assertThat(embedded(residues, 0)).isEqualTo("1");
    }
  }

  private static String embedded(Desk desk, int answer) {
    return desk.notation()
        .text(
            new Embedding(desk.notation()).elementsOf(List.of(BigInteger.valueOf(answer))).get(0));
  }

  @Test
  void theResultHasTheWeightedLastVotesUnderTheirNames() throws IOException {
    // The voters weigh 2, 3 and 4. The first votes again, for 1 and 2. The second chooses 2 and 3,
    // and the third votes blank.
    assertThat(lines("plain", 0)).containsExactly("1 Option 1 2", "2 Option 2 5", "3 Option 3 3");
    assertThat(Cli.verify(SUITE.resolve("plain")).transcript().at("/results/0/blank").asInt())
        .isEqualTo(4);
    assertThat(lines("lists", 0))
        .containsExactly(
            "1 Votes for the list Option 1 1",
            "1.1 Option 2 1",
            "1.2 Option 3 0",
            "2 Votes for the list Option 4 1",
            "2.1 Option 5 1");
    assertThat(lines("mixed", 0)).containsExactly("2,1,3 2,1,3 1");
    assertThat(Cli.verify(SUITE.resolve("mixed")).transcript().at("/results/0/blank").asInt())
        .isEqualTo(1);
  }

  private static List<String> lines(String name, int contest) throws IOException {
    return Cli.verify(SUITE.resolve(name))
        .transcript()
        .at("/results/" + contest + "/options")
        .valueStream()
        .map(
            line ->
                line.get("id").asText() + " " + line.get("name").asText() + " " + line.get("votes"))
        .toList();
  }

  @Test
  void anEarlierDownloadPinsTheChainAndAnotherElectionDoesNot() throws IOException {
    new Election("Ed25519", 1, Poll.plain(2, 1, 1))
        .withEvents(events -> events.subList(2, events.size()).clear())
        .write(folder.resolve("earlier"), "same");
    new Election("Ed25519", 1, Poll.plain(2, 1, 1)).write(folder.resolve("later"), "same");
    String earlier =
        Cli.verify(folder.resolve("earlier")).transcript().at("/identity/lastEvent").asText();
    assertThat(Cli.verify(folder.resolve("later"), "--expect=chain=" + earlier).exit()).isZero();
    assertThat(Cli.verify(folder.resolve("later"), "--expect=lastEvent=" + earlier).exit()).isOne();
    assertThat(Cli.verify(SUITE.resolve("lists"), "--expect=chain=" + earlier).exit()).isOne();
  }

  @Test
  void aBallotOfAnOpenElectionIsCastAndNotYetCounted() throws IOException {
    String tracker =
        BeleniosArchive.of(Files.readAllBytes(SUITE.resolve("open/election.bel")))
            .names()
            .get(6)
            .replace(Archive.DATA, "");
    Cli run = Cli.verify(SUITE.resolve("open"), "--find-ballot=" + tracker);
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.transcript().at("/ballots/0/answer").asText()).isEqualTo("cast");
  }

  @Test
  void sevenTrusteesAndANeutralCredentialDrawWarnings() throws IOException {
    new Election("Ed25519", 1, Poll.plain(1, 0, 1)).withTrustees(7, 0, 0).write(folder, "seven");
    assertThat(Cli.verify(folder).transcript().toString())
        .contains("\"verdict\":\"valid\"", "the shares of 7 trustees");
    assertThat(Cli.verify(SUITE.resolve("typed-plain")).transcript().get("warnings").toString())
        .contains("anybody can vote");
  }

  @Test
  void whatCostsMoreThanItsSizeIsPastALimit() throws IOException {
    List<Election> costly =
        List.of(
            new Election("Ed25519", 0, Poll.plain(2, 0, 1))
                .with(Election.Part.ELECTION, "/questions/0/max", any -> IntNode.valueOf(10_001)),
            new Election("Ed25519", 0, Poll.plain(2, 0, 1))
                .withTrustees(0, 2, 1)
                .with(
                    Election.Part.TRUSTEES,
                    "/0/1/certs/0/message",
                    old -> TextNode.valueOf(old.asText() + " ".repeat(4_096))),
            new Election("Ed25519", 0, Poll.mixed(2))
                .withEvents(events -> events.addAll(3, Collections.nCopies(1_000, events.get(3)))));
    for (Election election : costly) {
      election.write(folder, "costly");
      assertThat(Cli.verify(folder).transcript().get("summary").asText())
          .contains("past the limit");
    }
  }

  @Test
  void eachArchiveOfAFolderIsVerifiedButACopy() throws IOException {
    Files.copy(SUITE.resolve("lists/election.bel"), folder.resolve("Élection.BEL"));
    Files.copy(SUITE.resolve("lists/election.bel"), folder.resolve("Élection (1).BEL"));
    assertThat(Cli.verify(folder).report().get("transcripts")).hasSize(1);
    Files.copy(SUITE.resolve("other-count/election.bel"), folder.resolve("south.part"));
    assertThat(Cli.verify(folder).exit()).isOne();
  }

  @Test
  void aPageSavedUnderTheArchivesNameAccusesNobody() throws IOException {
    Files.writeString(folder.resolve("election.bel"), "<html>Not found</html>");
    assertThat(Cli.verify(folder).exit()).isEqualTo(2);
  }

  @Slow
  @Test
  void aRevoteInALaterBatchReplacesItsBallot() throws IOException {
    new Election("Ed25519", 2050, Poll.plain(1, 0, 1)).withRevotes(3).write(folder, "batches");
    JsonNode transcript = Cli.verify(folder).transcript();
    assertThat(transcript.get("summary").asText())
        .isEqualTo("2,050 ballots cast, 2,047 not replaced");
    assertThat(transcript.at("/results/0/options/0/votes").asInt()).isEqualTo(1024);
  }
}
