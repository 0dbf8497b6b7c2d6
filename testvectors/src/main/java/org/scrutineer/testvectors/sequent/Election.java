package org.scrutineer.testvectors.sequent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.render.JsonText;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.verificatum.ForkMix;

/**
 * An election to be written, unpacked. Every poll has as many votes.
 *
 * @param lie that of the first question's first party
 */
record Election(List<Poll> polls, String group, ForkMix.Lie lie) implements Case.Writer {
  static Election of(Poll... polls) {
    return new Election(List.of(polls), "modp1024", ForkMix.Lie.NONE);
  }

  static String folderOf(int question) {
    return question + "-mix";
  }

  Election lying(ForkMix.Lie how) {
    return new Election(polls, group, how);
  }

  @Override
  public void write(Path folder, Workbench bench) throws IOException {
    int N = polls.get(0).votes().size();
    List<Map<String, Object>> keys = new ArrayList<>();
    List<List<String>> choices = new ArrayList<>();
    List<List<String>> proofs = new ArrayList<>();
    for (int i = 0; i < polls.size(); i++) {
      Path own = folder.resolve(folderOf(i));
      var mix = new ForkMix(own, group, i == 0 ? lie : ForkMix.Lie.NONE, bench);
      Group G = mix.key().group();
      keys.add(
          Named.of(
              "p",
              "" + G.p(),
              "q",
              "" + G.q(),
              "g",
              "" + G.generator().x(),
              "y",
              "" + mix.key().x()));
      ScalarVector r = bench.scalars(G, N);
      ElementVector alpha = G.generator().pow(r);
      ElementVector beta = mix.key().pow(r).times(encode(G, polls.get(i).votes()));
      choices.add(
          IntStream.range(0, N)
              .mapToObj(
                  row ->
                      "{\"alpha\":\""
                          + alpha.get(row).x()
                          + "\",\"beta\":\""
                          + beta.get(row).x()
                          + "\"}")
              .toList());
      proofs.add(prove(alpha, r, bench));
      Stream<String> lines =
          mix.run(Ciphertexts.of(List.of(alpha, beta)), r).toList().stream()
              .map(x -> "\"" + x.x().min(G.p().subtract(x.x())) + "\"\n");
      Files.writeString(
          own.resolve("plaintexts_json"), lines.sorted().collect(Collectors.joining()));
    }
    try (var box = Files.newBufferedWriter(folder.resolve("ciphertexts_json"))) {
      for (int row = 0; row < N; row++) {
        box.write(
            "{\"choices\":"
                + across(choices, row)
                + ",\"proofs\":"
                + across(proofs, row)
                + "}|voter"
                + row
                + ".1\n");
      }
    }
    Files.writeString(folder.resolve("pubkeys_json"), JsonText.of(keys));
    Files.writeString(
        folder.resolve("questions_json"), JsonText.of(polls.stream().map(Poll::question).toList()));
    Files.writeString(
        folder.resolve("results.json"),
        JsonText.of(
            Named.of("questions", polls.stream().map(Poll::result).toList(), "total_votes", N)));
    Files.writeString(
        folder.resolve("config.json"),
        JsonText.of(
            Map.of(
                "pipes",
                Stream.of("results.do_tallies", "sort.sort_non_iterative")
                    .map(pipe -> Named.of("type", "tally_pipes.pipes." + pipe, "params", Map.of()))
                    .toList())));
  }

  private static String across(List<List<String>> byQuestion, int row) {
    return byQuestion.stream()
        .map(column -> column.get(row))
        .collect(Collectors.joining(",", "[", "]"));
  }

  /** Of m and p − m, one is a member. */
  private static ElementVector encode(Group group, List<BigInteger> votes) {
    Map<BigInteger, Element> known = new HashMap<>();
    return ElementVector.of(
        group,
        votes.stream()
            .map(
                vote ->
                    known.computeIfAbsent(
                        vote.add(BigInteger.ONE),
                        m -> {
                          Candidates candidates = group.candidates();
                          candidates.add(
                              m.modPow(group.q(), group.p()).equals(BigInteger.ONE)
                                  ? m
                                  : group.p().subtract(m));
                          return group.admit(List.of(candidates)).column(0).get(0);
                        }))
            .toList());
  }

  private static List<String> prove(ElementVector alpha, ScalarVector r, Workbench bench) {
    Group group = alpha.group();
    ScalarVector masks = bench.scalars(group, r.size());
    ElementVector commitments = group.generator().pow(masks);
    return IntStream.range(0, r.size())
        .mapToObj(
            row -> {
              BigInteger commitment = commitments.get(row).x();
              var challenge =
                  new BigInteger(
                      1,
                      HashFunction.SHA_256.of(
                          (alpha.get(row).x() + "/" + commitment).getBytes(UTF_8)));
              BigInteger response =
                  group.scalars().reduce(challenge).times(r.get(row)).plus(masks.get(row)).value();
              return "{\"challenge\":\"%s\",\"commitment\":\"%s\",\"response\":\"%s\"}"
                  .formatted(challenge, commitment, response);
            })
        .toList();
  }

  /** Writes the election, and then changes the text of one file. */
  Case.Writer with(String file, UnaryOperator<String> change) {
    return (folder, bench) -> {
      write(folder, bench);
      Files.writeString(folder.resolve(file), change.apply(Files.readString(folder.resolve(file))));
    };
  }
}
