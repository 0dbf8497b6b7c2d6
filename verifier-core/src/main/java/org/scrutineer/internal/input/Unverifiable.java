package org.scrutineer.internal.input;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** The input cannot be judged: it is unreadable, unsupported or past a limit. */
public final class Unverifiable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Unverifiable(String message) {
    super(message);
  }

  public Unverifiable(String message, Throwable cause) {
    super(message + ": " + describe(cause), cause);
  }

  static String describe(Throwable cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof NoSuchFileException) {
      return "no such file or folder"; // Its own message is only the path.
    }
    return cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage();
  }
}
