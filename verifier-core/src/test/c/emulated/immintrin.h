// The AVX-512 instructions that the kernel uses, from Intel's description of each, so that the
// source of those forms can be tested on any CPU.
#include <fenv.h>
#include <math.h>
#include <stdint.h>

typedef uint64_t __m512i __attribute__((vector_size(64)));
typedef double __m512d __attribute__((vector_size(64)));
enum { _MM_FROUND_TO_ZERO = 3, _MM_FROUND_NO_EXC = 8 };

// A vector whose lane l is the expression.
#define EACH_LANE(type, expression)                   \
  ({                                                  \
    type each;                                        \
    for (int l = 0; l < 8; l++) each[l] = expression; \
    each;                                             \
  })

#define LOW_52(x) ((x) & ((UINT64_C(1) << 52) - 1))
#define PRODUCT_52(a, b) ((unsigned __int128)LOW_52((a)[l]) * LOW_52((b)[l]))

static inline double fma_rounded(double a, double b, double c, int rounding) {
  fesetround((rounding & 3) == _MM_FROUND_TO_ZERO ? FE_TOWARDZERO : FE_TONEAREST);
  volatile double factor = a, result = fma(factor, b, c);
  fesetround(FE_TONEAREST);
  return result;
}

#define _mm512_madd52lo_epu64(sum, a, b) EACH_LANE(__m512i, (sum)[l] + LOW_52(PRODUCT_52(a, b)))
#define _mm512_madd52hi_epu64(sum, a, b) EACH_LANE(__m512i, (sum)[l] + (PRODUCT_52(a, b) >> 52))
#define _mm512_permutex2var_epi64(a, index, b) \
  EACH_LANE(__m512i, ((index)[l] & 8 ? (b) : (a))[(index)[l] & 7])
#define _mm512_cvtepu64_pd(a) EACH_LANE(__m512d, (a)[l])
#define _mm512_set1_pd(x) EACH_LANE(__m512d, x)
#define _mm512_sub_pd(a, b) ((a) - (b))
#define _mm512_fmadd_round_pd(a, b, c, rounding) \
  EACH_LANE(__m512d, fma_rounded((a)[l], (b)[l], (c)[l], rounding))
#define _mm512_fmadd_pd(a, b, c) EACH_LANE(__m512d, fma((a)[l], (b)[l], (c)[l]))
