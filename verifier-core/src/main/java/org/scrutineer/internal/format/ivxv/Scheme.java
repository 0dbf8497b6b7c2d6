package org.scrutineer.internal.format.ivxv;

import java.util.Optional;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.input.Json;

/**
 * How one kind of group spells elements and plaintexts. A record is an element as {@link
 * Encoding#plain} writes it, so reading one says nothing yet of membership. Safe for several
 * threads.
 */
sealed interface Scheme permits ModularScheme, CurveScheme {
  /**
   * A decrypted message.
   *
   * @param D the bytes that the challenge covers
   * @param M the record of the plaintext
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Message(byte[] D, byte[] M) {}

  Group group();

  /** The object identifier that names the scheme, as {@link Der#identifier} gives it. */
  String identifier();

  /** Reads an ELEMENT as a record. */
  byte[] element(Der der);

  /** Throws {@link Malformed} unless the value is the one spelling of a plaintext. */
  Message message(Json message);

  /** The text in the plaintext at this row of the records, unless its padding or UTF-8 is bad. */
  Optional<String> text(byte[] records, int row);

  /** The number of the candidate that a text votes for, if it is on the given lists. */
  Optional<String> choice(String text, Choices.Slates lists);
}
