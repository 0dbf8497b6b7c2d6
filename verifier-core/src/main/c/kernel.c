// Products and powers of residues, and sums of points, a vector at a time. KERNEL names the form.
#include "workspace.h"

static void multiply(struct workspace *w, const int *left, const int *right, int count, int first) {
  lanes *a = w->temporary[0], *b = w->temporary[1];
  for (int start = 0; start < count; start += LANES) {
    gather(w, a, left, start, count, 0);
    gather(w, b, right, start, count, 0);
    field_multiply(&w->field, a, a, b);
    scatter(w, a, first, start, count, 0);
  }
}

enum { WINDOW_BITS = 4, TABLE_VALUES = 1 << WINDOW_BITS };

// Raises each record to the same power, in place.
static void raise_all(struct workspace *w, uint8_t *records, int count, const uint8_t *exponent,
                      int exponent_bytes) {
  const struct field *f = &w->field;
  const int n = f->n;
  lanes *table = w->batch, *power = w->temporary[0];
  for (int start = 0; start < count; start += LANES) {
    decode(w, table + n, records, w->bytes, start, count);
    for (int d = 2; d < TABLE_VALUES; d++) {
      field_multiply(f, table + d * n, table + (d - 1) * n, table + n);
    }
    field_copy(f, power, w->one);
    for (int i = 0, begun = 0; i < 2 * exponent_bytes; i++) {
      const int digit = i % 2 ? exponent[i / 2] & 15 : exponent[i / 2] >> 4;
      for (int bit = 0; begun && bit < WINDOW_BITS; bit++) field_multiply(f, power, power, power);
      if (digit != 0) field_multiply(f, power, power, table + digit * n);
      begun |= digit;
    }
    encode(w, power, records, w->bytes, start, count);
  }
}

// Points are affine, and infinity is (0, 0). The curve has odd order, so no other point has y = 0.

static void negate(struct workspace *w, const int *slots, int count, int first) {
  lanes *y = w->temporary[0], *zero = w->temporary[1];
  memset(zero, 0, w->field.n * sizeof(lanes));
  copy(w, slots, count, first);
  for (int start = 0; start < count; start += LANES) {
    gather(w, y, slots, start, count, 1);
    field_subtract(&w->field, y, zero, y);
    scatter(w, y, first, start, count, 1);
  }
}

// What add_begin keeps for each vector of sums. The slope is RISE over RUN. BEFORE is the product
// of the runs of the earlier vectors. The first limb of NO_SLOPE marks the sums that have none.
enum { X1, Y1, X2, RISE, RUN, BEFORE, NO_SLOPE, SUM_VALUES };

static inline lanes *sums_at(const struct workspace *w, int start) {
  return w->batch + (size_t)(start / LANES) * SUM_VALUES * w->field.n;
}

static inline int any_lane(const lanes *mask) {
  uint64_t any = 0;
  for (int lane = 0; lane < LANES; lane++) any |= (*mask)[lane];
  return any != 0;
}

// Finds the rise and run of the line through two points, given X1, Y1, X2 and y2.
static void find_slope(struct workspace *w, lanes *s, const lanes *y2) {
  const struct field *f = &w->field;
  const int n = f->n;
  lanes *x1 = s + X1 * n, *y1 = s + Y1 * n, *rise = s + RISE * n, *run = s + RUN * n;
  field_subtract(f, run, s + X2 * n, x1);
  field_subtract(f, rise, y2, y1);
  lanes first_infinite, second_infinite, same_x, same_y;
  field_is_zero(f, &first_infinite, y1);
  field_is_zero(f, &second_infinite, y2);
  field_is_zero(f, &same_x, run);
  lanes *no_slope = s + NO_SLOPE * n;
  *no_slope = first_infinite | second_infinite | same_x;
  if (!any_lane(no_slope)) return;

  // A point added to itself takes the tangent, (3x^2 + a) / 2y.
  field_is_zero(f, &same_y, rise);
  const lanes tangent = same_x & same_y & ~first_infinite;
  lanes *square = w->temporary[2], *t = w->temporary[3];
  field_multiply(f, square, x1, x1);
  field_add(f, t, square, square);
  field_add(f, t, t, square);
  field_add(f, t, t, w->a);
  field_select(f, rise, &tangent, t);
  field_add(f, t, y1, y1);
  field_select(f, run, &tangent, t);
  *no_slope &= ~tangent;
  field_select(f, run, no_slope, w->one);
}

static inline void prefetch(const struct workspace *w, const int *slots, int start, int count) {
  for (int i = start; i < start + LANES && i < count; i++) {
    __builtin_prefetch(slot(w, slots[i]));
    __builtin_prefetch(slot(w, slots[i]) + w->stride - 1);
  }
}

static void add_begin(struct workspace *w, const int *left, const int *right, int count,
                      uint8_t *shared) {
  const struct field *f = &w->field;
  const int n = f->n;
  lanes *product = w->temporary[0], *y2 = w->temporary[1];
  field_copy(f, product, w->one);
  for (int start = 0; start < count; start += LANES) {
    prefetch(w, left, start + 2 * LANES, count);
    prefetch(w, right, start + 2 * LANES, count);
    lanes *s = sums_at(w, start);
    gather(w, s + X1 * n, left, start, count, 0);
    gather(w, s + Y1 * n, left, start, count, 1);
    gather(w, s + X2 * n, right, start, count, 0);
    gather(w, y2, right, start, count, 1);
    find_slope(w, s, y2);
    field_copy(f, s + BEFORE * n, product);
    field_multiply(f, product, product, s + RUN * n);
  }
  // Multiplies the lanes together, and leaves for add_end each lane's product of the other lanes.
  lanes *others = w->temporary[1], *partner = w->temporary[2];
  field_copy(f, others, w->one);
  for (int distance = 1; distance < LANES; distance *= 2) {
    for (int i = 0; i < n; i++) {
      for (int lane = 0; lane < LANES; lane++) partner[i][lane] = product[i][lane ^ distance];
    }
    field_multiply(f, others, others, partner);
    field_multiply(f, product, product, partner);
  }
  encode(w, product, shared, 0, 0, 1);
}

static int is_infinity(const struct workspace *w, int index) {
  limb any = 0;
  for (size_t i = 0; i < w->stride; i++) any |= slot(w, index)[i];
  return any == 0;
}

// One of the points is infinity, or they are opposite.
static void add_without_slope(struct workspace *w, const int *left, const int *right, int sum) {
  if (is_infinity(w, *left) || is_infinity(w, *right)) {
    copy(w, is_infinity(w, *left) ? right : left, 1, sum);
  } else {
    memset(slot(w, sum), 0, w->stride * sizeof(limb));
  }
}

static void add_end(struct workspace *w, const int *left, const int *right, int count, int first,
                    const uint8_t *shared) {
  const struct field *f = &w->field;
  const int n = f->n;
  lanes *inverse = w->temporary[0], *others = w->temporary[1];
  lanes *slope = w->temporary[2], *t = w->temporary[3];
  decode(w, inverse, shared, 0, 0, 1);
  field_multiply(f, inverse, inverse, others);
  for (int start = (count - 1) / LANES * LANES; start >= 0; start -= LANES) {
    const lanes *s = sums_at(w, start);
    field_multiply(f, slope, inverse, s + BEFORE * n);
    field_multiply(f, inverse, inverse, s + RUN * n);
    field_multiply(f, slope, slope, s + RISE * n);

    field_multiply(f, t, slope, slope);  // x3 = slope^2 - x1 - x2
    field_subtract(f, t, t, s + X1 * n);
    field_subtract(f, t, t, s + X2 * n);
    scatter(w, t, first, start, count, 0);

    field_subtract(f, t, s + X1 * n, t);  // y3 = slope * (x1 - x3) - y1
    field_multiply(f, t, t, slope);
    field_subtract(f, t, t, s + Y1 * n);
    scatter(w, t, first, start, count, 1);

    for (int i = start; i < start + LANES && i < count; i++) {
      if (s[NO_SLOPE * n][i - start]) add_without_slope(w, left + i, right + i, first + i);
    }
  }
}

static struct workspace *open_for(const uint8_t *constants, int modulus_bits, int values) {
  const size_t batch_values = values == 1 ? TABLE_VALUES : MAX_BATCH / LANES * SUM_VALUES;
  return open_workspace(constants, modulus_bits, values, batch_values);
}

const struct kernel KERNEL = {
    .lanes = LANES,
    .radix_bits = radix_bits,
    .open = open_for,
    .close = close_workspace,
    .reserve = reserve,
    .load = load,
    .store = store,
    .copy = copy,
    .multiply = multiply,
    .raise = raise_all,
    .negate = negate,
    .add_begin = add_begin,
    .add_end = add_end,
};
