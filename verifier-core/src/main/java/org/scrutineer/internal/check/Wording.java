package org.scrutineer.internal.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The sentences of a transcript's report, before they are put into a language.
 *
 * @param names what the files call the parties, by the words for their roles
 */
public record Wording(
    Sentence title,
    Sentence summary,
    Optional<Sentence> assurance,
    List<Sentence> reasons,
    List<Sentence> established,
    List<Sentence> notChecked,
    List<Sentence> warnings,
    Map<Sentence, String> names) {}
