package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Layout;

/**
 * Hashes the members of one JSON object as they stream past. What it hands out has a value once the
 * file is read.
 */
record HashedMembers(Layout layout) {
  static final RecursiveHash TREE = HashRule.V1_5.tree();

  /** The digest of a value, in whose lists there may be what this class has handed out. */
  static byte[] digest(Object value) {
    return TREE.of(resolved(value));
  }

  private static Object resolved(Object value) {
    if (value instanceof Supplier<?> later) {
      return resolved(later.get());
    }
    return value instanceof List<?> items
        ? items.stream().map(HashedMembers::resolved).toList()
        : value;
  }

  static BigInteger natural(Json number) {
    if (number.integer().signum() < 0) {
      throw number.malformed("expected a number that is not negative");
    }
    return number.integer();
  }

  HashedMembers object(String key) {
    return new HashedMembers(layout.object(key));
  }

  <T> Supplier<T> value(String key, Function<Json, T> reader) {
    return layout.decoded(key, reader);
  }

  /** A list of any length. Ask for its value once. */
  Supplier<Object> list(String key, Function<Json, ?> reader) {
    MessageDigest list = TREE.startList();
    layout.items(key, item -> list.update(TREE.of(reader.apply(item))));
    return () -> new RecursiveHash.Hashed(list.digest());
  }

  Supplier<String> text(String key) {
    return value(key, Json::string);
  }

  Supplier<BigInteger> count(String key) {
    return value(key, HashedMembers::natural);
  }

  Supplier<BigInteger> number(String key) {
    return value(key, Spelling.BASE64::read);
  }

  Supplier<Object> numbers(String key) {
    return list(key, Spelling.BASE64::read);
  }
}
