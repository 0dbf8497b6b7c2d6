// The lane primitives. The rest of the kernel is written over these alone, and is compiled once
// for each form: FORM_IFMA, FORM_AVX512, FORM_AVX2, FORM_NEON, or plain C. The plain form has the
// lanes and limbs of IFMA, so it tests that kernel on any CPU.
#ifndef SCRUTINEER_LANES_H
#define SCRUTINEER_LANES_H

#include <stdint.h>
#include <stdlib.h>

#define INLINE static inline __attribute__((always_inline))

#if defined(FORM_NEON)
#include <arm_neon.h>
#elif defined(FORM_IFMA) || defined(FORM_AVX512) || defined(FORM_AVX2)
#include <immintrin.h>
#else
#define FORM_PLAIN
#endif

#if defined(FORM_PLAIN) || defined(CHECK_BOUNDS)
#define PRIMITIVE static __attribute__((noinline))  // Unrolled, it would take long to compile.
#else
#define PRIMITIVE INLINE
#endif

// The narrow forms multiply 32 bits by 32, and the others 52 by 52.
#if defined(FORM_AVX2)
#define NARROW
enum { LANES = 4, WIDEST_LIMB = 29 };
#elif defined(FORM_NEON)
#define NARROW
enum { LANES = 2, WIDEST_LIMB = 29 };
#else
enum { LANES = 8, WIDEST_LIMB = 52 };
#endif

// One 64-bit word from each of LANES independent computations. C's operators work lane by lane,
// and a comparison gives all ones or zero.
typedef uint64_t lanes __attribute__((vector_size(8 * LANES)));

INLINE int any_lane(const lanes *mask) {
  uint64_t any = 0;
  for (int lane = 0; lane < LANES; lane++) any |= (*mask)[lane];
  return any != 0;
}

// States a bound for every lane. A build for tests stops where one is broken.
#if defined(CHECK_BOUNDS)
#include <assert.h>
#define BOUND(holds) assert(!any_lane((lanes[]){~(lanes)(holds)}))
#else
#define BOUND(holds) (void)0
#endif

#if defined(NARROW)
// The product of the low halves of each lane, added to `sum` modulo 2^64.
INLINE lanes add_halves(lanes sum, lanes a, lanes b) {
#if defined(FORM_NEON)
  return (lanes)vmlal_u32((uint64x2_t)sum, vmovn_u64((uint64x2_t)a), vmovn_u64((uint64x2_t)b));
#else
  sum += (lanes)_mm256_mul_epu32((__m256i)a, (__m256i)b);
  // Keeps the compiler from putting off the additions, which spills every product to memory.
  __asm__("" : "+x"(sum));
  return sum;
#endif
}
#endif

// The widest limb with which a column of a product of two n-limb numbers, and of the multiple of
// the modulus that reduces it, stays below 2^64.
static inline int limb_bits_for(int n) {
  if (WIDEST_LIMB == 52) return 52;  // Products are cut in two, and n is below 1024.
  return n < 32 ? 29 : n < 128 ? 28 : n < 512 ? 27 : 26;
}

// Adds the product of the limbs a and b to two columns: *low + *high * 2^limb_bits grows by a * b.
PRIMITIVE void multiply_add(lanes *low, lanes *high, const lanes *a, const lanes *b) {
  BOUND((*a | *b) >> (WIDEST_LIMB == 52 ? 52 : 32) == 0);
  __attribute__((unused)) const lanes before = *low;
#if defined(FORM_IFMA)
  *low = (lanes)_mm512_madd52lo_epu64((__m512i)*low, (__m512i)*a, (__m512i)*b);
  *high = (lanes)_mm512_madd52hi_epu64((__m512i)*high, (__m512i)*a, (__m512i)*b);
#elif defined(FORM_AVX512)
  // The same from doubles, with nothing lost. From 2^104 to 2^105 they lie 2^52 apart, so rounding
  // 2^104 + a * b down leaves the high half in the mantissa. The second sum, 2^52 plus the low
  // half, is exact.
  enum { DOWN = _MM_FROUND_TO_ZERO | _MM_FROUND_NO_EXC };
  const __m512d x = _mm512_cvtepu64_pd((__m512i)*a), y = _mm512_cvtepu64_pd((__m512i)*b);
  const __m512d high_base = _mm512_set1_pd(0x1p104), low_base = _mm512_set1_pd(0x1p52);
  const __m512d upper = _mm512_fmadd_round_pd(x, y, high_base, DOWN);
  const __m512d lower = _mm512_fmadd_pd(x, y, _mm512_sub_pd(high_base + low_base, upper));
  *high += (lanes)upper - (lanes)high_base;
  *low += (lanes)lower - (lanes)low_base;
#elif defined(NARROW)
  (void)high;  // The whole product fits in the low column.
  *low = add_halves(*low, *a, *b);
#else
  const uint64_t mask = (UINT64_C(1) << 52) - 1;
  for (int lane = 0; lane < LANES; lane++) {
    unsigned __int128 product = (unsigned __int128)((*a)[lane] & mask) * ((*b)[lane] & mask);
    (*low)[lane] += (uint64_t)product & mask;
    (*high)[lane] += (uint64_t)(product >> 52);
  }
#endif
  BOUND(*low >= before);
}

// Sets *even to lanes 0, 2, 4... of *a and then of *b, and *odd to the other lanes.
PRIMITIVE void deal(lanes *even, lanes *odd, const lanes *a, const lanes *b) {
#if defined(FORM_IFMA) || defined(FORM_AVX512)
  const lanes evens = {0, 2, 4, 6, 8, 10, 12, 14};
  *even = (lanes)_mm512_permutex2var_epi64((__m512i)*a, (__m512i)evens, (__m512i)*b);
  *odd = (lanes)_mm512_permutex2var_epi64((__m512i)*a, (__m512i)(evens + 1), (__m512i)*b);
#elif defined(FORM_AVX2)
  const __m256i fronts = _mm256_permute2x128_si256((__m256i)*a, (__m256i)*b, 0x20);
  const __m256i backs = _mm256_permute2x128_si256((__m256i)*a, (__m256i)*b, 0x31);
  *even = (lanes)_mm256_unpacklo_epi64(fronts, backs);
  *odd = (lanes)_mm256_unpackhi_epi64(fronts, backs);
#elif defined(FORM_NEON)
  *even = (lanes)vuzp1q_u64((uint64x2_t)*a, (uint64x2_t)*b);
  *odd = (lanes)vuzp2q_u64((uint64x2_t)*a, (uint64x2_t)*b);
#else
  for (int lane = 0; lane < LANES; lane++) {
    const lanes *source = lane < LANES / 2 ? a : b;
    (*even)[lane] = (*source)[2 * lane % LANES];
    (*odd)[lane] = (*source)[2 * lane % LANES + 1];
  }
#endif
}

// Lane j of v[i] becomes lane i of v[j]. Each round rotates the bits of the pair (i, j) by one.
INLINE void transpose(lanes v[LANES]) {
#pragma GCC unroll 3
  for (int round = 1; round < LANES; round *= 2) {
    lanes dealt[LANES];
#pragma GCC unroll 4
    for (int i = 0; i < LANES / 2; i++) {
      deal(&dealt[i], &dealt[LANES / 2 + i], &v[2 * i], &v[2 * i + 1]);
    }
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) v[i] = dealt[i];
  }
}

#endif
