package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.format.voteproof.Ballot.Numeral;
import org.scrutineer.internal.format.voteproof.Ballot.Written;
import org.scrutineer.internal.input.Json;

/**
 * Reads the values of one JSON object of a ballot, and gives each its name in the specification.
 */
record Members(
    Json object,
    String prefix,
    Function<Json, byte[]> residues,
    Function<Json, byte[]> points,
    Function<Json, BigInteger> numbers) {
  Members within(String key, String innerPrefix) {
    return new Members(object.get(key), innerPrefix, residues, points, numbers);
  }

  Written residue(String key, String name) {
    return new Written(prefix + name, residues.apply(object.get(key)));
  }

  Written point(String key, String name) {
    return new Written(prefix + name, points.apply(object.get(key)));
  }

  Written point(String name) {
    return point(name, name);
  }

  List<Written> points(String key, String name, int count) {
    List<Json> all = object.get(key).items(count);
    return Lists.of(
        count, i -> new Written(prefix + name + "[" + i + "]", points.apply(all.get(i))));
  }

  Numeral number(String key, String name) {
    return new Numeral(prefix + name, numbers.apply(object.get(key)));
  }

  Numeral number(String name) {
    return number(name, name);
  }
}
