package org.scrutineer.internal.format;

import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Sentence;

/** How far a valid transcript goes, in the words that open a record. */
public enum Assurance {
  /** From the ballots that were cast to the decrypted votes. */
  WHOLE,
  SHUFFLE,
  /** From a list that is not shown to be the ballot box to the decrypted votes. */
  DECRYPTION;

  public void giveTo(Account account) {
    Sentence.Book book = Sentence.Book.beside(Assurance.class);
    switch (this) {
      case WHOLE -> account.assure(book.say("assurance.whole"), book.say("assurance.votes"));
      case SHUFFLE -> account.assure(book.say("assurance.shuffle"));
      case DECRYPTION -> account.assure(book.say("assurance.decryption"));
    }
  }
}
