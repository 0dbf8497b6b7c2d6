// One inverse modulo p, by the division steps of Bernstein and Yang, in variable time. The caller
// multiplies the result back, so no verdict rests on this file.
//
// A number here is n limbs of the field's width. The top one has a sign and any length.
#ifndef SCRUTINEER_INVERSE_H
#define SCRUTINEER_INVERSE_H

#include "product.h"

// Takes (f, g) to (ff * f + fg * g, gf * f + gg * g) / 2^bits.
struct steps {
  int64_t ff, fg, gf, gg;
};

// So many steps depend only on so many low bits of f, which is odd, and of g.
static struct steps divide(int bits, int *delta, uint64_t f, uint64_t g) {
  uint64_t ff = 1, fg = 0, gf = 0, gg = 1;
  for (;;) {
    const int zeros = __builtin_ctzll(g | UINT64_C(1) << bits);
    g >>= zeros, ff <<= zeros, fg <<= zeros, *delta += zeros, bits -= zeros;
    if (bits == 0) return (struct steps){ff, fg, gf, gg};
    // If delta is positive, (f, g) first becomes (g, -f). A branch here would be a coin toss.
    const uint64_t swap = *delta > 0 ? UINT64_MAX : 0;
    *delta = -abs(*delta);
    g += (f ^ swap) - swap, gf += (ff ^ swap) - swap, gg += (fg ^ swap) - swap;
    f += g & swap, ff += gf & swap, fg += gg & swap;
  }
}

// Applies the steps to x and y modulo p. Where the division is exact, no multiple of p is added.
static void apply_steps(const struct field *f, struct steps s, int64_t *x, int64_t *y) {
  const uint64_t mask = (UINT64_C(1) << f->bits) - 1;
  __int128 to_x = 0, to_y = 0;
  int64_t x_multiple = 0, y_multiple = 0;
  for (int i = 0; i < f->n; i++) {
    to_x += (__int128)s.ff * x[i] + (__int128)s.fg * y[i];
    to_y += (__int128)s.gf * x[i] + (__int128)s.gg * y[i];
    if (i == 0) {
      x_multiple = (uint64_t)to_x * f->negated_inverse[0] & mask;
      y_multiple = (uint64_t)to_y * f->negated_inverse[0] & mask;
    }
    to_x += (__int128)x_multiple * (int64_t)f->p[i][0];
    to_y += (__int128)y_multiple * (int64_t)f->p[i][0];
    if (i > 0) x[i - 1] = to_x & mask, y[i - 1] = to_y & mask;
    to_x >>= f->bits, to_y >>= f->bits;
  }
  x[f->n - 1] = to_x, y[f->n - 1] = to_y;
}

// x = sign * x + multiple * p, where both are -1, 0 or 1.
static void shift_by_p(const struct field *f, int64_t *x, int sign, int multiple) {
  int64_t carry = 0;
  for (int i = 0; i < f->n; i++) {
    carry += sign * x[i] + multiple * (int64_t)f->p[i][0];
    x[i] = i < f->n - 1 ? carry & ((INT64_C(1) << f->bits) - 1) : carry;
    carry >>= f->bits;
  }
}

// Sets every lane of r to the inverse of the number in lane 0 of a, with no factor R.
static void invert_lane(const struct field *field, lanes *r, const lanes *a) {
  const int n = field->n;
  int64_t f[n], g[n], d[n], e[n];  // Modulo p, f = d * a and g = e * a.
  for (int i = 0; i < n; i++) f[i] = field->p[i][0], g[i] = a[i][0], d[i] = 0, e[i] = i == 0;
  int delta = 1;
  for (int64_t left = 1; left != 0;) {
    const struct steps s = divide(field->bits, &delta, f[0], g[0]);
    apply_steps(field, s, f, g);
    apply_steps(field, s, d, e);
    left = 0;
    for (int i = 0; i < n; i++) left |= g[i];
  }
  shift_by_p(field, d, f[n - 1] < 0 ? -1 : 1, 0);
  while (d[n - 1] >= 0) shift_by_p(field, d, 1, -1);
  while (d[n - 1] < 0) shift_by_p(field, d, 1, 1);
  for (int i = 0; i < n; i++) r[i] = (lanes){0} + (uint64_t)d[i];
}

#endif
