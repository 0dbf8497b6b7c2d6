package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.ORDER;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.SIGNATURE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.tripwire.Setup.Party;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.Quote;

/** Posts that came in order and are signed by their authors, with the state after each. */
record Chain(Setup setup, List<Post> posts, List<Bytes> states) {
  /** A post that the protocol calls for. */
  record Turn(Kind kind, Party author) {
    boolean isTakenBy(Post post) {
      return post.kind() == kind && post.author().equals(author.name());
    }

    @Override
    public String toString() {
      return kind.word() + " from " + Quote.of(author.name());
    }
  }

  /** Takes posts until one fails. */
  static Chain verify(Setup setup, List<Post> posts, Stage stage) {
    List<Turn> open = turns(setup);
    List<Bytes> states = new ArrayList<>();
    Bytes state = setup.hash();
    for (Post post : posts) {
      List<Turn> due = due(open);
      Optional<Turn> turn = due.stream().filter(t -> t.isTakenBy(post)).findFirst();
      if (turn.isEmpty()) {
        String found = post.kind().word() + " from " + Quote.of(post.author());
        String expected = due.isEmpty() ? "the board is complete" : "due: " + words(due);
        stage.fail(ORDER, post.fault(found + " is out of turn; " + expected));
        break;
      }
      state =
          post.state(setup.suite(), state, states.isEmpty() ? stage.log("states") : HashLog.NONE);
      if (!setup.suite().verifies(turn.get().author.verificationKey(), state, post.signature())) {
        stage.fail(SIGNATURE, post.fault("the signature on " + turn.get() + " does not verify"));
        break;
      }
      open.remove(turn.get());
      states.add(state);
    }
    if (states.size() == posts.size()) {
      stage.finish(ORDER, SIGNATURE);
    }
    return new Chain(setup, posts.subList(0, states.size()), states);
  }

  private static List<Turn> turns(Setup setup) {
    return Stream.of(Kind.values())
        .flatMap(kind -> kind.authors(setup).stream().map(author -> new Turn(kind, author)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<Turn> due(List<Turn> open) {
    if (open.isEmpty() || !open.get(0).kind.isSeed()) {
      return open.stream().limit(1).toList();
    }
    return open.stream().filter(turn -> turn.kind.phase == open.get(0).kind.phase).toList();
  }

  /** The posts any of which may come next. None once the board is complete. */
  List<Turn> due() {
    List<Turn> open = turns(setup);
    open.removeIf(turn -> posts.stream().anyMatch(turn::isTakenBy));
    return due(open);
  }

  static String words(List<Turn> turns) {
    return turns.stream().map(Turn::toString).collect(Collectors.joining(", "));
  }

  /** The chain as it was before this post. */
  Chain before(Post post) {
    return new Chain(setup, posts.subList(0, post.index()), states.subList(0, post.index()));
  }

  List<Post> all(Kind... kinds) {
    return posts.stream().filter(post -> List.of(kinds).contains(post.kind())).toList();
  }

  Optional<Post> find(Kind kind, Party author) {
    return posts.stream().filter(new Turn(kind, author)::isTakenBy).findFirst();
  }

  /** The post whose list is the output of this layer's mix. */
  Optional<Post> mix(int layer) {
    return all(Kind.EXPLICIT_MIX, Kind.MAIN_MIX).stream().skip(layer).findFirst();
  }

  /** The posts whose lists, joined, are the ciphertexts at this layer. */
  List<Post> inputs(int layer) {
    return layer == 0 ? all(Kind.TRIP_WIRES, Kind.SUBMISSIONS) : mix(layer - 1).stream().toList();
  }
}
