package org.scrutineer.internal.gui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.scrutineer.Options;
import org.scrutineer.report.Need;
import org.scrutineer.report.Verdict;

/** The test stands in for Swing's thread, and so decides when an answer arrives. */
class SessionTest {
  private final BlockingQueue<Runnable> arrivals = new LinkedBlockingQueue<>();
  private Runnable view = () -> {};
  private final Session session = new Session(arrivals::add, () -> view.run());

  @AfterEach
  void close() throws InterruptedException {
    session.close();
    session.awaitCleanUp();
  }

  private Runnable nextArrival() throws InterruptedException {
    return Objects.requireNonNull(arrivals.poll(2, TimeUnit.MINUTES));
  }

  private void verify(Path path, Options options) {
    session.verify(new Session.Question(List.of(path), options.withEngine("java"), List.of()));
  }

  private Optional<Verdict> verdict() {
    return session.answer().map(answer -> answer.report().verdict());
  }

  static List<Named<Consumer<Session>>> changes() {
    return List.of(
        Named.of("another pin", Session::pinsChanged),
        Named.of("no files", session -> session.filesChanged(List.of())),
        Named.of("other files", session -> session.filesChanged(List.of(Samples.UNREADABLE))));
  }

  @ParameterizedTest
  @MethodSource("changes")
  void aChangeDiscardsTheVerdict(Consumer<Session> change) throws InterruptedException {
    verify(Samples.VALID, Options.defaults());
    nextArrival().run();
    assertThat(verdict()).contains(Verdict.VALID);
    change.accept(session);
    assertThat(verdict()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("changes")
  void aVerdictThatIsOvertakenByAChangeNeverShows(Consumer<Session> change)
      throws InterruptedException {
    verify(Samples.VALID, Options.defaults());
    Runnable late = nextArrival();
    change.accept(session);
    late.run();
    assertThat(verdict()).isEmpty();
  }

  @Test
  void anEarlierVerdictDoesNotAnswerALaterRun() throws InterruptedException {
    verify(Samples.VALID, Options.defaults());
    Runnable late = nextArrival();
    session.cancel();
    verify(Samples.VALID, Options.defaults().withExpected("ballotCount", "4"));
    late.run();
    assertThat(session.phase()).isEqualTo(Session.Phase.VERIFYING);
    nextArrival().run();
    assertThat(verdict()).contains(Verdict.INVALID);
  }

  @Test
  void cancellingStopsTheLibraryAndIsNoFault() throws InterruptedException {
    var begun = new Semaphore(0);
    var mayGoOn = new CompletableFuture<String>();
    var handedOver = new AtomicBoolean();
    verify(
        Samples.VALID,
        Options.defaults()
            .withVotes((transcript, vote) -> handedOver.set(true))
            .withProgress(
                part -> {
                  begun.release();
                  mayGoOn.join();
                }));
    begun.acquire();
    session.cancel();
    mayGoOn.complete("");
    nextArrival().run();
    assertThat(session.phase()).isEqualTo(Session.Phase.CANCELLED);
    assertThat(handedOver).isFalse();
  }

  @Test
  void readingGivesNoVerdictAndOutlastsAPin() throws InterruptedException {
    session.filesChanged(List.of(Samples.VALID));
    session.pinsChanged();
    nextArrival().run();
    assertThat(session.inspection().orElseThrow().verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(session.phase()).isEqualTo(Session.Phase.READY);
    assertThat(verdict()).isEmpty();
    assertThat(Need.values()).noneMatch(session::needs);
  }

  @Test
  void aFaultOfOursIsNoVerdict() throws InterruptedException {
    verify(
        Samples.VALID,
        Options.defaults()
            .withProgress(
                part -> {
                  throw new OutOfMemoryError();
                }));
    nextArrival().run();
    assertThat(session.fault()).containsInstanceOf(OutOfMemoryError.class);
    assertThat(verdict()).isEmpty();
  }

  @Test
  void aVerdictThatCannotBeShownWholeIsWithdrawn() throws InterruptedException {
    view =
        () ->
            verdict()
                .ifPresent(
                    any -> {
                      throw new IllegalStateException();
                    });
    verify(Samples.VALID, Options.defaults());
    nextArrival().run();
    assertThat(session.phase()).isEqualTo(Session.Phase.FAILED);
    assertThat(verdict()).isEmpty();
  }
}
