package org.scrutineer.internal.gui;

import static java.awt.event.KeyEvent.VK_ALT;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Window;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JToolTip;
import javax.swing.TransferHandler;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.render.Language;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.Report;
import org.scrutineer.report.Step;
import org.scrutineer.report.Verdict;

/** The window as its user meets it. Each test leaves pictures in {@code target/screenshots}. */
@EnabledIfSystemProperty(
    named = "scrutineer.display",
    matches = "true",
    disabledReason = "it takes over a display's keyboard: .ci/window gives it one")
class WindowTest {
  private static final String READY = "Not verified yet";

  @TempDir private Path work;

  @Test
  void fromNothingToASavedRecordByKeyboardAlone() throws Exception {
    Path election = Samples.ROOT.resolve("testvectors/real/ivxv/p384-2025");
    Path published = Files.copy(election.resolve("BallotBox.json"), work.resolve("BallotBox.json"));
    Report expected =
        Scrutineer.verify(
            election,
            Options.defaults()
                .withExpected("ballotCount=20")
                .withExpected("votes:0000.1:0000.101=4")
                .withPublished(published)
                .withRequired(Step.TALLY));
    try (var user = new Driver()) {
      user.photograph("empty");
      assertThat(user.offers("Verify")).isFalse();
      user.press(VK_CONTROL, VK_O);
      user.choose("Choose the election's files", election);
      user.awaitState(READY);
      assertThat(user.textOf("Summary")).contains("DEMO_2025", "ivxv", "number of ballots: 20");
      assertThat(user.offers("Password")).isFalse();
      assertThat(user.offers("Choose the trusted certificates")).isFalse();
      user.tabTo("Number of ballots");
      user.paste("20");
      user.tabTo("Other values, as lines NAME=VALUE");
      user.paste("votes:0000.1:0000.101 = 4");
      user.tabTo("Choose published files");
      user.press(VK_SPACE);
      user.choose("Choose published files", published);
      user.awaitState(READY);
      user.tabTo("The files must include: Tally");
      user.press(VK_SPACE);
      user.photograph("ready");
      user.press(VK_ENTER);
      user.awaitState("VALID");
      user.photograph("valid");
      assertThat(user.focused()).isEqualTo("VALID");
      assertThat(user.textOf("Summary")).contains("4\tMARI MÄND", "Still to confirm");
      assertThat(user.textOf("Full report")).isEqualTo(Scrutineer.toText(expected, "en"));
      assertThat(user.offers("Open the record")).isFalse();

      user.press(VK_CONTROL, VK_S);
      user.choose("Save the record", election.resolve("record.html"));
      assertThat(user.awaitDialog("Scrutineer")).contains("The record was not saved");
      assertThat(election.resolve("record.html")).doesNotExist();
      user.press(VK_ENTER);
      user.awaitState("VALID");
      user.press(VK_CONTROL, VK_S);
      user.choose("Save the record", work.resolve("record"));
      user.awaitState("VALID");
      user.tabTo("Open the record");
      assertThat(work.resolve("record.html"))
          .usingCharset(UTF_8)
          .hasContent(Scrutineer.toHtml(expected, "en"));

      user.tabTo("Number of ballots");
      user.paste("21");
      user.awaitState(READY);
      assertThat(user.textOf("Full report")).isEmpty();
      assertThat(user.offers("Save the record...")).isFalse();
      assertThat(user.offers("Open the record")).isFalse();
      user.press(VK_ENTER);
      user.awaitState("INVALID");
    }
  }

  @Test
  void aDroppedFolderIsNotMovedAndEndsTheEarlierVerdict() throws Exception {
    try (var user = new Driver(Samples.VALID)) {
      user.press(VK_F5);
      user.awaitState("VALID");
      assertThat(user.drop(Samples.INVALID, "Summary")).isEqualTo(TransferHandler.COPY);
      user.awaitState(READY);
      user.press(VK_F5);
      user.awaitState("INVALID");
    }
  }

  @Test
  void aFalseProofIsInvalidInEveryLanguage() throws Exception {
    Report expected = Scrutineer.verify(Samples.INVALID, Options.defaults());
    try (var user = new Driver(Samples.INVALID)) {
      user.press(VK_F5);
      user.awaitState("INVALID");
      user.photograph("invalid");
      assertThat(user.textOf("Summary")).contains("Failures", "No result is established");
      user.tabTo("Language");
      for (Language language : List.of(Language.DE, Language.FR, Language.ES, Language.ET)) {
        user.press(VK_ALT, VK_DOWN);
        user.press(VK_DOWN);
        user.press(VK_ENTER);
        user.awaitState(language.word(Verdict.INVALID).toUpperCase(Locale.ROOT));
        assertThat(user.textOf(new Texts(language).say("tab.report")))
            .isEqualTo(Scrutineer.toText(expected, Words.of(language)));
        user.photograph("invalid-" + Words.of(language));
      }
    }
  }

  @Test
  void whatCannotBeReadIsUnverifiable() throws Exception {
    try (var user = new Driver(Samples.UNREADABLE)) {
      user.awaitState(READY);
      assertThat(user.textOf("Summary")).contains("Cannot be read", "found no transcript");
      user.press(VK_F5);
      user.awaitState("UNVERIFIABLE");
      user.photograph("unreadable");
    }
  }

  @Test
  void aCancelledRunHasNoVerdictAndNoRecord() throws Exception {
    try (var user = new Driver(Samples.MANY)) {
      user.press(VK_F5);
      user.awaitState("Verifying...");
      user.awaitProgress();
      user.photograph("verifying");
      user.press(VK_ESCAPE);
      user.awaitState("Cancelled: no verdict");
      user.photograph("cancelled");
      assertThat(user.offers("Save the record...")).isFalse();
      assertThat(user.offers("Verify")).isTrue();
    }
  }

  @Test
  void aSlipInAPinStartsNoRun() throws Exception {
    try (var user = new Driver(Samples.VALID)) {
      user.awaitState(READY);
      user.tabTo("Number of ballots");
      user.paste("three");
      user.press(VK_ENTER);
      assertThat(user.awaitDialog("Scrutineer")).contains("Number of ballots");
      user.press(VK_ENTER);
      user.awaitState(READY);
      assertThat(user.focused()).isEqualTo("Number of ballots");
    }
  }

  @Test
  void everyControlOnTheWayOfTheTabKeyHasAName() throws Exception {
    try (var user = new Driver(Samples.VALID)) {
      user.press(VK_F5);
      user.awaitState("VALID");
      List<String> names = new ArrayList<>();
      for (int i = 0; i < 30; i++) {
        user.press(VK_TAB);
        names.add(user.focused());
      }
      assertThat(names).doesNotContain("").contains("VALID", "Verify", "Language", "Summary");
    }
  }

  @Test
  void noNameIsRenderedAsHtml() throws Exception {
    String name = "<html><b>bold";
    Files.createDirectory(work.resolve(name));
    try (var user = new Driver(work.resolve(name))) {
      user.press(VK_CONTROL, VK_O);
      user.choose("Choose the election's files", work.resolve(name));
      user.awaitState(READY);
      user.press(VK_CONTROL, VK_O);
      user.awaitDialog("Choose the election's files");
      user.photograph("chooser");
      List<JLabel> labels =
          Driver.ask(
              () ->
                  Stream.of(Window.getWindows())
                      .filter(Window::isShowing)
                      .flatMap(Driver::within)
                      .filter(JList.class::isInstance)
                      .map(list -> firstCellOf((JList<?>) list))
                      .toList());
      assertThat(labels)
          .hasSize(2)
          .allMatch(label -> label.getText().startsWith(name))
          .allMatch(label -> label.getClientProperty(BasicHTML.propertyKey) == null);
      JToolTip tip =
          Driver.ask(
              () -> {
                var made = new JToolTip();
                made.setTipText(name);
                return made;
              });
      assertThat(tip.getClientProperty(BasicHTML.propertyKey)).isNull();
      user.press(VK_ESCAPE);
    }
  }

  private static <T> JLabel firstCellOf(JList<T> list) {
    return (JLabel)
        list.getCellRenderer()
            .getListCellRendererComponent(list, list.getModel().getElementAt(0), 0, false, false);
  }

  @Test
  void aPasswordIsAskedForOnlyWhileTheFilesNeedOne() throws Exception {
    byte[] noise = new byte[1000];
    new Random(1).nextBytes(noise);
    Path locked = Files.write(work.resolve("tally.zip"), noise);
    try (var user = new Driver(locked)) {
      user.awaitState(READY);
      assertThat(user.textOf(READY)).contains("Enter its password");
      user.tabTo("Password");
      user.paste("open sesame");
      user.photograph("password");
      user.tabTo("Clear the list of the election's files");
      user.press(VK_SPACE);
      user.awaitState("Choose the files");
      assertThat(user.offers("Password")).isFalse();
      assertThat(user.textOf("Password")).isEmpty();
    }
  }
}
