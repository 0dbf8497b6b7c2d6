package org.scrutineer.internal.input;

import java.nio.file.AccessDeniedException;

/** The input cannot be judged: it is unreadable, unsupported or past a limit. */
public final class Unverifiable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Unverifiable(String message) {
    super(message);
  }

  public Unverifiable(String message, Throwable cause) {
    super(message + ": " + describe(cause), cause);
  }

  private static String describe(Throwable cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    return cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage();
  }
}
