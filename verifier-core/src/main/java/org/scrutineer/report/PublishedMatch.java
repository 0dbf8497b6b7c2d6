package org.scrutineer.report;

import java.util.List;

/** A file that the authority published, and what of a transcript is the same. */
public interface PublishedMatch {
  /** The published file's own name. */
  String file();

  /** The verified file with the same bytes or values, or the archive that holds the transcript. */
  String matches();

  /** The names of the identity that the match settles. */
  List<String> pins();
}
