package org.scrutineer.internal.format.verificatum;

import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * What the stand-in for {@code vmnv} asks of a session, in place of everything.
 *
 * @param scope gives the proofs to verify, and throws if the session is not the expected one
 * @param afterwards runs after those proofs, while the values that were traced can still be read
 */
public record Asked(Function<Session, Scope> scope, BiConsumer<Directory, Scope> afterwards) {
  static final Asked EVERYTHING = new Asked(session -> Scope.ALL, (directory, scope) -> {});
}
