package org.scrutineer.internal.check;

/** An entry of the {@link Catalogue}. Each has a paragraph in the specification, under its id. */
public interface Check {
  /** Never changes once released. */
  String id();

  /** What holds when the check passes, in one sentence. */
  String sentence();
}
