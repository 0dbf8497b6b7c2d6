package org.scrutineer.internal.engine.fast.simd;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.scrutineer.internal.engine.fast.NativeFolder;

/** The C library of {@code src/main/c}, whose {@code kernel.h} says what each function does. */
final class LibLanes {
  static final int DONE = 0;
  static final int NO_MEMORY = 1;

  private static final String FOLDER = "/org/scrutineer/internal/engine/simd/";

  private static boolean bound;

  private LibLanes() {}

  /** Binds the library, or throws {@link UnsatisfiedLinkError}. */
  static synchronized void bind() {
    if (bound) {
      return;
    }
    String name = fileName(System.getProperty("os.name"), System.getProperty("os.arch"));
    try (InputStream packed = LibLanes.class.getResourceAsStream(FOLDER + name)) {
      if (packed == null) {
        throw new UnsatisfiedLinkError("this jar has no " + name);
      }
      NativeFolder.prepareJna();
      Optional<Path> installed = NativeFolder.installed();
      if (installed.isPresent()) {
        bindCopy(installed.get().resolve(name), packed.readAllBytes());
      } else {
        unpackAndBind(NativeFolder.temporary().resolve(name), packed);
      }
    } catch (IOException e) {
      throw new UnsatisfiedLinkError("cannot reach the library: " + e);
    }
    bound = true;
  }

  /** Java's name for Windows includes the version. */
  static String fileName(String system, String architecture) {
    return system.startsWith("Windows")
        ? "Windows-" + architecture + ".dll"
        : system + "-" + architecture + ".so";
  }

  /** The record gives the jar's digest, which must vouch for this code too. */
  private static void bindCopy(Path file, byte[] original) throws IOException {
    if (!Arrays.equals(Files.readAllBytes(file), original)) {
      throw new UnsatisfiedLinkError(file + " differs from the one in the jar");
    }
    Native.register(LibLanes.class, NativeLibrary.getInstance(file.toString()));
  }

  private static void unpackAndBind(Path file, InputStream packed) throws IOException {
    try {
      Files.copy(packed, file);
      Native.register(LibLanes.class, NativeLibrary.getInstance(file.toString()));
    } finally {
      var unused = file.toFile().delete(); // Windows refuses, and the library works all the same.
    }
  }

  /** The address of a form of the kernel, or 0 if this CPU cannot run it. */
  static native long lanes_kernel(int form);

  static native int lanes_count(long kernel);

  static native int lanes_radix_bits(long kernel, int modulusBits);

  static native long lanes_open(long kernel, byte[] constants, int modulusBits, int values);

  static native void lanes_close(long kernel, long workspace);

  static native int lanes_reserve(long kernel, long workspace, int slots);

  static native void lanes_load(long kernel, long workspace, byte[] records, int count, int first);

  static native void lanes_store(
      long kernel, long workspace, int[] slots, int count, byte[] records);

  static native void lanes_copy(long kernel, long workspace, int[] slots, int count, int first);

  static native int lanes_multiply(
      long kernel, long workspace, int[] left, int[] right, int count, int first);

  static native void lanes_raise(
      long kernel, long workspace, byte[] records, int count, byte[] exponent, int exponentBytes);

  static native void lanes_sides(long kernel, long workspace, byte[] records, int count);

  static native void lanes_negate(long kernel, long workspace, int[] slots, int count, int first);

  static native void lanes_lift(
      long kernel, long workspace, byte[] records, int count, byte[] exponent, int exponentBytes);

  static native int lanes_prepares(long kernel, int modulusBits);

  static native int lanes_bucket_products(
      long kernel,
      long workspace,
      byte[] bases,
      byte[] exponents,
      int bytes,
      int count,
      int width,
      int firstWindow,
      int windows,
      byte[] products);
}
