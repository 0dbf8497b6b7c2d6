package org.scrutineer.internal.check;

import java.util.List;

/** The sentences of a transcript's report, before they are put into a language. */
public record Wording(
    Sentence summary,
    List<Sentence> reasons,
    List<Sentence> established,
    List<Sentence> notChecked,
    List<Sentence> warnings) {}
