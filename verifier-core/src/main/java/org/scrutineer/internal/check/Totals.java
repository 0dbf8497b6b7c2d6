package org.scrutineer.internal.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.report.Contest;

/** One contest of a result. */
public record Totals(
    String id, Sentence heading, List<Line> lines, long blank, long invalid, boolean isTest)
    implements Contest {
  /** One option. */
  public record Line(String id, Sentence label, Optional<String> list, long votes)
      implements Contest.Option {
    @Override
    public String name() {
      return label.toString();
    }
  }

  @Override
  public String title() {
    return heading.toString();
  }

  @Override
  public List<Contest.Option> options() {
    return List.copyOf(lines);
  }

  public Totals withInvalid(long votes) {
    return new Totals(id, heading, lines, blank, votes, isTest);
  }

  /**
   * The same figures for test boxes, under an id and a title that no real contest can be taken for.
   */
  public Totals asTest() {
    Sentence title = Sentence.Book.beside(Totals.class).say("result.test", heading);
    return new Totals("test:" + id, title, lines, blank, invalid, true);
  }

  /** Adds up the votes of one contest. Options keep the order in which they are first named. */
  public static final class Builder {
    private final String id;
    private final Sentence heading;
    private final Map<String, Line> lines = new LinkedHashMap<>();
    private long blank;
    private long invalid;

    public Builder(String id, Sentence heading) {
      this.id = id;
      this.heading = heading;
    }

    public Builder add(String option, String name, long votes) {
      return add(new Line(option, Sentence.verbatim(name), Optional.empty(), votes));
    }

    public Builder add(String option, Sentence label, Optional<String> list, long votes) {
      return add(new Line(option, label, list, votes));
    }

    public Builder add(Line line) {
      lines.merge(
          line.id,
          line,
          (old, more) ->
              new Line(old.id, old.label, old.list, Math.addExact(old.votes, more.votes)));
      return this;
    }

    public Builder blank(long votes) {
      blank += votes;
      return this;
    }

    public Builder invalid(long votes) {
      invalid += votes;
      return this;
    }

    public Totals build() {
      return new Totals(id, heading, List.copyOf(lines.values()), blank, invalid, false);
    }
  }
}
