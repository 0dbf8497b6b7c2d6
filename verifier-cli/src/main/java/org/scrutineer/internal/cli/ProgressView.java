package org.scrutineer.internal.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.input.Unverifiable;

/**
 * A bar of the checks that have ended, shown on a terminal once a run proves to be long. It also
 * has the last word if the run is interrupted.
 */
final class ProgressView implements AutoCloseable {
  private static final long QUIET_MILLIS = 1000;
  private static final int REDRAW_MILLIS = 250;
  private static final int COLUMNS = 77;
  private static final int STAGE_COLUMNS = 24;

  private final PrintWriter err;
  private final Timer timer = new Timer("progress", true);
  private final Thread onInterrupt = new Thread(this::interrupted);
  private @Nullable ProgressBar bar;
  private String stage = "reading";
  private long ended;
  private long planned = 1;
  private boolean closed;

  ProgressView(PrintWriter err, boolean shown) {
    this.err = err;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    if (shown) {
      TimerTask task =
          new TimerTask() {
            @Override
            public void run() {
              show();
            }
          };
      timer.schedule(task, QUIET_MILLIS, REDRAW_MILLIS);
    }
  }

  synchronized void update(String currentStage, long checksEnded, long checksPlanned) {
    stage = currentStage;
    ended = checksEnded;
    planned = checksPlanned;
  }

  private synchronized void show() {
    if (closed) {
      return;
    }
    if (bar != null && ended < bar.getCurrent()) {
      erase(); // The next transcript has begun.
    }
    if (bar == null) {
      // The time left goes by the pace from here on, as the first checks take no time.
      bar =
          new ProgressBarBuilder()
              .setTaskName("checks")
              .setInitialMax(planned)
              .startsFrom(ended, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(REDRAW_MILLIS)
              .continuousUpdate()
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, COLUMNS))
              .build();
    }
    String name = PlainText.of(stage) + " ".repeat(STAGE_COLUMNS);
    bar.maxHint(planned).stepTo(ended).setExtraMessage(name.substring(0, STAGE_COLUMNS));
  }

  /** Takes no lock: closing the bar waits for the bar's own thread to draw it once more. */
  private void draw(String line) {
    err.print("\r" + line);
    err.flush();
  }

  private synchronized void erase() {
    if (bar != null) {
      bar.close();
      draw(" ".repeat(COLUMNS + 2) + "\r"); // And the ^C that the terminal may have echoed.
      bar = null;
    }
  }

  private synchronized void stop() {
    closed = true;
    timer.cancel();
    erase();
  }

  private void interrupted() {
    stop();
    Main.complain(err, "interrupted: no verdict");
  }

  @Override
  public void close() {
    stop();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException shuttingDown) {
      throw new Unverifiable("the run was stopped", shuttingDown);
    }
  }
}
