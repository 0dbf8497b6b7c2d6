package org.scrutineer.internal.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.check.Observer;

/** A bar of the checks that have ended, shown on a terminal once a run proves to be long. */
final class ProgressView implements Observer, AutoCloseable {
  private static final long QUIET_NANOS = 1_000_000_000L;
  private static final int COLUMNS = 79;

  private final PrintWriter err;
  private final boolean terminal;
  private final long start = System.nanoTime();
  private @Nullable ProgressBar bar;

  ProgressView(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  @Override
  public synchronized void progress(String stage, long ended, long planned) {
    if (bar == null && terminal && System.nanoTime() - start > QUIET_NANOS) {
      bar =
          new ProgressBarBuilder()
              .setTaskName("checks")
              .setInitialMax(planned)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(250)
              .continuousUpdate()
              .setConsumer(new DelegatingProgressBarConsumer(this::draw, COLUMNS))
              .build();
    }
    if (bar != null) {
      bar.maxHint(planned).stepTo(ended).setExtraMessage(PlainText.of(stage));
    }
  }

  private void draw(String line) {
    err.print("\r" + line);
    err.flush();
  }

  @Override
  public synchronized void close() {
    if (bar != null) {
      bar.close();
      draw(" ".repeat(COLUMNS) + "\r");
    }
  }
}
