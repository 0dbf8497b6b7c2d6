package org.scrutineer.internal.format.verificatum;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Frequencies;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Unverifiable;

/**
 * One proof directory of a board, as a transcript.
 *
 * @param last whether the board has no session after this one
 */
record Found(Board board, String ownFolder, Chains chains, Strays strays, boolean last)
    implements Candidate {
  @Override
  public void verify(Job job) {
    Audit audit = job.audit();
    audit.account().detail("directory", ownFolder.isEmpty() ? "." : ownFolder);
    Pins pins = Pins.of(job.settings());
    Asked asked =
        job.settings()
            .get(VerificatumFormat.ASKED)
            .filter(any -> ownFolder.isEmpty())
            .orElse(Asked.EVERYTHING);
    var verifier = new SessionVerifier(audit, job.compute());
    Optional<Directory> directory = open(verifier, job);
    if (directory.isEmpty()) {
      return;
    }
    Scope scope = asked.scope().apply(directory.get().session());
    Optional<Contents> contents = verifier.verify(directory.get(), scope);
    asked.afterwards().accept(directory.get(), scope);
    new SessionReport(audit, directory.get()).describeGuesses();
    List<Folder> roots = board.postings().stream().map(job.top()::folder).toList();
    contents.ifPresent(
        session -> {
          new Signatures(audit, session.directory()).verify(Postings.of(roots, session.session()));
          conclude(audit, session, pins);
        });
  }

  private Optional<Directory> open(SessionVerifier verifier, Job job) {
    Folder top = job.top();
    Function<Folder, InputFile> locate =
        folder ->
            job.settings()
                .get(VerificatumFormat.PROTINFO)
                .map(folder::companion)
                .orElseGet(() -> folder.file(board.infoName()));
    InputFile protInfo = locate.apply(top);
    if (!protInfo.exists()) {
      throw new Unverifiable("the protocol info file " + protInfo.name() + " does not exist");
    }
    Folder folder = ownFolder.isEmpty() ? top : top.folder(ownFolder);
    return verifier.open(
        protInfo.name(),
        () -> top.once(InfoFields.class, locate.andThen(InfoFields::read)),
        Arrangement.of(folder).orElseThrow(),
        folder);
  }

  private void conclude(Audit audit, Contents session, Pins pins) {
    Optional<Chains.Link> link = chains.before(session);
    new SessionReport(audit, session.directory()).describe(session, link);
    pins.compare(audit, session, link);
    chains.add(ownFolder.isEmpty() ? "." : ownFolder, session, audit.allPassed());
    strays.judge(audit, session, board.filesOf(ownFolder), last);
    var decoder = new PlaintextDecoder(session.directory().named());
    session.plaintexts().map(decoder::votes).ifPresent(audit.account()::offer);
    session
        .plaintexts()
        .ifPresent(m -> audit.ties().result(() -> Frequencies.of(decoder.ids(m), audit.account())));
    audit.ties().decodedBy(new OtherForms(session, board.filesAround(ownFolder)));
  }
}
