package org.scrutineer.internal.engine;

import org.junit.jupiter.api.Assumptions;
import org.scrutineer.internal.engine.fast.FastEngine;
import org.scrutineer.internal.engine.fast.gmp.GmpEngine;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.engine.fast.simd.SimdEngine;

/** Every engine and form. One that this machine lacks makes its tests skip. */
public enum EngineUnderTest {
  JAVA,
  GMP,
  SIMD_PLAIN,
  SIMD_NEON,
  SIMD_AVX2,
  SIMD_AVX512,
  SIMD_IFMA;

  public FastEngine engine() {
    try {
      return switch (this) {
        case JAVA -> new JavaEngine();
        case GMP -> new GmpEngine();
        case SIMD_PLAIN -> new SimdEngine(SimdEngine.Form.PLAIN);
        case SIMD_NEON -> new SimdEngine(SimdEngine.Form.NEON);
        case SIMD_AVX2 -> new SimdEngine(SimdEngine.Form.AVX2);
        case SIMD_AVX512 -> new SimdEngine(SimdEngine.Form.AVX512);
        case SIMD_IFMA -> new SimdEngine(SimdEngine.Form.IFMA);
      };
    } catch (LinkageError absent) {
      if (String.valueOf(absent.getMessage()).contains("self-test")) {
        throw new AssertionError(absent);
      }
      return Assumptions.abort(this + " is absent: " + absent.getMessage());
    }
  }
}
