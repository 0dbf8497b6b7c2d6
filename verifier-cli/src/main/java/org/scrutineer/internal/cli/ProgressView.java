package org.scrutineer.internal.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.input.Unverifiable;

/**
 * A bar of the checks that have ended, shown on a terminal once a run proves to be long. It also
 * has the last word if the run is interrupted.
 */
final class ProgressView implements Observer, AutoCloseable {
  private static final long QUIET_MILLIS = 1000;
  private static final long REDRAW_MILLIS = 250;
  private static final int COLUMNS = 68;
  private static final int BAR_COLUMNS = 20;

  private final PrintWriter err;
  private final Timer timer = new Timer("progress", true);
  private final Thread onInterrupt = new Thread(this::interrupted);
  private long ended;
  private long planned;
  private boolean drawn;
  private boolean stopped;

  // The pace is taken from the first drawing on, as the first checks take no time.
  private boolean paced;
  private long endedAtStart;
  private long startNanos;

  ProgressView(PrintWriter err, boolean shown) {
    this.err = err;
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    if (shown) {
      TimerTask task =
          new TimerTask() {
            @Override
            public void run() {
              draw();
            }
          };
      timer.schedule(task, QUIET_MILLIS, REDRAW_MILLIS);
    }
  }

  @Override
  public synchronized void progress(String stage, long checksEnded, long checksPlanned) {
    paced &= checksEnded >= endedAtStart; // Otherwise the next transcript has begun.
    ended = checksEnded;
    planned = checksPlanned;
  }

  synchronized void draw() {
    if (stopped) {
      return;
    } else if (!paced) {
      paced = true;
      endedAtStart = ended;
      startNanos = System.nanoTime();
    }
    Duration elapsed = Duration.ofNanos(System.nanoTime() - startNanos);
    int filled = (int) (BAR_COLUMNS * ended / Math.max(1, Math.max(ended, planned)));
    String bar = "[" + "#".repeat(filled) + ".".repeat(BAR_COLUMNS - filled) + "] ";
    String time = time(elapsed, ended - endedAtStart, planned - ended);
    String line = bar + ended + "/" + planned + " checks, " + time;
    err.print("\r" + (line + " ".repeat(COLUMNS)).substring(0, COLUMNS));
    err.flush();
    drawn = true;
  }

  /** The time left, or while nothing gives the pace, the time so far. */
  static String time(Duration elapsed, long done, long left) {
    return done > 0 && left > 0
        ? "about " + clock(elapsed.multipliedBy(left).dividedBy(done).plusSeconds(1)) + " left"
        : clock(elapsed) + " so far";
  }

  private static String clock(Duration time) {
    return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }

  private synchronized void stop() {
    stopped = true;
    timer.cancel();
    if (drawn) {
      err.print("\r" + " ".repeat(COLUMNS + "^C".length()) + "\r");
      err.flush();
      drawn = false;
    }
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
