// Fills buckets of long residues. A base is prepared once and goes into a bucket of every window,
// with a window in each lane, so two lanes never meet in a bucket.
#ifndef SCRUTINEER_PREPARED_H
#define SCRUTINEER_PREPARED_H

#include "digits.h"
#include "workspace.h"

#if defined(NARROW)
#include "matrix.h"

// A bucket is a wide number, with two limbs in a word. It holds x * R * 2^(EXTRA * bits).
enum { EXTRA = BLOCK + ROWS };

static inline int bucket_vectors(int n) { return (n + BLOCK) / PACKED; }

static void read_buckets(int n, lanes *wide, lanes *const buckets[LANES]) {
  for (int vector = 0; vector < bucket_vectors(n); vector++, wide += PACKED) {
    lanes words[LANES];
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++) words[lane] = buckets[lane][vector];
    transpose(words);
#pragma GCC unroll 4
    for (int i = 0; i < LANES; i++) {
      wide[2 * i] = words[i] & UINT32_MAX, wide[2 * i + 1] = words[i] >> 32;
    }
  }
}

static void write_buckets(int n, const lanes *wide, lanes *const buckets[LANES]) {
  for (int vector = 0; vector < bucket_vectors(n); vector++, wide += PACKED) {
    lanes words[LANES];
#pragma GCC unroll 4
    for (int i = 0; i < LANES; i++) words[i] = wide[2 * i] | wide[2 * i + 1] << 32;
    transpose(words);
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++) buckets[lane][vector] = words[lane];
  }
}

// Divides a wide number by 2^(EXTRA * bits), which leaves it loose.
static void narrow(const struct field *f, lanes *wide) {
  for (int limbs = 0; limbs < EXTRA; limbs += ROWS) {
    reduce_rows(f, wide, limbs < BLOCK ? wide + f->n + limbs : NULL);
  }
  carry_n(f->n, f->bits, wide, wide);
}

// Sets every bucket to 1, and prepares the factor that takes a record to Montgomery's form.
static void begin_buckets(struct workspace *w, lanes *buckets, size_t count, lanes *matrices) {
  const struct field *f = &w->field;
  const int size = bucket_vectors(f->n);
  lanes *wide = w->batch, *first[LANES];
  memset(wide, 0, (f->n + BLOCK) * sizeof *wide);
  wide[EXTRA] += 1;
  mark_busy(w, LANES);
  field_multiply(f, wide, wide, w->r_squared);
  for (int lane = 0; lane < LANES; lane++) first[lane] = buckets;
  write_buckets(f->n, wide, first);
  for (size_t i = 1; i < count; i++) memcpy(buckets + i * size, buckets, size * sizeof *buckets);
  field_multiply(f, wide, wide, w->r_squared);
  prepare(f, matrices, wide);
}

// The buckets of all the windows, for free_aligned, or NULL if there is no memory.
static lanes *fill_prepared(struct workspace *w, const uint8_t *bases, const struct digits *d) {
  const struct field *f = &w->field;
  const int n = f->n, windows = (d->windows + LANES - 1) / LANES * LANES;
  const size_t count = (size_t)windows << d->width, size = bucket_vectors(n);
  const size_t matrix = matrix_vectors(n), others = (LANES + 1) * matrix + scratch_vectors(n);
  lanes *buckets = allocate_scattered((count * size + others) * sizeof(lanes));
  if (buckets == NULL) return NULL;
  lanes *factor = buckets + count * size, *matrices = factor + matrix;
  lanes *scratch = matrices + LANES * matrix, *wide = w->batch;
  memset(factor, 0, others * sizeof(lanes));
  begin_buckets(w, buckets, count, factor);

  lanes *next[LANES], *current[LANES];
  for (int lane = 0; lane < LANES; lane++) {
    next[lane] = buckets + ((lane << d->width) + bits_at(d, 0, window_place(d, lane, 0))) * size;
  }
  for (int i = 0; i < d->count; i++) {
    if (i % LANES == 0) {
      unpack(w, wide, bases + i * record_bytes(w), d->count - i);
      memset(wide + n, 0, BLOCK * sizeof *wide);
      multiply_matrix(f, wide, factor, scratch, next);
      narrow(f, wide);
      prepare(f, matrices, wide);
    }
    for (int following = LANES; following <= windows; following += LANES) {
      const int base = following < windows ? i : (i + 1) % d->count;
      for (int lane = 0, window = following % windows; lane < LANES; lane++, window++) {
        current[lane] = next[lane];
        const int digit = bits_at(d, base, window_place(d, window, 0));
        next[lane] = buckets + ((window << d->width) + digit) * size;
      }
      read_buckets(n, wide, current);
      multiply_matrix(f, wide, matrices + i % LANES * matrix, scratch, next);
      write_buckets(n, wide, current);
    }
  }
  return buckets;
}

// Puts so many buckets into the slots from 0, as ordinary residues.
static void narrow_buckets(struct workspace *w, lanes *buckets, int first, int count) {
  const struct field *f = &w->field;
  lanes *wide = w->batch, *sources[LANES];
  for (int start = 0; start < count; start += LANES) {
    for (int lane = 0; lane < LANES; lane++) {
      const size_t bucket = first + start + lane_entry(lane, count - start);
      sources[lane] = buckets + bucket * bucket_vectors(f->n);
    }
    read_buckets(f->n, wide, sources);
    narrow(f, wide);
    field_subtract(f, wide, wide, f->p);
    write_run(w, wide, start, count - start);
  }
}
#else
// Limbs of 52 bits leave Karatsuba's sums no room, so can_prepare is false and these are not
// called.
#define fill_prepared(w, bases, digits) NULL
#define narrow_buckets(w, buckets, first, count) abort()
#endif

#endif
