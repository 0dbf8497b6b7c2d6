package org.scrutineer.internal.format.tripwire;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.internal.format.tripwire.Setup.Party;

/** The posted encryption keys, and the secret keys that revealed seeds have proved to be theirs. */
final class LayerKeys {
  private final Chain chain;
  private final Setup setup;
  private final Map<Post, Kem.SecretKey> revealed = new HashMap<>();

  LayerKeys(Chain chain, Onions onions) {
    this.chain = chain;
    setup = chain.setup();
    List<Post> posted = chain.all(Kind.AUDITOR_KEYS);
    List<String> auditors = posted.stream().map(Post::author).toList();
    for (Post post : chain.all(Kind.EXPLICIT_KEY, Kind.REPETITION_KEY)) {
      if (post.value().length() == Onions.SEED_BYTES) {
        int a = auditors.indexOf(post.author());
        boolean explicit = post.kind() == Kind.EXPLICIT_KEY;
        int layer = explicit ? a : setup.lastLayer();
        Kem.KeyPair pair = onions.keyPair(post.author(), layer, post.value());
        if (pair.publicKey().equals(posted.get(a).fields().get(explicit ? 0 : 1))) {
          revealed.put(post, pair.secretKey());
        }
      }
    }
  }

  /** Whether the seed in this post gives the key that its author posted. */
  boolean matches(Post seed) {
    return revealed.containsKey(seed);
  }

  /** All the secret keys of a layer, if they are known. */
  Optional<List<Kem.SecretKey>> secret(int layer) {
    List<Party> auditors = setup.auditors();
    if (layer == setup.lastLayer()) {
      return secret(Kind.REPETITION_KEY, auditors);
    }
    return layer < auditors.size()
        ? secret(Kind.EXPLICIT_KEY, List.of(auditors.get(layer)))
        : Optional.empty();
  }

  private Optional<List<Kem.SecretKey>> secret(Kind kind, List<Party> holders) {
    List<Kem.SecretKey> keys =
        holders.stream()
            .flatMap(holder -> chain.find(kind, holder).map(revealed::get).stream())
            .toList();
    return keys.size() == holders.size() ? Optional.of(keys) : Optional.empty();
  }

  /** The public keys of every layer, if all are posted and well formed. */
  Optional<List<List<Kem.PublicKey>>> layers() {
    Kem kem = setup.suite().kem();
    List<List<Kem.PublicKey>> layers = new ArrayList<>();
    List<Kem.PublicKey> repetition = new ArrayList<>();
    for (Post post : chain.all(Kind.AUDITOR_KEYS, Kind.MIXER_KEY)) {
      kem.publicKey(post.value()).ifPresent(key -> layers.add(List.of(key)));
      if (post.kind() == Kind.AUDITOR_KEYS) {
        kem.publicKey(post.fields().get(1)).ifPresent(repetition::add);
      }
    }
    if (layers.size() < setup.lastLayer() || repetition.size() < setup.auditors().size()) {
      return Optional.empty();
    }
    layers.add(repetition);
    return Optional.of(layers);
  }
}
