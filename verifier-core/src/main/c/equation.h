// The equation of a curve, y^2 = x^3 + ax + b, a vector at a time.
#ifndef SCRUTINEER_EQUATION_H
#define SCRUTINEER_EQUATION_H

#include "residues.h"

// r is not x.
static void right_side(const struct workspace *w, lanes *r, const lanes *x) {
  const struct field *f = &w->field;
  field_multiply(f, r, x, x);
  field_add(f, r, r, w->a);
  field_multiply(f, r, r, x);
  field_add(f, r, r, w->b);
}

static void sides(struct workspace *w, uint8_t *records, int count) {
  const struct field *f = &w->field;
  lanes *x = w->temporary[0], *y = x + f->n, *both = w->temporary[1];
  for (int start = 0; start < count; start += LANES) {
    decode(w, x, records + start * record_bytes(w), count - start);
    right_side(w, both, x);
    multiply_loose(f, both + f->n, y, y);
    encode(w, both, records + start * record_bytes(w), count - start);
  }
}

static void lift(struct workspace *w, uint8_t *records, int count, const uint8_t *exponent,
                 int exponent_bytes) {
  const struct field *f = &w->field;
  lanes *x = w->temporary[0], *y = x + f->n, *side = w->temporary[1], *square = side + f->n;
  // The weight of a record's upper half, as twice a number that is surely below R.
  lanes *weight = w->temporary[2], *zero = weight + f->n;
  const int bit = 8 * w->layout.bytes - 1;
  memset(weight, 0, 2 * f->n * sizeof(lanes));
  weight[bit / f->bits] += UINT64_C(1) << bit % f->bits;
  field_multiply(f, weight, weight, w->r_squared);
  field_add(f, weight, weight, weight);
  for (int start = 0; start < count; start += LANES) {
    decode(w, x, records + start * record_bytes(w), count - start);
    field_multiply(f, x, x, weight);
    field_add(f, x, x, y);
    right_side(w, side, x);
    field_copy(f, y, side);
    raise_one(w, y, exponent, 8 * exponent_bytes);
    field_multiply(f, square, y, y);
    lanes is_root;
    field_is_equal(f, &is_root, square, side);
    field_select(f, y, (lanes[]){~is_root}, zero);
    encode(w, x, records + start * record_bytes(w), count - start);
  }
}

#endif
