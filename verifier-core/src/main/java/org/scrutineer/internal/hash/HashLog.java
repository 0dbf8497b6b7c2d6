package org.scrutineer.internal.hash;

import java.security.MessageDigest;

/**
 * Is shown the bytes that go into the hashes behind one value, for a trace. No verdict depends on
 * it.
 */
@FunctionalInterface
public interface HashLog {
  HashLog NONE = name -> Input.NONE;

  /** The logs of a stage, by the names of its values. */
  @FunctionalInterface
  interface Source {
    Source NONE = value -> HashLog.NONE;

    HashLog of(String value);
  }

  /** The input of one hash, as it arrives. */
  interface Input {
    Input NONE = new Input() {};

    /** Names the bytes that follow. */
    default void part(String name) {}

    default void put(byte[] bytes) {}

    /** An input that also goes into the digest. */
    default Input feeding(MessageDigest digest) {
      Input log = this;
      return new Input() {
        @Override
        public void part(String name) {
          log.part(name);
        }

        @Override
        public void put(byte[] bytes) {
          digest.update(bytes);
          log.put(bytes);
        }
      };
    }
  }

  /** Begins the next input. One whose hash goes into another comes before it. */
  Input input(String name);

  /**
   * A whole input. Its parts bear these names, which have commas between them, and any further ones
   * the last with a number.
   */
  default void note(String name, String partNames, byte[]... parts) {
    if (equals(NONE)) {
      return;
    }
    Input input = input(name);
    String[] names = partNames.split(", ", -1);
    int last = names.length - 1;
    for (int i = 0; i < parts.length; i++) {
      input.part(
          i < last || parts.length == names.length ? names[i] : names[last] + " " + (i - last));
      input.put(parts[i]);
    }
  }
}
