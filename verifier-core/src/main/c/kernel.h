// What each form of the kernel offers. The operations are those of the Java interface Workspace.
//
// Numbers cross this boundary big-endian at the width of the modulus, and must be below it. The
// caller checks every slot number and count. A workspace belongs to one thread.
#ifndef SCRUTINEER_KERNEL_H
#define SCRUTINEER_KERNEL_H

#include <stdint.h>

enum { MAX_BATCH = 1024, MAX_MODULUS_BITS = 16384 };

enum status { DONE, NO_MEMORY, NO_INVERSE };

struct workspace;

// Some windows of `width` bits, at most 16, of `count` exponents. Window 0 is the lowest.
struct digits {
  const uint8_t *exponents;
  int bytes, count, width, first_window, windows;
};

struct kernel {
  int lanes;
  // The length in bits of the Montgomery radix R.
  int (*radix_bits)(int modulus_bits);
  // `values` is 1 for residues and 2 for points. `constants` is two records: p and R^2 mod p, or
  // for points (p, a) and (R^2 mod p, b).
  struct workspace *(*open)(const uint8_t *constants, int modulus_bits, int values);
  void (*close)(struct workspace *);
  // Returns 0 if there is no memory.
  int (*reserve)(struct workspace *, int slots);
  void (*load)(struct workspace *, const uint8_t *records, int count, int first);
  void (*store)(struct workspace *, const int *slots, int count, uint8_t *records);
  void (*copy)(struct workspace *, const int *slots, int count, int first);

  // For points a product is a sum. Returns a status.
  int (*multiply)(struct workspace *, const int *left, const int *right, int count, int first);
  // Whether bases of this length are prepared as matrices.
  int (*prepares)(int modulus_bits);
  // Writes `width` records for each window of the exponents, as buckets.h says. It overwrites the
  // slots, and returns a status.
  int (*bucket_products)(struct workspace *, const uint8_t *bases, const struct digits *,
                         uint8_t *products);

  // For residues.
  void (*raise)(struct workspace *, uint8_t *records, int count, const uint8_t *exponent,
                int exponent_bytes);

  // For points. The first replaces each (x, y) by the sides of the equation, (x^3 + ax + b, y^2).
  void (*sides)(struct workspace *, uint8_t *records, int count);
  void (*negate)(struct workspace *, const int *slots, int count, int first);
  // Reads each record as one number, of any size, and takes it modulo p for x. The exponent must
  // give square roots. The record becomes (x, y), with y = 0 if there is no root.
  void (*lift)(struct workspace *, uint8_t *records, int count, const uint8_t *exponent,
               int exponent_bytes);
};

// Hidden, so that a missing one is an error when the library is linked. On Windows it always is.
#if defined(_WIN32)
#define HIDDEN
#else
#define HIDDEN __attribute__((visibility("hidden")))
#endif
extern HIDDEN const struct kernel plain_kernel, avx2_kernel, avx512_kernel, ifma_kernel,
    neon_kernel;

#endif
