// Sums of points, a vector at a time. A batch of them shares one inversion.
//
// Points are affine, and infinity is (0, 0). Another point with y = 0 has order 2.
// A point in a slot is reduced. What is computed on the way to it is not.
#ifndef SCRUTINEER_POINTS_H
#define SCRUTINEER_POINTS_H

#include "inverse.h"
#include "workspace.h"

static void negate(struct workspace *w, const int *slots, int count, int first) {
  lanes *point = w->temporary[0], *y = point + w->field.n, *zero = w->temporary[1];
  memset(zero, 0, w->field.n * sizeof(lanes));
  for (int start = 0; start < count; start += LANES) {
    read_slots(w, point, slots + start, count - start);
    field_subtract(&w->field, y, zero, y);
    write_run(w, point, first + start, count - start);
  }
}

// The values that the first pass keeps for each vector of sums. The slope is the rise over RUN, and
// SCALED_RISE is the rise times the runs of all earlier vectors. One more limb, NO_SLOPE, marks the
// sums that have none.
enum { X1, Y1, X2, SCALED_RISE, RUN, NO_SLOPE };

static inline size_t sum_vectors(int n) { return NO_SLOPE * n + 1; }

static inline lanes *sums_at(const struct workspace *w, int start) {
  return w->batch + start / LANES * sum_vectors(w->field.n);
}

// A point added to itself takes the tangent, (3x^2 + a) / 2y. Both come out below 4p.
static void find_tangent(const struct workspace *w, lanes *rise, lanes *run, const lanes *point) {
  const struct field *f = &w->field;
  field_multiply(f, rise, point, point);
  for (int i = 0; i < f->n; i++) rise[i] = 3 * rise[i] + w->a[i], run[i] = 2 * point[f->n + i];
  field_carry(f, rise);
  field_carry(f, run);
}

// The short way for a vector of doublings. Returns 0 if a point may be infinity.
static int find_doubling(const struct workspace *w, lanes *s) {
  const int n = w->field.n;
  s[NO_SLOPE * n] = (lanes)(s[Y1 * n] == 0);
  find_tangent(w, s + SCALED_RISE * n, s + RUN * n, s + X1 * n);
  return !any_lane(s + NO_SLOPE * n);
}

// Finds the run of the line through two points, and puts its rise in the place of y2.
static void find_slope(struct workspace *w, lanes *s) {
  const struct field *f = &w->field;
  const int n = f->n;
  lanes *x1 = s + X1 * n, *y1 = s + Y1 * n, *x2 = s + X2 * n, *y2 = s + SCALED_RISE * n;
  lanes *rise = y2, *run = s + RUN * n, *no_slope = s + NO_SLOPE * n, tangent = {0};
  // The lowest limbs rule out nearly every special case.
  *no_slope = (lanes)((*x1 == *x2) | (*y1 == 0) | (*y2 == 0));
  if (any_lane(no_slope)) {
    lanes x1_zero, y1_zero, x2_zero, y2_zero, same_x, same_y;
    field_is_zero(f, &x1_zero, x1);
    field_is_zero(f, &y1_zero, y1);
    field_is_zero(f, &x2_zero, x2);
    field_is_zero(f, &y2_zero, y2);
    field_is_equal(f, &same_x, x1, x2);
    field_is_equal(f, &same_y, y1, y2);
    tangent = same_x & same_y & ~y1_zero;
    *no_slope = ((x1_zero & y1_zero) | (x2_zero & y2_zero) | same_x) & ~tangent;
  }
  lazy_difference(f, run, x2, x1);
  lazy_difference(f, rise, y2, y1);
  if (any_lane(&tangent)) {
    find_tangent(w, w->temporary[2], w->temporary[3], x1);
    field_select(f, rise, &tangent, w->temporary[2]);
    field_select(f, run, &tangent, w->temporary[3]);
  }
  if (any_lane(no_slope)) field_select(f, run, no_slope, w->one);
}

// Inverts every lane of a loose value, through the product of them all. Returns 0 if that fails.
static int invert_lanes(struct workspace *w, lanes *value) {
  const struct field *f = &w->field;
  lanes *others = w->temporary[1], *partner = w->temporary[2], *inverse = w->temporary[3];
  field_copy(f, others, w->one);
  for (int distance = 1; distance < LANES; distance *= 2) {
    for (int i = 0; i < f->n; i++) {
      for (int lane = 0; lane < LANES; lane++) partner[i][lane] = value[i][lane ^ distance];
    }
    multiply_loose(f, others, others, partner);
    field_multiply(f, value, value, partner);
  }
  invert_lane(f, inverse, value);
  multiply_loose(f, inverse, inverse, w->r_squared);
  multiply_loose(f, inverse, inverse, w->r_squared);
  lanes right;
  field_multiply(f, partner, inverse, value);
  field_is_equal(f, &right, partner, w->one);
  multiply_loose(f, value, inverse, others);
  return !any_lane((lanes[]){~right});
}

static int is_infinity(const struct workspace *w, int index) {
  lanes any = {0};
  for (int i = 0; i < w->layout.vectors; i++) any |= slot(w, index)[i];
  return !any_lane(&any);
}

// One of the points is infinity, or they are opposite.
static void add_without_slope(struct workspace *w, const int *left, const int *right, int sum) {
  if (is_infinity(w, *left) || is_infinity(w, *right)) {
    copy(w, is_infinity(w, *left) ? right : left, 1, sum);
  } else {
    memset(slot(w, sum), 0, slot_bytes(w));
  }
}

// No slot of a sum is among the operands.
static enum status add_points(struct workspace *w, const int *left, const int *right,
                              const int *sums, int count) {
  const struct field *f = &w->field;
  const int n = f->n;
  const int are_doublings = memcmp(left, right, count * sizeof *left) == 0;
  lanes *runs = w->temporary[0];
  field_copy(f, runs, w->one);
  for (int start = 0; start < count; start += LANES) {
    prefetch(w, left + start, count - start);
    prefetch(w, right + start, count - start);
    lanes *s = sums_at(w, start);
    read_slots(w, s + X1 * n, left + start, count - start);
    if (are_doublings && find_doubling(w, s)) {
      field_copy(f, s + X2 * n, s + X1 * n);
    } else {
      read_slots(w, s + X2 * n, right + start, count - start);
      find_slope(w, s);
    }
    multiply_loose(f, s + SCALED_RISE * n, s + SCALED_RISE * n, runs);
    multiply_loose(f, runs, runs, s + RUN * n);
  }
  if (!invert_lanes(w, runs)) return NO_INVERSE;

  lanes *inverse = runs, *slope = w->temporary[2], *x3 = w->temporary[3], *y3 = x3 + n;
  for (int start = (count - 1) / LANES * LANES; start >= 0; start -= LANES) {
    const lanes *s = sums_at(w, start);
    multiply_loose(f, slope, inverse, s + SCALED_RISE * n);
    multiply_loose(f, inverse, inverse, s + RUN * n);
    multiply_minus(f, x3, slope, slope, s + X1 * n, s + X2 * n);  // x3 = slope^2 - x1 - x2
    lazy_difference(f, y3, s + X1 * n, x3);
    multiply_minus(f, y3, y3, slope, s + Y1 * n, NULL);  // y3 = slope * (x1 - x3) - y1
    write_slots(w, x3, sums + start, count - start);

    if (!any_lane(s + NO_SLOPE * n)) continue;
    for (int i = start; i < start + LANES && i < count; i++) {
      if (s[NO_SLOPE * n][i - start]) add_without_slope(w, left + i, right + i, sums[i]);
    }
  }
  return DONE;
}

#endif
