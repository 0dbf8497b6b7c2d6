// The lane primitives. The rest of the kernel is written over these alone, and is compiled once
// for each form: FORM_IFMA, FORM_AVX2, or plain C. The plain form has the lanes and limbs of IFMA,
// so it tests that kernel on any CPU.
#ifndef SCRUTINEER_LANES_H
#define SCRUTINEER_LANES_H

#include <stdint.h>

#define INLINE static inline __attribute__((always_inline))

#if defined(FORM_IFMA) || defined(FORM_AVX2)
#include <immintrin.h>
#define PRIMITIVE INLINE
#else
#define PRIMITIVE static __attribute__((noinline))  // Unrolled, it would take seconds to compile.
#endif

#if defined(FORM_AVX2)
enum { LANES = 4, WIDEST_LIMB = 29 };
typedef uint32_t limb;
#else
enum { LANES = 8, WIDEST_LIMB = 52 };
typedef uint64_t limb;
#endif

// One 64-bit word from each of LANES independent computations. C's operators work lane by lane,
// and a comparison gives all ones or zero.
typedef uint64_t lanes __attribute__((vector_size(8 * LANES)));

// The widest limb with which a column of a product of two n-limb numbers, and of the multiple of
// the modulus that reduces it, stays below 2^64.
static inline int limb_bits_for(int n) {
#if defined(FORM_AVX2)
  return n < 32 ? 29 : n < 128 ? 28 : n < 512 ? 27 : 26;
#else
  (void)n;  // Fewer than 1024 limbs.
  return 52;
#endif
}

// Adds the product of the limbs a and b to two columns: *low + *high * 2^limb_bits grows by a * b.
PRIMITIVE void multiply_add(lanes *low, lanes *high, const lanes *a, const lanes *b) {
#if defined(FORM_IFMA)
  *low = (lanes)_mm512_madd52lo_epu64((__m512i)*low, (__m512i)*a, (__m512i)*b);
  *high = (lanes)_mm512_madd52hi_epu64((__m512i)*high, (__m512i)*a, (__m512i)*b);
#elif defined(FORM_AVX2)
  (void)high;  // Short limbs: the whole product fits in the low column.
  *low += (lanes)_mm256_mul_epu32((__m256i)*a, (__m256i)*b);
  // Keeps the compiler from putting off the additions, which spills every product to memory.
  __asm__("" : "+x"(*low));
#else
  const uint64_t mask = (UINT64_C(1) << 52) - 1;
  for (int lane = 0; lane < LANES; lane++) {
    unsigned __int128 product = (unsigned __int128)((*a)[lane] & mask) * ((*b)[lane] & mask);
    (*low)[lane] += (uint64_t)product & mask;
    (*high)[lane] += (uint64_t)(product >> 52);
  }
#endif
}

#endif
