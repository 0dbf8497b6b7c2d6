// One form of the kernel, under the name KERNEL.
#include "buckets.h"
#include "equation.h"

static struct workspace *open_for(const uint8_t *constants, int modulus_bits, int values) {
  const int n = limbs_for(modulus_bits);
  const size_t table = TABLE_VALUES * n, sums = MAX_BATCH / LANES * sum_vectors(n);
  return open_workspace(constants, modulus_bits, values, values == 1 ? table : sums);
}

static int multiply(struct workspace *w, const int *left, const int *right, int count, int first) {
  int products[MAX_BATCH];
  for (int i = 0; i < count; i++) products[i] = first + i;
  return combine(w, left, right, products, count);
}

static int prepares(int modulus_bits) { return can_prepare(limbs_for(modulus_bits)); }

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
    .prepares = prepares,
    .bucket_products = bucket_products,
    .raise = raise_all,
    .sides = sides,
    .negate = negate,
    .lift = lift,
};
