package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.LIST;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.read.Parallel;

/** The good posts with their lists: all that the authors signed, and all that blame may rest on. */
record Evidence(Chain chain, Onions onions, LayerKeys keys, Map<Post, PostedList> lists) {
  private static final int LONG_LIST = 500;

  /** Each post reads its file anew. On an honest board only two lists can be equal: empty ones. */
  private static final int MOST_POSTS_OF_A_FILE = 2;

  /** Reads the lists side by side, and cuts the chain before the first that is not as signed. */
  static Evidence gather(Chain signed, Job job, Stage stage) {
    var onions = new Onions(signed.setup());
    var keys = new LayerKeys(signed, onions);
    List<Post> posts = signed.posts().stream().filter(post -> post.kind().isList()).toList();
    if (posts.stream().anyMatch(post -> post.list().orElseThrow().count() >= LONG_LIST)) {
      Onions.warmUp();
    }
    List<Supplier<PostedList>> readings =
        Parallel.outcomes(job.workers(), posts, post -> read(post, signed, onions, keys, job));
    Map<Post, PostedList> lists = new HashMap<>();
    for (int i = 0; i < posts.size(); i++) {
      Optional<PostedList> listing = stage.attemptAlone(LIST, readings.get(i));
      if (listing.isEmpty()) {
        Chain good = signed.before(posts.get(i));
        return new Evidence(good, onions, new LayerKeys(good, onions), lists);
      }
      lists.put(posts.get(i), listing.get());
    }
    stage.finish(LIST);
    return new Evidence(signed, onions, keys, lists);
  }

  private static PostedList read(Post post, Chain chain, Onions onions, LayerKeys keys, Job job) {
    Setup setup = chain.setup();
    int layer = chain.all(Kind.EXPLICIT_MIX, Kind.MAIN_MIX).indexOf(post) + 1;
    int entryBytes = setup.messageBytes();
    Optional<ListReader.Opener> opener = Optional.empty();
    if (post.kind() != Kind.OUTCOME) {
      entryBytes = Math.toIntExact(setup.onionBytes(layer));
      opener =
          keys.secret(layer)
              .filter(secret -> !job.audit().skipsProofs())
              .map(secret -> entry -> onions.decrypt(layer, secret, entry));
    }
    long uses =
        chain.posts().subList(0, post.index() + 1).stream()
            .filter(other -> other.kind().isList() && Names.same(other.file(), post.file()))
            .count();
    Limits.require(
        uses, MOST_POSTS_OF_A_FILE, BoardFile.NAME, "the number of posts that name one file");
    return new ListReader(post, entryBytes, opener, setup.suite(), job.compute()).read(job.top());
  }

  Setup setup() {
    return chain.setup();
  }

  PostedList list(Post post) {
    return Objects.requireNonNull(lists.get(post));
  }

  /** The lists that, joined, are the ciphertexts at this layer. */
  List<PostedList> inputs(int layer) {
    return chain.inputs(layer).stream().map(this::list).toList();
  }
}
