package org.scrutineer.internal.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.internal.input.Password;

/** The user's choices that only some formats read. Each format declares its own keys. */
public final class Settings {
  public static final Settings NONE = new Settings(Map.of());

  /** Opens encrypted archives. */
  public static final Key<Password> PASSWORD = new Key<>("password-file", Password.class);

  /**
   * Names one choice.
   *
   * @param onlyFor the one format that can honour it, if it must not be passed over in silence
   */
  public record Key<T>(String name, Class<T> type, Optional<String> onlyFor) {
    public Key(String name, Class<T> type) {
      this(name, type, Optional.empty());
    }

    /** An option that asks for a comparison which only this format can make. */
    public static <T> Key<T> pin(String option, Class<T> type, String format) {
      return new Key<>(option, type, Optional.of(format));
    }
  }

  private final Map<Key<?>, Object> values;

  private Settings(Map<Key<?>, Object> values) {
    this.values = values;
  }

  public <T> Settings with(Key<T> key, T value) {
    Map<Key<?>, Object> more = new HashMap<>(values);
    more.put(key, value);
    return new Settings(Map.copyOf(more));
  }

  /** Says, of each pin that this format would pass over, why it is not compared. */
  public List<String> pinsIgnoredBy(String format) {
    return values.keySet().stream()
        .filter(key -> !key.onlyFor().orElse(format).equals(format))
        .map(
            key ->
                "--" + key.name() + " is for the format " + key.onlyFor().orElseThrow() + " alone")
        .sorted()
        .toList();
  }

  public <T> Optional<T> get(Key<T> key) {
    return Optional.ofNullable(values.get(key)).map(key.type()::cast);
  }
}
