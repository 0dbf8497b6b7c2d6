package org.scrutineer.internal.input;

/** A file is absent, or is not written as its format says. The message gives the position. */
public final class Malformed extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String file;

  public Malformed(String file, String message) {
    super(message);
    this.file = file;
  }

  public String file() {
    return file;
  }

  public String problem() {
    return String.valueOf(getMessage());
  }

  /** The same complaint, with this place before it. */
  public Malformed within(String place) {
    return new Malformed(file, place + problem());
  }
}
