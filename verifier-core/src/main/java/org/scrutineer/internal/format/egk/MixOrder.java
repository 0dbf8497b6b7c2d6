package org.scrutineer.internal.format.egk;

import java.util.List;

/** The names of a record's mix folders from first to last, as the user gives them. */
public record MixOrder(List<String> folders) {
  public MixOrder {
    folders = List.copyOf(folders);
  }
}
