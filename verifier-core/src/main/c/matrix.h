// Products by a residue that was prepared as a matrix. They need no reduction.
//
// With B = n / BLOCK, a wide number is B + 1 blocks a_j. Row j of the matrix of x is a loose
// x_j = x * 2^(j * BLOCK * bits) / R. So the sum of the a_j * x_j is a * x / R modulo p. It is
// below (B + 1) * 2p * 2^(BLOCK * bits), and as R is above 128p, it is a wide number again.
//
// Two blocks are multiplied by three levels of Karatsuba's method: each becomes TERMS sums of up to
// BLOCK limbs, which fit 32 bits, and only like terms meet. Sums of products wrap modulo 2^64, and
// are right in the end: a true column is at most n + BLOCK products, and product.h has room for 2n.
#ifndef SCRUTINEER_MATRIX_H
#define SCRUTINEER_MATRIX_H

#include "product.h"

enum { TERMS = 27, MOST_SUMS = 14, PACKED = 2 * LANES };

// A vector holds PACKED entries of one matrix. They lie by term, then by row, then by block.
typedef uint32_t __attribute__((may_alias)) entry;
typedef uint32_t entries __attribute__((vector_size(sizeof(lanes))));

static inline int row_vectors(int n) { return (n / BLOCK + PACKED - 1) / PACKED; }

// The last vector is only read, for sums that nothing uses.
static inline int matrix_vectors(int n) { return TERMS * (n / BLOCK + 1) * row_vectors(n) + 1; }

// What multiply_matrix needs for itself.
static inline int scratch_vectors(int n) { return (TERMS + 1) * (n / BLOCK + 2); }

// Each of so many polynomials becomes three of half the length: its halves, and their sum.
INLINE void split_level(lanes *to, const lanes *from, int count, int half) {
#pragma GCC unroll 9
  for (int k = 0; k < count; k++, from += 2 * half, to += 3 * half) {
#pragma GCC unroll 4
    for (int i = 0; i < half; i++) {
      to[i] = from[i], to[half + i] = from[half + i], to[2 * half + i] = from[i] + from[half + i];
    }
  }
}

INLINE void split_block(lanes *terms, int stride, const lanes *block) {
  lanes fours[12];
  split_level(fours, block, 1, 4);
#pragma GCC unroll 3
  for (int k = 0; k < 3; k++) {
    lanes twos[6], ones[9];
    split_level(twos, fours + 4 * k, 1, 2);
    split_level(ones, twos, 3, 1);
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) terms[(9 * k + i) * stride] = ones[i];
  }
}

// The reverse, for the products of three such polynomials. Each has 2 * half - 1 coefficients.
INLINE void join_level(lanes *to, const lanes *low, int half) {
  const lanes *high = low + 2 * half - 1, *both = high + 2 * half - 1;
  to[2 * half - 1] = both[half - 1] - low[half - 1] - high[half - 1];
#pragma GCC unroll 4
  for (int i = 0; i < half; i++) {
    to[i] = low[i];
    to[3 * half - 1 + i] = high[half - 1 + i];
    if (i == half - 1) break;
    const lanes overlap = low[half + i] - high[i];
    to[half + i] = both[i] - low[i] + overlap;
    to[2 * half + i] = both[half + i] - high[half + i] - overlap;
  }
}

INLINE void join_block(lanes columns[2 * BLOCK - 1], const lanes *terms, int stride) {
  lanes sevens[21];
#pragma GCC unroll 3
  for (int k = 0; k < 3; k++) {
    lanes ones[9], threes[9];
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) ones[i] = terms[(9 * k + i) * stride];
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) join_level(threes + 3 * i, ones + 3 * i, 1);
    join_level(sevens + 7 * k, threes, 2);
  }
  join_level(columns, sevens, 4);
}

// t = (t + above * R) / 2^(ROWS * bits) modulo p, not carried. `above` has ROWS limbs, or is NULL.
static void reduce_rows(const struct field *f, lanes *t, const lanes *above) {
  static const lanes none[ROWS];
  add_rows(f, t, none, f->p, f->n);
  for (int i = 0; above && i < ROWS; i++) t[f->n - ROWS + i] += above[i];
}

// Row j of each lane's matrix is that lane of x.
static void set_row(int n, lanes *matrices, int j, const lanes *x) {
  const int blocks = n / BLOCK, across = row_vectors(n);
  for (int vector = 0; vector < across; vector++) {
    lanes by_matrix[LANES][BLOCK];
    for (int limb = 0; limb < BLOCK; limb++) {
      lanes packed[LANES];
#pragma GCC unroll 4
      for (int i = 0; i < LANES; i++) {
        const int at = (vector * PACKED + 2 * i) * BLOCK + limb;
        packed[i] =
            (at < n ? x[at] : (lanes){0}) | (at + BLOCK < n ? x[at + BLOCK] << 32 : (lanes){0});
      }
      transpose(packed);
#pragma GCC unroll 4
      for (int lane = 0; lane < LANES; lane++) by_matrix[lane][limb] = packed[lane];
    }
    for (int lane = 0; lane < LANES; lane++) {
      lanes *first = matrices + lane * matrix_vectors(n) + j * across + vector;
      split_block(first, (blocks + 1) * across, by_matrix[lane]);
    }
  }
}

// Makes a matrix of each lane of x, which is loose, and overwrites x.
static void prepare(const struct field *f, lanes *matrices, lanes *x) {
  for (int j = f->n / BLOCK; j > 0; j--) {
    set_row(f->n, matrices, j, x);
    for (int limbs = 0; limbs < BLOCK; limbs += ROWS) reduce_rows(f, x, NULL);
    carry_n(f->n, f->bits, x, x);
  }
  set_row(f->n, matrices, 0, x);
}

// The inner loop. `count` is a constant, so the sums stay in registers.
INLINE void sum_rows(int count, lanes *to, const lanes *a, const entry *row, int rows, int stride) {
  lanes sums[MOST_SUMS] = {0};
  for (int j = 0; j < rows; j++, row += stride) {
#pragma GCC unroll 14
    for (int i = 0; i < count; i++)
      sums[i] = add_halves(sums[i], a[j], (lanes)((entries){0} + row[i]));
  }
#pragma GCC unroll 14
  for (int i = 0; i < count; i++) to[i] = sums[i];
}

// Multiplies each lane of the wide number a by one matrix. Meanwhile it fetches the memory of the
// wide numbers `next` into the cache.
static void multiply_matrix(const struct field *f, lanes *restrict a, const lanes *matrix,
                            lanes *restrict scratch, lanes *const next[LANES]) {
  const int blocks = f->n / BLOCK, stride = blocks + 2, across = row_vectors(f->n) * PACKED;
  const int parts = (blocks + MOST_SUMS - 1) / MOST_SUMS, part = (blocks + parts - 1) / parts;
  // The sums of a term take the place of the term before.
  for (int j = 0; j <= blocks; j++) split_block(scratch + stride + j, stride, a + j * BLOCK);
  for (int term = 0; term < TERMS; term++) {
    for (int lane = 0; lane < LANES && term <= (blocks + 1) / 2; lane++) {
      __builtin_prefetch((const char *)next[lane] + 64 * term);
    }
    const entry *rows = (const entry *)matrix + term * (blocks + 1) * across;
    lanes *sums = scratch + term * stride;
    for (int first = 0; first < blocks; first += part) {
#pragma GCC unroll 14
      for (int count = LEAST_PREPARED / BLOCK; count <= MOST_SUMS; count++) {
        if (count == part)
          sum_rows(count, sums + first, sums + stride, rows + first, blocks + 1, across);
      }
    }
  }
  const int bits = f->bits;
  const uint64_t mask = (UINT64_C(1) << bits) - 1;
  lanes carry = {0}, above[BLOCK] = {0};
  for (int j = 0; j <= blocks; j++) {
    lanes columns[2 * BLOCK] = {0};
    if (j < blocks) join_block(columns, scratch + j, stride);
#pragma GCC unroll 8
    for (int i = 0; i < BLOCK; i++) {
      BOUND(columns[i] + above[i] <= (f->n + BLOCK) * mask * mask);
      carry += columns[i] + above[i];
      a[j * BLOCK + i] = carry & mask;
      carry >>= bits;
      above[i] = columns[BLOCK + i];
    }
  }
  BOUND(carry == 0);
}

#endif
