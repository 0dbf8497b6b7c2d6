// Montgomery arithmetic modulo an odd number, in every lane at once.
//
// A value is an array of n lanes, lowest limb first. It holds x * R mod p with R = 2^(n * bits),
// and is always fully reduced. A result may overwrite an operand.
#ifndef SCRUTINEER_FIELD_H
#define SCRUTINEER_FIELD_H

#include "lanes.h"

// The lengths that get unrolled code, for 256 and 384 bits. Any other is a multiple of ROWS.
enum {
  SHORT = (256 + WIDEST_LIMB - 1) / WIDEST_LIMB,
  MEDIUM = (384 + WIDEST_LIMB - 1) / WIDEST_LIMB,
  ROWS = 4,
};

struct field {
  lanes negated_inverse;  // -1/p modulo 2^bits
  int n;
  int bits;
  lanes *p;
  lanes *spare;  // One value, for field_multiply alone.
};

static inline int limbs_for(int modulus_bits) {
  if (modulus_bits <= MEDIUM * WIDEST_LIMB) {
    return modulus_bits <= SHORT * WIDEST_LIMB ? SHORT : MEDIUM;
  }
  int n = (MEDIUM / ROWS + 1) * ROWS;
  while (n * limb_bits_for(n) < modulus_bits) {
    n += ROWS;
  }
  return n;
}

// r = a - b modulo p, where a - b lies between -p and p. The limbs of a may exceed their width.
INLINE void subtract_n(int n, int bits, const struct field *f, lanes *r, const lanes *a,
                       const lanes *b) {
  const uint64_t mask = (UINT64_C(1) << bits) - 1;
  const lanes *p = f->p;
  // Each column is raised by 2^bits - 1 and the first by 1 more, so that no carry is negative.
  // That adds R in all, which comes out as the last carry unless a < b.
  lanes carry = (lanes){0} + 1;
#pragma GCC unroll 14
  for (int i = 0; i < n; i++) {
    carry += a[i] + (b[i] ^ mask);
    r[i] = carry & mask;
    carry >>= bits;
  }
  const lanes negative = (lanes)(carry == 0);
  carry = (lanes){0};
#pragma GCC unroll 14
  for (int i = 0; i < n; i++) {
    carry += r[i] + (p[i] & negative);
    r[i] = carry & mask;
    carry >>= bits;
  }
}

// t = (t + a * b + m * p) / 2^(rows * bits), where a has `rows` limbs and m makes the division
// exact. The columns of t are left uncarried.
INLINE void add_rows(int n, int bits, int rows, const struct field *f, lanes *restrict t,
                     const lanes *a, const lanes *b) {
  const uint64_t mask = (UINT64_C(1) << bits) - 1;
  const lanes *p = f->p;
  lanes m[MEDIUM];
  lanes carry = {0};
#pragma GCC unroll 14
  for (int column = 0; column < rows; column++) {
    lanes low = t[column], high = {0}, quotient = {0}, unused = {0};
#pragma GCC unroll 14
    for (int row = 0; row <= column; row++) multiply_add(&low, &high, &a[row], &b[column - row]);
    low += carry;
#pragma GCC unroll 14
    for (int row = 0; row < column; row++) multiply_add(&low, &high, &m[row], &p[column - row]);
    multiply_add(&quotient, &unused, &low, &f->negated_inverse);
    m[column] = quotient & mask;
    multiply_add(&low, &high, &m[column], &p[0]);
    carry = high + (low >> bits);
  }
  for (int column = rows; column < n; column++) {
    lanes low = t[column], high = {0};
#pragma GCC unroll 14
    for (int row = 0; row < rows; row++) {
      multiply_add(&low, &high, &a[row], &b[column - row]);
      multiply_add(&low, &high, &m[row], &p[column - row]);
    }
    t[column - rows] = low + carry;
    carry = high;
  }
#pragma GCC unroll 14
  for (int past = 0; past < rows; past++) {
    lanes low = {0}, high = {0};
#pragma GCC unroll 14
    for (int row = past + 1; row < rows; row++) {
      multiply_add(&low, &high, &a[row], &b[n + past - row]);
      multiply_add(&low, &high, &m[row], &p[n + past - row]);
    }
    t[n + past - rows] = low + carry;
    carry = high;
  }
}

INLINE void multiply_n(int n, int bits, int rows, const struct field *f, lanes *t, lanes *r,
                       const lanes *a, const lanes *b) {
#pragma GCC unroll 14
  for (int i = 0; i < n; i++) t[i] = (lanes){0};
  for (int row = 0; row < n; row += rows) add_rows(n, bits, rows, f, t, a + row, b);
  subtract_n(n, bits, f, r, t, f->p);  // t is below 2p.
}

static __attribute__((noinline)) void field_multiply(const struct field *f, lanes *r,
                                                     const lanes *a, const lanes *b) {
  lanes t[MEDIUM];
  if (f->n == SHORT) {
    multiply_n(SHORT, WIDEST_LIMB, SHORT, f, t, r, a, b);
  } else if (f->n == MEDIUM) {
    multiply_n(MEDIUM, WIDEST_LIMB, MEDIUM, f, t, r, a, b);
  } else {
    multiply_n(f->n, f->bits, ROWS, f, f->spare, r, a, b);
  }
}

static __attribute__((noinline)) void field_subtract(const struct field *f, lanes *r,
                                                     const lanes *a, const lanes *b) {
  if (f->n == SHORT) {
    subtract_n(SHORT, WIDEST_LIMB, f, r, a, b);
  } else {
    subtract_n(f->n, f->bits, f, r, a, b);
  }
}

static inline void field_add(const struct field *f, lanes *r, const lanes *a, const lanes *b) {
  for (int i = 0; i < f->n; i++) r[i] = a[i] + b[i];
  field_subtract(f, r, r, f->p);
}

// Sets *zero to all ones in the lanes where a is 0.
static inline void field_is_zero(const struct field *f, lanes *zero, const lanes *a) {
  lanes any = {0};
  for (int i = 0; i < f->n; i++) any |= a[i];
  *zero = (lanes)(any == 0);
}

// Copies a to r in the lanes where *chosen is all ones.
static inline void field_select(const struct field *f, lanes *r, const lanes *chosen,
                                const lanes *a) {
  for (int i = 0; i < f->n; i++) r[i] = (a[i] & *chosen) | (r[i] & ~*chosen);
}

static inline void field_copy(const struct field *f, lanes *r, const lanes *a) {
  for (int i = 0; i < f->n; i++) r[i] = a[i];
}

#endif
