// Montgomery products modulo an odd number, in every lane at once.
//
// A value is an array of n lanes, lowest limb first. It holds x * R mod p with R = 2^(n * bits),
// which is above 8p. It is below p unless it is called loose, which means below 2p. A result may
// overwrite an operand.
#ifndef SCRUTINEER_PRODUCT_H
#define SCRUTINEER_PRODUCT_H

#include <string.h>

#include "lanes.h"

// The lengths that get unrolled code, for 256 and 384 bits. Any other is a multiple of ROWS.
enum {
  SHORT = (256 + 3 + WIDEST_LIMB - 1) / WIDEST_LIMB,
  MEDIUM = (384 + 3 + WIDEST_LIMB - 1) / WIDEST_LIMB,
  ROWS = 4,
};

// The lengths whose bases prepared.h can prepare are whole blocks, and R is above 2^SPARE_BITS * p.
enum { BLOCK = 8, LEAST_PREPARED = 32, MOST_PREPARED = 256, SPARE_BITS = 7 };

static inline int can_prepare(int n) {
  return WIDEST_LIMB < 32 && n >= LEAST_PREPARED && n <= MOST_PREPARED;
}

struct field {
  lanes negated_inverse;  // -1/p modulo 2^bits
  int n;
  int bits;
  int is_p256;
  lanes *p, *p_plus_one;
  lanes *three_p;        // Each limb but the top one is at least three times the largest limb.
  lanes *sum, *doubled;  // For multiply_long alone.
  int busy;              // So many lanes count. The products in the others may be wrong.
};

static inline int limbs_for(int modulus_bits) {
  if (modulus_bits <= 384) return modulus_bits <= 256 ? SHORT : MEDIUM;
  int n = (MEDIUM / ROWS + 1) * ROWS;
  while (n * limb_bits_for(n) < modulus_bits + SPARE_BITS || (can_prepare(n) && n % BLOCK != 0)) {
    n += ROWS;
  }
  return n;
}

// Carries the columns of t, a number below R, into limbs.
INLINE void carry_n(int n, int bits, lanes *r, const lanes *t) {
  lanes carry = {0};
#pragma GCC unroll 14
  for (int i = 0; i < n; i++) {
    carry += t[i];
    r[i] = carry & ((UINT64_C(1) << bits) - 1);
    carry >>= bits;
  }
}

// Finds the multiple m of p that clears the low bits of a column, and adds m * p[0].
INLINE void clear_column(int bits, const struct field *f, lanes *m, lanes *low, lanes *high) {
  lanes quotient = {0}, unused = {0};
  const uint64_t mask = (UINT64_C(1) << bits) - 1;
  const lanes bottom = *low & mask;
  multiply_add(&quotient, &unused, &bottom, &f->negated_inverse);
  *m = quotient & mask;
  multiply_add(low, high, m, &f->p[0]);
}

// Whether P-256's p + 1 = 2^256 - 2^224 + 2^192 + 2^96 has a bit in this limb.
INLINE int p256_has_limb(int i) {
  return i == 96 / WIDEST_LIMB || i == 192 / WIDEST_LIMB || i >= 224 / WIDEST_LIMB;
}

// Adds m times limb j of p + 1. Two of P-256's are single bits, where a shift is cheaper.
INLINE void add_p256_limb(lanes *low, lanes *high, const lanes *m, const lanes *p_plus_one, int j) {
  if (WIDEST_LIMB < 32 && j < 224 / WIDEST_LIMB) {
    *low += *m << (j == 96 / WIDEST_LIMB ? 96 : 192) % WIDEST_LIMB;
  } else {
    multiply_add(low, high, m, &p_plus_one[j]);
  }
}

// The columns t of a whole product, not yet carried. The first three arguments are constants, so
// every loop is unrolled. For P-256, m * p is m * (p + 1) - m: most limbs of p + 1 are 0, and m is
// the column itself.
INLINE void columns_short(int n, int square, int p256, const struct field *f, lanes *restrict t,
                          const lanes *a, const lanes *b) {
  const lanes *p = p256 ? f->p_plus_one : f->p;
  lanes m[MEDIUM], carry = {0};
#pragma GCC unroll 28
  for (int column = 0; column < 2 * n; column++) {
    lanes low = {0}, high = {0};
#pragma GCC unroll 14
    for (int i = 0; i < n; i++) {
      const int j = column - i;
      if (j >= 0 && j < n && (!square || i < j)) multiply_add(&low, &high, &a[i], &b[j]);
    }
    if (square) {
      low += low;
      high += high;
      if (column % 2 == 0) multiply_add(&low, &high, &a[column / 2], &a[column / 2]);
    }
#pragma GCC unroll 14
    for (int i = 0; i < n; i++) {
      const int j = column - i;
      if (j <= 0 || j >= n) continue;
      if (!p256) multiply_add(&low, &high, &m[i], &p[j]);
      if (p256 && p256_has_limb(j)) add_p256_limb(&low, &high, &m[i], p, j);
    }
    low += carry;
    if (column >= n) {
      t[column - n] = low;
      carry = high;
      continue;
    }
    if (p256) {
      m[column] = low & ((UINT64_C(1) << WIDEST_LIMB) - 1);
    } else {
      clear_column(WIDEST_LIMB, f, &m[column], &low, &high);
    }
    carry = high + (low >> WIDEST_LIMB);
  }
}

INLINE void multiply_short(int n, int square, int p256, const struct field *f, lanes *r,
                           const lanes *a, const lanes *b) {
  lanes t[MEDIUM];
  columns_short(n, square, p256, f, t, a, b);
  carry_n(n, WIDEST_LIMB, r, t);
}

// ROWS columns from the middle of add_rows.
INLINE void add_block(int with_b, lanes *t, lanes *carry, const lanes *a, const lanes *b,
                      const lanes *m, const lanes *p) {
#pragma GCC unroll 4
  for (int column = 0; column < ROWS; column++) {
    lanes low = t[column], high = {0};
#pragma GCC unroll 4
    for (int row = 0; row < ROWS; row++) {
      if (with_b) multiply_add(&low, &high, &a[row], &b[column - row]);
      multiply_add(&low, &high, &m[row], &p[column - row]);
    }
    t[column - ROWS] = low + *carry;
    *carry = high;
  }
}

// t = (t + a * b + m * p) / 2^(ROWS * bits), where a has ROWS limbs and m makes the division exact.
// The lowest `zeros` limbs of b are 0. The columns of t are left uncarried.
static void add_rows(const struct field *f, lanes *restrict t, const lanes *a, const lanes *b,
                     int zeros) {
  const int n = f->n, bits = f->bits;
  const lanes *p = f->p;
  lanes m[ROWS], carry = {0};
#pragma GCC unroll 4
  for (int column = 0; column < ROWS; column++) {
    lanes low = t[column], high = {0};
#pragma GCC unroll 4
    for (int row = 0; row <= column; row++) multiply_add(&low, &high, &a[row], &b[column - row]);
#pragma GCC unroll 4
    for (int row = 0; row < column; row++) multiply_add(&low, &high, &m[row], &p[column - row]);
    low += carry;
    clear_column(bits, f, &m[column], &low, &high);
    carry = high + (low >> bits);
  }
  int block = ROWS;
  for (; block < zeros; block += ROWS) add_block(0, t + block, &carry, a, b + block, m, p + block);
  for (; block < n; block += ROWS) add_block(1, t + block, &carry, a, b + block, m, p + block);
#pragma GCC unroll 4
  for (int past = 0; past < ROWS; past++) {
    lanes low = {0}, high = {0};
#pragma GCC unroll 4
    for (int row = past + 1; row < ROWS; row++) {
      multiply_add(&low, &high, &a[row], &b[n + past - row]);
      multiply_add(&low, &high, &m[row], &p[n + past - row]);
    }
    t[n + past - ROWS] = low + carry;
    carry = high;
  }
}

// A square takes each product of two different rows once: its rows meet themselves, twice what
// lies above them, and nothing below.
static void add_square(const struct field *f, lanes *t, const lanes *a) {
  lanes *b = f->doubled;
  for (int i = 0; i < f->n; i++) b[i] = a[i] + a[i];
  carry_n(f->n, f->bits, b, b);
  for (int row = 0; row < f->n; row += ROWS) {
    for (int i = row; i < row + ROWS; i++) b[i] = a[i];
    if (row + ROWS < f->n) b[row + ROWS] &= ~UINT64_C(1);  // That bit was carried from these rows.
    add_rows(f, t, a + row, b, row);
    for (int i = row; i < row + ROWS; i++) b[i] = (lanes){0};
  }
}

static __attribute__((noinline)) void multiply_long(const struct field *f, lanes *r, const lanes *a,
                                                    const lanes *b) {
  lanes *t = f->sum;
  for (int i = 0; i < f->n; i++) t[i] = (lanes){0};
  if (a == b) {
    add_square(f, t, a);
  } else {
    for (int row = 0; row < f->n; row += ROWS) add_rows(f, t, a + row, b, 0);
  }
  carry_n(f->n, f->bits, r, t);
}

// Adds x[i] * y[first - i + lane] to each lane's column, for i from `from` up to `to`.
INLINE void add_columns(lanes *low, lanes *high, const uint64_t *x, const uint64_t *y, int first,
                        int from, int to) {
  lanes sum_low = {0}, sum_high = {0};
#pragma GCC unroll 4
  for (int i = from; i < to; i++) {
    lanes factor = (lanes){0} + x[i], others;
    memcpy(&others, y + first - i, sizeof others);
    multiply_add(&sum_low, &sum_high, &factor, &others);
  }
  *low += sum_low;
  *high += sum_high;
}

// The product in one lane alone, with the lanes sharing its columns. It takes a fraction of the
// time of a whole vector, which counts in a chain of squarings.
static __attribute__((noinline)) void multiply_lane(const struct field *f, int lane, lanes *r,
                                                    const lanes *a, const lanes *b) {
  const int n = f->n, bits = f->bits;
  const uint64_t mask = (UINT64_C(1) << bits) - 1;
  // The factors y and p have a vector of zeros on either side.
  uint64_t x[n], m[n], padded[2 * n + 3 * LANES], *y = padded + LANES, *p = y + n + LANES;
  memset(padded, 0, sizeof padded);
  for (int i = 0; i < n; i++) x[i] = a[i][lane], y[i] = b[i][lane], p[i] = f->p[i][0];
  unsigned __int128 carry = 0;
  for (int first = 0; first < 2 * n; first += LANES) {
    const int from = first < n ? 0 : first - n + 1;
    lanes low = {0}, high = {0};
    add_columns(&low, &high, x, y, first, from, first + LANES < n ? first + LANES : n);
    add_columns(&low, &high, m, p, first, from, first < n ? first : n);
    for (int column = first; column < first + LANES; column++) {
      carry += low[column - first] + ((unsigned __int128)high[column - first] << bits);
      for (int i = first; i < column && i < n; i++) {
        carry += (unsigned __int128)m[i] * p[column - i];
      }
      if (column < n) {
        m[column] = (uint64_t)carry * f->negated_inverse[0] & mask;
        carry += (unsigned __int128)m[column] * p[0];
      } else {
        r[column - n][lane] = (uint64_t)carry & mask;
      }
      carry >>= bits;
    }
  }
}

// The result is loose if a * b is below R * p, since (R * p + R * p) / R is 2p. So it is for two
// loose operands, for a loose one and one below 4p, and for one below p and any other.
static __attribute__((noinline)) void multiply_loose(const struct field *f, lanes *r,
                                                     const lanes *a, const lanes *b) {
  if (f->is_p256) {
    a == b ? multiply_short(SHORT, 1, 1, f, r, a, a) : multiply_short(SHORT, 0, 1, f, r, a, b);
  } else if (f->n == SHORT) {
    multiply_short(SHORT, 0, 0, f, r, a, b);
  } else if (f->n == MEDIUM) {
    a == b ? multiply_short(MEDIUM, 1, 0, f, r, a, a) : multiply_short(MEDIUM, 0, 0, f, r, a, b);
  } else if (4 * f->busy <= LANES && f->n >= 4 * ROWS) {
    for (int lane = 0; lane < f->busy; lane++) multiply_lane(f, lane, r, a, b);
  } else {
    multiply_long(f, r, a, b);
  }
}

#endif
