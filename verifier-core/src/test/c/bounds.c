// Drives one form's lazy arithmetic to the bounds that it states, which random values never reach.
#include <assert.h>

#include "kernel.c"

static struct workspace *open_with(const uint8_t *p, int bits) {
  uint8_t constants[2 * MAX_MODULUS_BITS / 8] = {0};  // Nothing here needs R^2.
  memcpy(constants, p, (bits + 7) / 8);
  return open_for(constants, bits, 1);
}

// v = multiple * p + small, which is not negative.
static void near_multiple(const struct field *f, lanes *v, int multiple, int small) {
  int64_t carry = small;
  for (int i = 0; i < f->n; i++, carry >>= f->bits) {
    carry += multiple * (int64_t)f->p[i][0];
    v[i] = (lanes){0} + (carry & ((UINT64_C(1) << f->bits) - 1));
  }
}

// Every mix of the least and the greatest operands, with the product's columns carried or not.
static void p256_finishes_at_its_ends(const struct field *f) {
  static const int products[][2] = {{0, 0}, {0, 1}, {1, -2}, {1, -1}, {1, 0}, {1, 1}, {2, -1}};
  for (int k = 0; k < 7 * 8; k++) {
    lanes t[SHORT], c[SHORT], d[SHORT], expected[SHORT], found[SHORT];
    near_multiple(f, t, products[k / 8][0], products[k / 8][1]);
    near_multiple(f, c, k & 1, -(k & 1));
    near_multiple(f, d, k >> 1 & 1, -(k >> 1 & 1));
    field_subtract(f, expected, t, f->p);
    field_subtract(f, expected, expected, c);
    field_subtract(f, expected, expected, d);
    for (int i = SHORT - 1; i > 0 && k & 4; i--) {
      const uint64_t most = UINT64_C(1) << (62 - f->bits), moved = t[i][0] < most ? t[i][0] : most;
      t[i] -= moved, t[i - 1] += moved << f->bits;
    }
    finish_p256(f, found, t, c, d);
    assert(memcmp(found, expected, sizeof found) == 0);
  }
}

// The greatest difference times the greatest loose value is loose, and right.
static void differences_multiply(const struct field *f) {
  lanes zero[f->n], top[f->n], loose[f->n], found[f->n], expected[f->n];
  near_multiple(f, zero, 0, 0);
  near_multiple(f, top, 1, -1);
  near_multiple(f, loose, 2, -1);
  lazy_difference(f, found, top, zero);
  near_multiple(f, expected, 4, -1);
  assert(memcmp(found, expected, sizeof found) == 0);
  field_multiply(f, found, found, loose);
  field_multiply(f, expected, top, top);
  assert(memcmp(found, expected, sizeof found) == 0);
}

#if defined(NARROW)
// Every limb is all ones, but for the top bits of the rows, which are below 2p.
static void matrix_columns_fit(const struct field *f) {
  const int n = f->n;
  const uint64_t mask = (UINT64_C(1) << f->bits) - 1;
  lanes row[n], wide[n + BLOCK], scratch[scratch_vectors(n)], *next[LANES];
  const size_t bytes = LANES * matrix_vectors(n) * sizeof(lanes);
  lanes *matrices = memset(aligned_alloc(sizeof(lanes), bytes), 0, bytes);
  near_multiple(f, row, 2, 1);
  for (int j = 0; j <= n / BLOCK; j++) set_row(n, matrices, j, row);
  for (int i = 0; i < n + BLOCK; i++) wide[i] = (lanes){0} + mask;
  for (int lane = 0; lane < LANES; lane++) next[lane] = matrices;
  multiply_matrix(f, wide, matrices, scratch, next);
  unsigned __int128 carry = 0;
  for (int column = 0; column < n + BLOCK; column++, carry >>= f->bits) {
    for (int i = column; i > column - BLOCK; i--) {
      if (i >= 0 && i < n) carry += (unsigned __int128)(n / BLOCK + 1) * mask * row[i][0];
    }
    assert(wide[column][LANES - 1] == (carry & mask));
  }
  free(matrices);
}
#endif

int main(void) {
  struct workspace *w = open_with(P256, 256);
  p256_finishes_at_its_ends(&w->field);
  differences_multiply(&w->field);
  close_workspace(w);
  // The longest modulus of each number of limbs, with every bit set.
  uint8_t ones[MAX_MODULUS_BITS / 8];
  memset(ones, 0xff, sizeof ones);
  for (int bits = 256; bits <= MAX_MODULUS_BITS; bits++) {
    if (bits < MAX_MODULUS_BITS && limbs_for(bits + 1) == limbs_for(bits)) continue;
    ones[0] = 0xff >> (-bits & 7);
    w = open_with(ones, bits);
    differences_multiply(&w->field);
#if defined(NARROW)
    if (can_prepare(w->field.n)) matrix_columns_fit(&w->field);
#endif
    close_workspace(w);
  }
  return 0;
}
