// Drives the kernel with random sizes and values in buffers of exact length, for the sanitizers,
// and requires one form to agree with the plain one. The Java tests check the answers themselves.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

extern const struct kernel tested_kernel;

static int below(int bound) { return rand() % bound; }

static void require(int holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "failed: %s\n", what);
    exit(1);
  }
}

// With p = 2^bits - 1, R^2 mod p is a single bit.
static struct workspace *open_mersenne(const struct kernel *k, int bits, int values) {
  const int bytes = (bits + 7) / 8, r_squared = 2 * k->radix_bits(bits) % bits;
  uint8_t *constants = calloc(2 * values, bytes);
  memset(constants, 0xff, bytes);
  constants[0] >>= 8 * bytes - bits;
  constants[(values + 1) * bytes - 1 - r_squared / 8] = 1 << r_squared % 8;
  struct workspace *w = k->open(constants, bits, values);
  free(constants);
  return w;
}

static struct workspace *open_p256(const struct kernel *k) {
  enum { BYTES = 32 };
  uint8_t constants[4][BYTES] = {{255, 255, 255, 255, [7] = 1}, [2][BYTES - 1] = 1};
  uint8_t *p = constants[0], *r_squared = constants[2];
  memset(p + 20, 0xff, 12);
  for (int doublings = 2 * k->radix_bits(256); doublings > 0; doublings--) {
    int carry = 0;
    for (int i = BYTES - 1; i >= 0; i--, carry >>= 8) r_squared[i] = carry += 2 * r_squared[i];
    if (!carry && memcmp(r_squared, p, BYTES) < 0) continue;
    carry = 0;
    for (int i = BYTES - 1; i >= 0; i--, carry >>= 8) r_squared[i] = carry += r_squared[i] - p[i];
  }
  return k->open(*constants, 256, 2);
}

// 256 stands for P-256, and the others for Mersenne primes.
static const int PRIME_BITS[] = {3, 13, 61, 127, 256, 256, 256, 521, 607};

static int draw_bits(int values) {
  if (values == 2) return PRIME_BITS[below(sizeof PRIME_BITS / sizeof *PRIME_BITS)];
  const int kind = below(6);
  return kind == 0 ? MAX_MODULUS_BITS - below(2) * below(9000) : 2 + below(kind < 3 ? 7000 : 700);
}

// Replaces the first records by the products of some windows of random exponents.
static void fill_buckets(const struct kernel *k, struct workspace *w, uint8_t *records, int count,
                         size_t record_bytes) {
  const int bytes = 1 + below(4), width = 2 + below(record_bytes > 200 ? 2 : 12);
  uint8_t *exponents = malloc(count * bytes);
  for (int i = 0; i < count * bytes; i++) exponents[i] = below(256);
  const int first_window = below(2), windows = 1 + below(5);
  const struct digits digits = {exponents, bytes, count, width, first_window, windows};
  uint8_t *products = malloc(windows * width * record_bytes);
  require(k->bucket_products(w, records, &digits, products) == DONE, "buckets");
  memcpy(records, products,
         (count / 2 < windows * width ? count / 2 : windows * width) * record_bytes);
  free(exponents);
  free(products);
}

static uint8_t *run(const struct kernel *k, unsigned seed, size_t *size) {
  srand(seed);
  const int values = 1 + below(2);
  const int bits = draw_bits(values), wide = bits > 701;
  const int bytes = (bits + 7) / 8, count = wide || below(4) ? 1 + below(18) : MAX_BATCH - below(9);
  *size = (size_t)count * values * bytes;
  uint8_t *records = malloc(*size);
  int *left = malloc(count * sizeof *left), *right = malloc(count * sizeof *right);
  for (size_t i = 0; i < *size; i++) {
    records[i] = i % bytes ? below(256) : below(256) >> (8 * bytes - bits + 1);
  }
  memset(records, 0, values * bytes);
  for (int i = 0; i < count; i++) left[i] = below(count), right[i] = below(count);

  struct workspace *w = values == 2 && bits == 256 ? open_p256(k) : open_mersenne(k, bits, values);
  require(w != NULL && k->reserve(w, count), "memory");
  k->load(w, records, count, 0);
  require(k->reserve(w, 2 * count + (below(16) == 0) * below(40000)), "more memory");
  if (values == 2) k->negate(w, left, count, count);
  require(k->multiply(w, left, below(4) ? right : left, count, count) == DONE, "products");
  for (int i = 0; i < count; i++) left[i] = count + i;
  k->copy(w, left, count, 0);
  k->store(w, left, count, records);
  fill_buckets(k, w, records, count, values * bytes);
  const uint8_t exponent[] = {below(256)};
  if (values == 1 && (!wide || count < 3)) k->raise(w, records, count, exponent, sizeof exponent);
  if (values == 2) k->sides(w, records, count);
  if (values == 2 && below(4) == 0) k->lift(w, records, count, exponent, sizeof exponent);
  k->close(w);
  free(left);
  free(right);
  return records;
}

int main(int argc, char **argv) {
  const int rounds = argc > 1 ? atoi(argv[1]) : 1;
  for (int seed = 1; seed <= rounds; seed++) {
    size_t size;
    uint8_t *expected = run(&plain_kernel, seed, &size), *found = run(&tested_kernel, seed, &size);
    require(memcmp(found, expected, size) == 0, "the forms agree");
    free(found);
    free(expected);
  }
  return 0;
}
