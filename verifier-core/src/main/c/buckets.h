// The bucket method in one call: digits, filling and folding.
//
// Each window has a set of buckets, and a base goes into the one that its digit labels. For a
// residue the label is the digit. For a point the digit has a sign, which negates the point, and
// the label is one less than its magnitude. The result for a window is, for each bit of the label
// from the lowest, the product of the bases whose label has it. For points the sum of all comes
// last.
#ifndef SCRUTINEER_BUCKETS_H
#define SCRUTINEER_BUCKETS_H

#include <limits.h>

#include "digits.h"
#include "points.h"
#include "prepared.h"
#include "residues.h"

// Windows are taken together up to so many buckets: enough to fill batches, few enough to cache.
enum { EMPTY = -1, BUCKETS_AT_ONCE = 8192 };

static enum status combine(struct workspace *w, const int *left, const int *right,
                           const int *products, int count) {
  if (w->layout.values == 2) return add_points(w, left, right, products, count);
  multiply_residues(w, left, right, products, count);
  return DONE;
}

// An element that finds its bucket empty waits there. One that finds another leaves with it as a
// pair, and their product comes back later. So a batch is independent however the labels fall.
struct pairing {
  struct workspace *w;
  enum status status;
  int *buckets;            // The slot that waits in each, or EMPTY.
  int *unused, available;  // A stack of slots for products.
  int first_reusable;      // A slot from here on is free once it has been an operand.
  int pairs, left[MAX_BATCH], right[MAX_BATCH], labels[MAX_BATCH];
};

INLINE int pair_up(struct pairing *p, int pairs, int slot, int label) {
  const int waiting = p->buckets[label];
  const int empty = waiting >> 31;  // -1 or 0. A branch here would be a coin toss.
  p->buckets[label] = slot | ~empty;
  p->left[pairs] = slot, p->right[pairs] = waiting, p->labels[pairs] = label;
  return pairs + 1 + empty;
}

static void multiply_pairs(struct pairing *p) {
  const int count = p->pairs;
  int products[MAX_BATCH], available = p->available - count, pairs = 0;
  memcpy(products, p->unused + available, count * sizeof *products);
  if (p->status == DONE) p->status = combine(p->w, p->left, p->right, products, count);
  for (int i = 0; i < count; i++) {
    p->unused[available] = p->left[i], available += p->left[i] >= p->first_reusable;
    p->unused[available] = p->right[i], available += p->right[i] >= p->first_reusable;
    pairs = pair_up(p, pairs, products[i], p->labels[i]);
  }
  p->available = available, p->pairs = pairs;
}

INLINE void make_room(struct pairing *p, int pairs) {
  for (p->pairs = pairs; p->pairs == MAX_BATCH;) multiply_pairs(p);
}

static void put(struct pairing *p, int slot, int label) {
  make_room(p, pair_up(p, p->pairs, slot, label));
}

static void drain(struct pairing *p) {
  while (p->pairs > 0) multiply_pairs(p);
}

// Base i is in slot i, and for points its negative in slot count + i.
static void fill(struct pairing *p, struct digits d, int window, int first_label) {
  const int is_signed = p->w->layout.values == 2;
  const struct place place = window_place(&d, window, is_signed);
  for (int i = 0, pairs; i < d.count;) {
    for (pairs = p->pairs; i < d.count && pairs < MAX_BATCH; i++) {
      const int bits = bits_at(&d, i, place),
                digit = is_signed ? signed_digit(bits, d.width) : bits;
      if (digit == 0) continue;
      pairs = pair_up(p, pairs, i + (d.count & digit >> 31), first_label + abs(digit) - is_signed);
    }
    make_room(p, pairs);
  }
}

// Each round takes the highest bit that is left. A bucket that has it goes into the bucket without
// it, and into the one that has it alone. So 2^j ends with all that had bit j, and 0 with all.
static void fold(struct pairing *p, int sets, int bits) {
  p->first_reusable = INT_MAX;  // Here a slot is an operand twice.
  for (int half = 1 << bits >> 1; half > 0; half /= 2) {
    for (int set = 0; set < sets << bits; set += 1 << bits) {
      for (int i = 0; i < half; i++) {
        const int upper = p->buckets[set + half + i];
        if (upper != EMPTY) put(p, upper, set + i);
        if (upper != EMPTY && i > 0) put(p, upper, set + half);
      }
    }
    drain(p);
  }
}

// Puts the bases in their slots, and the neutral element in `neutral`.
static void load_bases(struct workspace *w, const uint8_t *bases, int count, int neutral) {
  const struct field *f = &w->field;
  lanes *base = w->temporary[0], *zero = w->temporary[1];
  memset(zero, 0, w->layout.values * f->n * sizeof(lanes));
  write_run(w, w->layout.values == 2 ? zero : w->one, neutral, 1);
  for (int start = 0; start < count; start += LANES) {
    decode(w, base, bases + start * record_bytes(w), count - start);
    write_run(w, base, start, count - start);
    if (w->layout.values == 1) continue;
    field_subtract(f, base + f->n, zero, base + f->n);
    write_run(w, base, count + start, count - start);
  }
}

static void store_by_bit(struct pairing *p, int set, int bits, int width, int neutral,
                         uint8_t *products) {
  int slots[width];
  for (int j = 0; j < width; j++) {
    const int found = p->buckets[(set << bits) + (j < bits ? 1 << j : 0)];
    slots[j] = found == EMPTY ? neutral : found;
  }
  store(p->w, slots, width, products);
}

static int bucket_products(struct workspace *w, const uint8_t *bases, const struct digits *d,
                           uint8_t *products) {
  const int values = w->layout.values, bits = d->width - (values == 2);
  const int is_prepared = values == 1 && can_prepare(w->field.n);
  const int most_sets = is_prepared ? LANES : (BUCKETS_AT_ONCE + (1 << bits) - 1) >> bits;
  const int at_once = most_sets < d->windows ? most_sets : d->windows, buckets = at_once << bits;
  // Filling holds a slot for each bucket and three for each pair, and folding takes two a bucket.
  const int neutral = is_prepared ? buckets : values * d->count, spare = 3 * (buckets + MAX_BATCH);
  int *numbers = malloc((buckets + spare + 1) * sizeof *numbers);
  lanes *filled = is_prepared ? fill_prepared(w, bases, d) : NULL;
  struct pairing p = {.w = w, .buckets = numbers};
  if (!numbers || (is_prepared && !filled) || !reserve(w, neutral + 1 + spare)) {
    p.status = NO_MEMORY;
  } else {
    p.unused = numbers + buckets;
    load_bases(w, bases, is_prepared ? 0 : d->count, neutral);
  }
  for (int window = 0; window < d->windows && p.status == DONE; window += at_once) {
    const int sets = d->windows - window < at_once ? d->windows - window : at_once;
    p.first_reusable = neutral + 1;
    p.available = spare;
    for (int i = 0; i < spare; i++) p.unused[i] = neutral + spare - i;
    for (int i = 0; i < buckets; i++) p.buckets[i] = is_prepared ? i : EMPTY;
    if (is_prepared) narrow_buckets(w, filled, window << bits, sets << bits);
    for (int set = 0; set < sets && !is_prepared; set++) fill(&p, *d, window + set, set << bits);
    drain(&p);
    fold(&p, sets, bits);
    for (int set = 0; set < sets && p.status == DONE;
         set++, products += d->width * record_bytes(w)) {
      store_by_bit(&p, set, bits, d->width, neutral, products);
    }
  }
  free_aligned(filled);
  free(numbers);
  return p.status;
}

#endif
