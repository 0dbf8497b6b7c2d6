package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.PIN_INPUT;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.PIN_KEY;
import static org.scrutineer.internal.format.verificatum.VerificatumFormat.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.PublishedFile;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;

/** The key and the ballot box as an authority published them, if the user has named them. */
record Pins(Optional<InputFile> key, Optional<InputFile> list) {
  /** Refuses an absent file before the long work begins. */
  static Pins of(Settings settings) {
    return new Pins(
        settings.get(VerificatumFormat.PUBLIC_KEY).map(PublishedFile::open),
        settings.get(VerificatumFormat.CIPHERTEXTS).map(PublishedFile::open));
  }

  void compare(Audit audit, Contents contents, Optional<Chains.Link> link) {
    if (key.isPresent()) {
      Stage stage = audit.plan(Step.PARAMETERS, say("stage.publishedKey"), List.of(PIN_KEY));
      pin(
          audit,
          stage,
          Audit.PUBLIC_KEY,
          key.get(),
          checks -> PublishedKey.compare(key.get(), contents, checks));
    }
    if (list.isPresent() && link.isPresent()) {
      // The chain's first session has been compared with the box, and is not proved if it differs.
      Status status = link.get().proved() ? Status.PASSED : Status.NOT_RUN;
      audit.pin(Audit.INPUT_LIST, status);
      audit.pin(Audit.BALLOT_COUNT, status);
    } else if (list.isPresent()) {
      Stage stage = audit.plan(Step.BALLOTS, say("stage.publishedBox"), List.of(PIN_INPUT));
      pin(
          audit,
          stage,
          Audit.INPUT_LIST,
          list.get(),
          checks -> PublishedList.compare(list.get(), contents, checks));
      if (stage.passed()) {
        audit.pin(Audit.BALLOT_COUNT, Status.PASSED);
      }
    }
  }

  private static void pin(
      Audit audit, Stage stage, String name, InputFile file, Consumer<Checks> compare) {
    try {
      compare.accept(stage.in(file.name()));
      audit.account().detail(name + "FileSha256", file.sha256());
    } catch (Malformed e) {
      // A slip of the user's says nothing against the transcript.
      audit.obstacle("cannot compare with " + file.name() + ": " + e.getMessage());
    }
    audit.pin(name, stage.result().status());
  }
}
