package org.scrutineer.report;

/** Something that the user could supply, and that would let more of a transcript be verified. */
public enum Need {
  /** An archive is encrypted, and no password or a wrong one was given. */
  PASSWORD,
  /** The files carry signatures, and no trusted certificates were given to check them with. */
  CERTIFICATES
}
