package org.scrutineer.internal.format;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The user's choices that only some formats read. Each format declares its own keys. */
public final class Settings {
  public static final Settings NONE = new Settings(Map.of());

  /** Names one choice. */
  public record Key<T>(String name, Class<T> type) {}

  private final Map<Key<?>, Object> values;

  private Settings(Map<Key<?>, Object> values) {
    this.values = values;
  }

  public <T> Settings with(Key<T> key, T value) {
    Map<Key<?>, Object> more = new HashMap<>(values);
    more.put(key, value);
    return new Settings(Map.copyOf(more));
  }

  public <T> Optional<T> get(Key<T> key) {
    return Optional.ofNullable(values.get(key)).map(key.type()::cast);
  }
}
