package org.scrutineer.testvectors.verificatum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.scrutineer.testvectors.verificatum.Sessions.findings;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.decrypting;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Suite;
import org.scrutineer.testvectors.proof.Nudge;

/** {@code verify --public-key} and {@code --ciphertexts}. */
class VerificatumPinTest {
  @TempDir Path folder;
  @TempDir Path authority;

  @ParameterizedTest
  @CsvSource({"mix-p256-n2, native", "mix-p256-n2, seqjson", "decrypt-modp2048, json"})
  void whatVmncWroteMatches(String transcript, String form) {
    Path files = Cli.ROOT.resolve("testvectors/src/test/resources/vmnc/" + transcript);

    Cli run =
        Cli.verify(
            Cli.ROOT.resolve("testvectors/real/verificatum/" + transcript),
            "--public-key=" + files.resolve("key." + form),
            "--ciphertexts=" + files.resolve("ciphs." + form));

    assertThat(run.exit()).as(run.out()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"RAW, 2", "HEX, 2", "SEQJSON, 2", "JSON, 1"})
  void aMatchIsReportedAndLeavesTheFingerprint(Published form, int keyWidth) throws IOException {
    publish(form, net().width(2).keyWidth(keyWidth), UnaryOperator.identity());
    JsonNode plain = Cli.verify(folder).transcript();

    Cli run = verify();

    assertThat(run.exit()).as(run.out()).isZero();
    JsonNode pinned = run.transcript();
    assertThat(pinned.required("fingerprint")).isEqualTo(plain.required("fingerprint"));
    assertThat(plain.required("notChecked").toString()).contains("ballot box", "the election's");
    assertThat(pinned.required("notChecked").toString())
        .doesNotContain("ballot box", "the election's");
    assertThat(pinned.required("pins").toString())
        .contains("publicKey", "inputList")
        .doesNotContain("failed");
    assertThat(pinned.at("/details/inputListFileSha256").asText())
        .isEqualTo(HashFunction.SHA_256.hex(Files.readAllBytes(box())));
  }

  @ParameterizedTest
  @EnumSource
  void aChangedDroppedOrAddedBallotIsInvalid(Published form) throws IOException {
    publish(form, net(), column -> Nudge.at(column, 2));
    assertThat(findings(verify())).containsExactly("VMN.PIN.INPUT, null, box, 2");

    publish(form, net(), column -> column.slice(0, 2));
    assertThat(verify().out()).contains("it has 2 ciphertexts, and Ciphertexts.bt 3");

    publish(form, net(), column -> ElementVector.concat(List.of(column, column.slice(0, 1))));
    assertThat(findings(verify())).containsExactly("VMN.PIN.INPUT, null, box, null");
  }

  @ParameterizedTest
  @EnumSource
  void anotherElectionIsInvalid(Published form) throws IOException {
    publish(form, net(), UnaryOperator.identity());

    Sessions.write(folder, net().cheat(Cheat.NEUTRAL_KEY)::write);
    assertThat(verify().out()).contains("not the key in FullPublicKey.bt");

    Sessions.write(folder, net().group("P-256").width(2)::write);
    Cli run = verify();
    assertThat(run.failed()).containsExactly("VMN.PIN.KEY", "VMN.PIN.INPUT");
    assertThat(run.out()).contains("not a key of the session's group");
    assertThat(run.transcript().required("notChecked").toString()).contains("ballot box");
  }

  @ParameterizedTest
  @EnumSource(names = {"HEX", "JSON", "SEQJSON"})
  void textAsAnEditorSavesItStillMatches(Published form) throws IOException {
    publish(form, net(), UnaryOperator.identity());
    for (Path file : List.of(key(), box())) {
      String text = Files.readString(file).replace("\n", "\r\n").replace(",", " , ");
      Files.writeString(
          file,
          "\uFEFF" + (form == Published.HEX ? text.toUpperCase(Locale.ROOT) : text) + "\r\n\r\n");
    }

    assertThat(verify().exit()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aDamagedFileIsNoVerdictOnTheTranscript(Published form) throws IOException {
    for (Path file : List.of(key(), box())) {
      publish(form, net(), UnaryOperator.identity());
      byte[] bytes = Files.readAllBytes(file);
      for (int length : new int[] {bytes.length - 3, 0}) {
        Files.write(file, Arrays.copyOf(bytes, length));

        Cli run = verify();

        assertThat(run.exit()).as(run.out()).isEqualTo(2);
        assertThat(run.out()).contains("cannot compare with " + file.getFileName());
      }
      Files.delete(file);
      assertThat(verify().exit()).isEqualTo(2);
    }
  }

  @Test
  void aKeyWithoutItsGroupPinsNothing() throws IOException {
    Sessions.write(folder, net()::write);

    Cli run =
        Cli.verify(folder, "--public-key=" + folder.resolve(Edit.DIRECTORY + "FullPublicKey.bt"));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).contains("names no group");
  }

  @Test
  void aPublishedListMayHaveTheNameOfTheInput() throws IOException {
    publish(Published.RAW, net(), column -> Nudge.at(column, 0));
    Path namesake = Files.move(box(), authority.resolve("Ciphertexts.bt"));

    Cli run =
        Cli.verify(
            folder.resolve(Edit.DIRECTORY),
            "--protinfo=" + folder.resolve("protInfo.xml"),
            "--ciphertexts=" + namesake);

    assertThat(run.failed()).containsExactly("VMN.PIN.INPUT");
  }

  @Test
  void anotherFormatCannotPassOverThePins() throws IOException {
    publish(Published.RAW, net(), UnaryOperator.identity());
    Path other = Files.createDirectory(authority.resolve("other"));
    Suite.all().stream()
        .filter(
            c ->
                c.format().equals("voteproof")
                    && c.verdict() == Verdict.VALID
                    && c.options().isEmpty())
        .findFirst()
        .orElseThrow()
        .writeTo(other);

    Cli run = Cli.verify(other, "--public-key=" + key());

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).contains("--public-key is for the format verificatum");
  }

  private static MixNet net() {
    return decrypting().group("modp1024q160").ballots(3);
  }

  private void publish(Published form, MixNet net, UnaryOperator<ElementVector> change)
      throws IOException {
    Sessions.write(
        folder,
        (top, bench) -> {
          MixNet.Lists lists = net.write(top, bench);
          form.writeKey(key(), net, lists);
          form.writeList(
              box(), net, Ciphertexts.of(lists.input().columns().stream().map(change).toList()));
        });
  }

  private Cli verify() {
    return Cli.verify(folder, "--public-key=" + key(), "--ciphertexts=" + box());
  }

  private Path key() {
    return authority.resolve("key");
  }

  private Path box() {
    return authority.resolve("box");
  }
}
