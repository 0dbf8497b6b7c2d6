package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.LIST;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;

/** The good posts with their lists: all that the authors signed, and all that blame may rest on. */
record Evidence(Chain chain, Onions onions, Keys keys, Map<Post, Listing> lists) {
  private static final int LONG_LIST = 500;

  /** A list, or the reason why there is none, which counts only if the lists before it are good. */
  @FunctionalInterface
  private interface Reading {
    Listing get();
  }

  /** Reads the lists side by side, and cuts the chain before the first that is not as signed. */
  static Evidence gather(Chain signed, Job job, Stage stage) {
    var onions = new Onions(signed.setup());
    var keys = new Keys(signed, onions);
    List<Post> posts = signed.posts().stream().filter(post -> post.kind().isList()).toList();
    if (posts.stream().anyMatch(post -> post.list().orElseThrow().count() >= LONG_LIST)) {
      Onions.warmUp();
    }
    List<Reading> readings =
        job.compute()
            .workers()
            .map(posts.size(), i -> read(posts.get(i), signed, onions, keys, job));
    Map<Post, Listing> lists = new HashMap<>();
    for (int i = 0; i < posts.size(); i++) {
      Optional<Listing> listing = Optional.empty();
      try {
        listing = stage.attempt(LIST, readings.get(i)::get);
      } catch (Unverifiable e) {
        job.audit().obstacle(String.valueOf(e.getMessage()));
      }
      if (listing.isEmpty()) {
        Chain good = signed.before(posts.get(i));
        return new Evidence(good, onions, new Keys(good, onions), lists);
      }
      lists.put(posts.get(i), listing.get());
    }
    stage.finish(LIST);
    return new Evidence(signed, onions, keys, lists);
  }

  private static Reading read(Post post, Chain chain, Onions onions, Keys keys, Job job) {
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
    try {
      Listing listing =
          new ListReader(post, entryBytes, opener, setup.suite(), job.compute()).read(job.top());
      return () -> listing;
    } catch (Malformed | Unverifiable e) {
      return () -> {
        throw e;
      };
    }
  }

  Setup setup() {
    return chain.setup();
  }

  Listing list(Post post) {
    return Objects.requireNonNull(lists.get(post));
  }

  /** The lists that, joined, are the ciphertexts at this layer. */
  List<Listing> inputs(int layer) {
    return chain.inputs(layer).stream().map(this::list).toList();
  }
}
