// The arithmetic of a field on the values of product.h, in every lane at once.
#ifndef SCRUTINEER_FIELD_H
#define SCRUTINEER_FIELD_H

#include "product.h"

// r = a - b modulo p, where a - b lies between -p and p. The limbs of a may exceed their width.
INLINE void subtract_n(int n, int bits, const struct field *f, lanes *r, const lanes *a,
                       const lanes *b) {
  const uint64_t mask = (UINT64_C(1) << bits) - 1;
  const lanes *p = f->p;
  // Each column is raised by 2^bits - 1 and the first by 1 more, so that no carry is negative.
  // That adds R in all, which comes out as the last carry unless a < b.
  // The sum with p is carried alongside, as a second pass would have to wait for the first.
  lanes carry = (lanes){0} + 1, wrapped_carry = carry, plain[n], wrapped[n];
#pragma GCC unroll 14
  for (int i = 0; i < n; i++) {
    const lanes column = a[i] + (b[i] ^ mask);
    plain[i] = carry + column;
    wrapped[i] = wrapped_carry + (column + p[i]);
    carry = plain[i] >> bits;
    wrapped_carry = wrapped[i] >> bits;
  }
  const lanes negative = (lanes)(carry == 0);
#pragma GCC unroll 14
  for (int i = 0; i < n; i++) r[i] = ((wrapped[i] & negative) | (plain[i] & ~negative)) & mask;
}

static __attribute__((noinline)) void field_subtract(const struct field *f, lanes *r,
                                                     const lanes *a, const lanes *b) {
  if (f->n == SHORT) {
    subtract_n(SHORT, WIDEST_LIMB, f, r, a, b);
  } else if (f->n == MEDIUM) {
    subtract_n(MEDIUM, WIDEST_LIMB, f, r, a, b);
  } else {
    subtract_n(f->n, f->bits, f, r, a, b);
  }
}

// The operands may be loose.
static inline void field_multiply(const struct field *f, lanes *r, const lanes *a, const lanes *b) {
  multiply_loose(f, r, a, b);
  field_subtract(f, r, r, f->p);
}

static inline void field_add(const struct field *f, lanes *r, const lanes *a, const lanes *b) {
  for (int i = 0; i < f->n; i++) r[i] = a[i] + b[i];
  field_subtract(f, r, r, f->p);
}

INLINE void difference_n(int n, int bits, const struct field *f, lanes *r, const lanes *a,
                         const lanes *b) {
  lanes t[n];
#pragma GCC unroll 14
  for (int i = 0; i < n; i++) t[i] = a[i] + f->three_p[i] - b[i];
  carry_n(n, bits, r, t);
}

// r = a - b + 3p, with no comparison. It is below 4p, and fit only to be multiplied.
INLINE void lazy_difference(const struct field *f, lanes *r, const lanes *a, const lanes *b) {
  if (f->n == SHORT) {
    difference_n(SHORT, WIDEST_LIMB, f, r, a, b);
  } else if (f->n == MEDIUM) {
    difference_n(MEDIUM, WIDEST_LIMB, f, r, a, b);
  } else {
    difference_n(f->n, f->bits, f, r, a, b);
  }
}

INLINE void field_carry(const struct field *f, lanes *t) {
  f->n == SHORT ? carry_n(SHORT, WIDEST_LIMB, t, t) : carry_n(f->n, f->bits, t, t);
}

// r = t - c - d modulo P-256's p, where t holds the columns of a loose product. d may be NULL.
INLINE void finish_p256(const struct field *f, lanes *r, lanes *t, const lanes *c, const lanes *d) {
  enum { BITS = WIDEST_LIMB, TOP = SHORT - 1, TOP_BITS = 256 - TOP * BITS };
  t[TOP] += t[TOP - 1] >> BITS;
  t[TOP - 1] &= (UINT64_C(1) << BITS) - 1;
#pragma GCC unroll 9
  for (int i = 0; i < SHORT; i++) t[i] += f->three_p[i] - c[i] - (d ? d[i] : (lanes){0});
  // t is now below 5p. Each 2^256 in its top column becomes 2^224 - 2^192 - 2^96 + 1.
  const lanes excess = t[TOP] >> TOP_BITS;
  BOUND(excess <= 4);
  t[TOP] &= (UINT64_C(1) << TOP_BITS) - 1;
  t[0] += excess;
  t[96 / BITS] -= excess << 96 % BITS;
  t[192 / BITS] -= excess << 192 % BITS;
  t[224 / BITS] += excess << 224 % BITS;
  carry_n(SHORT, BITS, r, t);
  // The lower columns carry a little more into the top one, so in rare cases r is loose.
  BOUND(r[TOP] < 2 * f->p[TOP]);
  const lanes near_p = (lanes)(r[TOP] >= f->p[TOP]);
  if (any_lane(&near_p)) field_subtract(f, r, r, f->p);
}

// r = a * b - c - d, where a * b is below R * p. d may be NULL. r is neither c nor d.
INLINE void multiply_minus(const struct field *f, lanes *r, const lanes *a, const lanes *b,
                           const lanes *c, const lanes *d) {
  if (f->is_p256) {
    lanes t[SHORT];
    a == b ? columns_short(SHORT, 1, 1, f, t, a, a) : columns_short(SHORT, 0, 1, f, t, a, b);
    finish_p256(f, r, t, c, d);
  } else {
    field_multiply(f, r, a, b);
    field_subtract(f, r, r, c);
    if (d) field_subtract(f, r, r, d);
  }
}

// Sets *zero to all ones in the lanes where a is 0.
static inline void field_is_zero(const struct field *f, lanes *zero, const lanes *a) {
  lanes any = {0};
  for (int i = 0; i < f->n; i++) any |= a[i];
  *zero = (lanes)(any == 0);
}

// Sets *equal to all ones in the lanes where a is b.
static inline void field_is_equal(const struct field *f, lanes *equal, const lanes *a,
                                  const lanes *b) {
  lanes differences = {0};
  for (int i = 0; i < f->n; i++) differences |= a[i] ^ b[i];
  *equal = (lanes)(differences == 0);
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
