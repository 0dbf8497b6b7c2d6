package org.scrutineer.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of spec/json.md. In these documents a backtick stands for a double quote. */
class JsonReaderTest {
  private static <T> T read(String text, JsonReader.Document<T> document) throws IOException {
    byte[] bytes = text.replace('`', '"').getBytes(UTF_8);
    return JsonReader.read(new ByteArrayInputStream(bytes), "f.json", document);
  }

  private static Json parse(String text) throws IOException {
    return read(text, JsonReader::value);
  }

  private static Json parse(byte[] bytes) throws IOException {
    return JsonReader.read(new ByteArrayInputStream(bytes), "f.json", JsonReader::value);
  }

  private static void skip(byte[] bytes) throws IOException {
    JsonReader.read(
        new ByteArrayInputStream(bytes),
        "f.json",
        json -> {
          json.skip();
          return "";
        });
  }

  private static void assertMalformed(ThrowingCallable reading, String message) {
    assertThatThrownBy(reading).isInstanceOf(Malformed.class).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "{} {}",
        "1 2",
        "[] x",
        "[1,]",
        "{`a`:1,}",
        "{a:1}",
        "['a']",
        "[01]",
        "[+1]",
        "[NaN]",
        "[1 /* */]",
        "[`\t`]",
        "[`\\x`]",
        "[1",
        "{`a`:",
        "[\u0661]",
        "{`a`:1,`a`:1}",
        "{`a`:1,`\\u0061`:2}",
        "[{`b`:{`a`:1,`a`:2}}]"
      })
  void looseSyntaxIsMalformedEvenWhereItIsSkipped(String text) {
    assertThatThrownBy(() -> parse(text)).isInstanceOf(Malformed.class);
    assertThatThrownBy(() -> skip(text.replace('`', '"').getBytes(UTF_8)))
        .isInstanceOf(Malformed.class);
  }

  /** A stray byte, a cut sequence, two overlong forms of "a", a surrogate, and past U+10FFFF. */
  @ParameterizedTest
  @ValueSource(strings = {"ff", "c3", "c1a1", "e081a1", "eda080", "f4908080"})
  void badUtf8IsMalformed(String hex) {
    assertMalformedAsValueAndName("22" + hex + "22", "7b22" + hex + "223a317d");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ff", "c3", "c1a1", "e081a1", "eda080", "f4908080"})
  void badUtf8IsFoundWithoutTheParser(String hex) throws IOException {
    String text = "a€".repeat(3000);
    var good = new Utf8Watch(new ByteArrayInputStream(text.getBytes(UTF_8)));
    byte[] bytes = HexFormat.of().parseHex(HexFormat.of().formatHex(text.getBytes(UTF_8)) + hex);
    var bad = new Utf8Watch(new ByteArrayInputStream(bytes));

    assertThat(good.readAllBytes()).isEqualTo(text.getBytes(UTF_8));
    assertThat(bad.readAllBytes()).isEqualTo(bytes);
    assertThat(good.firstBadByte()).isEmpty();
    assertThat(bad.firstBadByte()).hasValue(12_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{`key`:1,`Key`:2}", "{`KEY`:2}", "{`\\u212aey`:2,`key`:1}"})
  void anUnknownMemberMustNotPassForAKnownOne(String text) {
    String message = "differs only in case from \"key\"";
    assertMalformed(() -> parse(text).get("key"), message);
    assertMalformed(() -> parse(text).find("key"), message);
    assertMalformed(() -> read(text, json -> walk(json, "key")), message);
  }

  @Test
  void twoKnownMembersMayDifferOnlyInCase() throws IOException {
    String text = "{`a`:1,`A`:2}";
    assertThat(parse(text).only("a", "A").get("A").integer(0, 9)).isEqualTo(2);
    List<String> walked = read(text, json -> walk(json, "a", "A"));
    assertThat(walked).containsExactly("a", "A");
  }

  private static List<String> walk(JsonReader json, String... known) throws IOException {
    List<String> keys = new ArrayList<>();
    json.members(
        List.of(known),
        key -> {
          keys.add(key);
          json.skip();
        });
    return keys;
  }

  @Test
  void aLoneSurrogateInUtf16IsMalformed() {
    assertMalformedAsValueAndName("feff0022d80000610022", "feff007b0022d80000610022003a0031007d");
  }

  private static void assertMalformedAsValueAndName(String... documentsInHex) {
    for (String hex : documentsInHex) {
      byte[] bytes = HexFormat.of().parseHex(hex);
      assertThatThrownBy(() -> parse(bytes)).isInstanceOf(Malformed.class);
      assertThatThrownBy(() -> skip(bytes)).isInstanceOf(Malformed.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void savingAgainChangesNothing(String charset) throws IOException {
    String resaved = "\uFEFF{\r\n\t\"b\" : [ 1 ],\r\n\t\"\\u0061\" : \"é\"\r\n}\r\n";

    assertThat(parse(resaved.getBytes(Charset.forName(charset))))
        .isEqualTo(parse("{`a`:`\\u00e9`,`b`:[1]}"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.0", "1e3", "`1`", "true", "null", "[1]"})
  void nothingIsCoercedToAnInteger(String text) {
    assertMalformed(() -> parse(text).integer(), "expected an integer");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "11", "4294967297", "2147483648"})
  void anIntegerKeepsToItsRange(String text) {
    assertMalformed(() -> parse(text).integer(0, 10), "from 0 to 10");
  }

  @Test
  void otherTypesAreNotCoercedEither() throws IOException {
    assertMalformed(() -> parse("1").string(), "expected a string");
    assertMalformed(() -> parse("`true`").bool(), "expected true or false");
    assertMalformed(() -> parse("{}").items(), "expected an array");
    assertMalformed(() -> parse("`\\ud800`").string(), "lone surrogate");
    assertMalformed(() -> parse("`\\ud83d\\ude00\\ude00`").string(), "lone surrogate");
    assertThat(parse("`\\ud83d\\ude00a`").string().codePoints()).containsExactly(0x1f600, 0x61);
  }

  @ParameterizedTest
  @ValueSource(strings = {"AQ", "AR==", "-_8=", "AQ==\\n", " AQ==", "AQ==AQ=="})
  void base64HasOneSpelling(String text) throws IOException {
    assertThat(parse("`AQ==`").base64(1)).containsExactly(1);
    assertMalformed(() -> parse("`" + text + "`").base64(), "base64");
  }

  @Test
  void aComplaintSaysWhere() throws IOException {
    Json row = parse("{`rows`:[0,{`odd key`:1,`none`:null}]}").get("rows").items().get(1);

    assertThat(row.find("none")).isEmpty();
    assertMalformed(() -> row.get("pad"), "$.rows[1]: the member \"pad\" is missing");
    assertMalformed(() -> row.only("none"), "the member \"odd key\" is unknown");
    assertMalformed(() -> row.get("odd key").string(), "$.rows[1][\"odd key\"]: expected");
    assertMalformed(() -> parse("{`rows`:[\n1,,]}"), "$.rows, line 2, column 3");
  }

  @Test
  void aNumberOf4096BitsIsRead() throws IOException {
    BigInteger large = BigInteger.ONE.shiftLeft(4096).subtract(BigInteger.ONE);

    assertThat(parse(large.toString()).integer()).isEqualTo(large);
  }

  @Test
  void inputPastALimitIsUnverifiable() {
    for (String text :
        List.of(
            "[".repeat(Limits.JSON_DEPTH + 1),
            "9".repeat(Limits.JSON_DIGITS + 1),
            "{`" + "a".repeat(Limits.JSON_NAME_BYTES + 1) + "`:1}",
            "[" + "0,".repeat(Limits.JSON_VALUES) + "0]")) {
      assertThatThrownBy(() -> parse(text))
          .isInstanceOf(Unverifiable.class)
          .hasMessageContaining("limit");
    }
  }

  @Test
  void theMembersOfAnObjectAreLimitedEvenWhereItIsSkipped() throws IOException {
    String half =
        IntStream.rangeClosed(0, Limits.JSON_VALUES / 2)
            .mapToObj(i -> "\"" + i + "\":0,")
            .collect(Collectors.joining("", "{", "\"last\":"));

    skip(("[" + half + "0}," + half + "0}]").getBytes(UTF_8));
    assertThatThrownBy(() -> skip((half + half + "0}}").getBytes(UTF_8)))
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("the number of members");
  }

  @Test
  void aListIsStreamedAndNoItemCanBeOverlooked() throws IOException {
    List<Integer> seen = new ArrayList<>();

    int count = read("[7,8]", json -> json.items(i -> seen.add(json.value().integer(0, 9))));

    assertThat(count).isEqualTo(2);
    assertThat(seen).containsExactly(7, 8);
    assertThatThrownBy(() -> read("[7]", json -> json.items(i -> {})))
        .isInstanceOf(IllegalStateException.class);
  }
}
