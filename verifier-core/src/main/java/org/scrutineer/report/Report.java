package org.scrutineer.report;

import java.util.List;

/** The result of one run. */
public interface Report {
  /** The worst verdict among the transcripts. */
  Verdict verdict();

  /** The name of the engine that did the arithmetic. */
  String engine();

  /** At least one: a path in which nothing is recognised gives an unverifiable transcript. */
  List<Transcript> transcripts();

  /** What lies in the paths and belongs to no transcript. The name of a folder ends in a slash. */
  List<String> unread();
}
