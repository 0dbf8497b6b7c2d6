package org.scrutineer.internal.engine.fast.gmp;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.engine.fast.NativeFolder;

/** The few documented, reentrant GMP functions that we call. Addresses travel as {@code long}. */
final class LibGmp {
  /** The size of an {@code mpz_t}: two ints and a pointer. */
  static final int MPZ_BYTES = 16;

  private LibGmp() {}

  /** Binds the functions, or throws {@link UnsatisfiedLinkError}. */
  static void bind() {
    NativeFolder.prepareJna();
    // The declarations below take pointers and limbs to be 64 bits, low byte first. On Windows
    // mp_size_t is 32 bits, and GMP reads the low half of the 64 that each argument is given.
    if (Native.POINTER_SIZE != 8 || !ByteOrder.nativeOrder().equals(ByteOrder.LITTLE_ENDIAN)) {
      throw new UnsatisfiedLinkError("it needs a 64-bit little-endian system");
    }
    NativeLibrary library = open();
    Pointer bitsPerLimb = library.getGlobalVariableAddress("__gmp_bits_per_limb");
    if (bitsPerLimb.getInt(0) != Long.SIZE) {
      throw new UnsatisfiedLinkError("its limbs are not 64 bits wide");
    }
    Native.register(LibGmp.class, library);
  }

  /**
   * Where the system's packages install the library. Given a bare name, macOS's loader would look
   * in the current folder, which may be a transcript's, and so would Linux's if {@code
   * LD_LIBRARY_PATH} had an empty entry.
   */
  static List<String> places(boolean mac, String architecture) {
    if (mac) {
      return Stream.of("/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib")
          .map(folder -> folder + "/libgmp.10.dylib")
          .toList();
    }
    String multiarch = architecture.replace("x86-64", "x86_64").replace("ppc64", "powerpc64");
    String debian = "/usr/lib/" + multiarch + "-linux-gnu";
    return Stream.of(debian, "/usr/lib64", "/lib64", "/usr/lib", "/usr/local/lib")
        .map(folder -> folder + "/libgmp.so.10")
        .toList();
  }

  private static String inBundle() {
    return NativeFolder.installed()
        .orElseThrow(() -> new UnsatisfiedLinkError("no launcher has named its folder"))
        .resolve("libgmp-10.dll")
        .toString();
  }

  private static NativeLibrary open() {
    List<String> places =
        Platform.isWindows() ? List.of(inBundle()) : places(Platform.isMac(), Platform.ARCH);
    var failure = new UnsatisfiedLinkError("it is none of " + String.join(", ", places));
    for (String place : places) {
      try {
        if (Files.isRegularFile(Path.of(place))) {
          return NativeLibrary.getInstance(place);
        }
      } catch (UnsatisfiedLinkError forAnotherCpu) {
        failure = forAnotherCpu;
      }
    }
    throw failure;
  }

  static native void __gmpn_mul_n(long product, long a, long b, long limbs);

  static native void __gmpn_sqr(long square, long a, long limbs);

  static native void __gmpn_tdiv_qr(
      long quotient, long remainder, long zero, long n, long nLimbs, long d, long dLimbs);

  static native long __gmpz_roinit_n(long integer, long limbs, long count);

  static native void __gmpz_init(long integer);

  static native void __gmpz_clear(long integer);

  static native void __gmpz_powm(long power, long base, long exponent, long modulus);

  static native int __gmpz_jacobi(long value, long modulus);

  static native long __gmpz_export(
      long target, long count, int order, long size, int endian, long nails, long integer);
}
