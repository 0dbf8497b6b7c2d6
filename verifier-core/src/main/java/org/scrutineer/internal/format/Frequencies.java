package org.scrutineer.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Totals;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.report.Contest;

/** The result where plaintexts have no known meaning: how often each distinct one occurs. */
public final class Frequencies {
  private static final int MOST_DISTINCT = 10_000;
  private static final Sentence.Book BOOK = Sentence.Book.beside(Frequencies.class);

  private Frequencies() {}

  /**
   * Counts plaintexts by their ids. With too many distinct ones there is no result, and the account
   * says so.
   */
  public static List<Totals> of(Iterator<String> plaintexts, Account account) {
    return into(
        new Totals.Builder(Contest.PLAINTEXTS, BOOK.say("result.plaintexts")), plaintexts, account);
  }

  /** The same for a contest that has a name. */
  public static List<Totals> into(
      Totals.Builder totals, Iterator<String> plaintexts, Account account) {
    Map<String, Long> counts = new TreeMap<>();
    while (plaintexts.hasNext()) {
      counts.merge(plaintexts.next(), 1L, Long::sum);
      if (counts.size() > MOST_DISTINCT) {
        account.notChecked(BOOK.say("unchecked.distinct", MOST_DISTINCT));

        return List.of();
      }
    }

    counts.entrySet().stream()
        .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
        .forEach(entry -> totals.add(entry.getKey(), entry.getKey(), entry.getValue()));
    return List.of(totals.build());
  }

  /**
   * The text of a plaintext, or if it is none that can be shown, "hex:" and its bytes. No two have
   * one id.
   */
  public static String idOf(byte[] plaintext) {
    String text = new String(plaintext, UTF_8);
    boolean readable =
        !text.isBlank()
            && !text.startsWith("hex:")
            && !text.startsWith("element:")
            && text.chars().noneMatch(c -> c == 0xFFFD || Character.isISOControl(c));
    return readable ? text : "hex:" + HexFormat.of().formatHex(plaintext);
  }

  /** The id of elements that hide no bytes. */
  public static String idOf(List<Element> plaintext) {
    return "element:"
        + HexFormat.of()
            .formatHex(
                HashFunction.SHA_256.of(
                    plaintext.stream().map(Element::record).toArray(byte[][]::new)));
  }
}
