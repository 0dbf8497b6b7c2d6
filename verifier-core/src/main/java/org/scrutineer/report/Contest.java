package org.scrutineer.report;

import java.util.List;
import java.util.Optional;

/** The verified totals of one question or race. */
public interface Contest {
  /** The id of the contest whose options are plaintexts of no known meaning. */
  String PLAINTEXTS = "plaintexts";

  /** One answer or candidate, and its votes. */
  interface Option {
    String id();

    String name();

    /** The list or party that it stands for, where the files name one. */
    Optional<String> list();

    long votes();
  }

  String id();

  String title();

  /** In the order of the ballot. Plaintexts come in the order of their votes. */
  List<Option> options();

  /** The votes that voters left unused. */
  long blank();

  /** The votes that were decrypted and are for no option. */
  long invalid();
}
