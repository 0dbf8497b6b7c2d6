// The library's entry points. This file is compiled for the oldest CPU, and hands out a form of the
// kernel only if the CPU and the operating system support its instructions.
#include <stddef.h>

#include "kernel.h"

#if defined(__x86_64__)
#include "cpu.h"
#endif

#if defined(_WIN32)
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

enum { PLAIN, AVX2, AVX512, IFMA, NEON };

EXPORT const struct kernel *lanes_kernel(int form) {
#if defined(__x86_64__)
  const unsigned avx512 = bit_AVX2 | bit_AVX512F;
  if (form == IFMA && cpu_runs(avx512 | bit_AVX512IFMA, AVX512_STATE)) return &ifma_kernel;
  if (form == AVX512 && cpu_runs(avx512 | bit_AVX512DQ, AVX512_STATE)) return &avx512_kernel;
  if (form == AVX2 && cpu_runs(bit_AVX2, AVX_STATE)) return &avx2_kernel;
#elif defined(__aarch64__)
  if (form == NEON) return &neon_kernel;  // Every such CPU has it.
#endif
  return form == PLAIN ? &plain_kernel : NULL;
}

EXPORT int lanes_count(const struct kernel *k) { return k->lanes; }

EXPORT int lanes_radix_bits(const struct kernel *k, int modulus_bits) {
  return k->radix_bits(modulus_bits);
}

EXPORT struct workspace *lanes_open(const struct kernel *k, const uint8_t *constants,
                                    int modulus_bits, int values) {
  return k->open(constants, modulus_bits, values);
}

EXPORT void lanes_close(const struct kernel *k, struct workspace *w) { k->close(w); }

EXPORT int lanes_reserve(const struct kernel *k, struct workspace *w, int slots) {
  return k->reserve(w, slots);
}

EXPORT void lanes_load(const struct kernel *k, struct workspace *w, const uint8_t *records,
                       int count, int first) {
  k->load(w, records, count, first);
}

EXPORT void lanes_store(const struct kernel *k, struct workspace *w, const int *slots, int count,
                        uint8_t *records) {
  k->store(w, slots, count, records);
}

EXPORT void lanes_copy(const struct kernel *k, struct workspace *w, const int *slots, int count,
                       int first) {
  k->copy(w, slots, count, first);
}

EXPORT int lanes_multiply(const struct kernel *k, struct workspace *w, const int *left,
                          const int *right, int count, int first) {
  return k->multiply(w, left, right, count, first);
}

EXPORT int lanes_prepares(const struct kernel *k, int modulus_bits) {
  return k->prepares(modulus_bits);
}

EXPORT int lanes_bucket_products(const struct kernel *k, struct workspace *w, const uint8_t *bases,
                                 const uint8_t *exponents, int bytes, int count, int width,
                                 int first_window, int windows, uint8_t *products) {
  const struct digits digits = {exponents, bytes, count, width, first_window, windows};
  return k->bucket_products(w, bases, &digits, products);
}

EXPORT void lanes_raise(const struct kernel *k, struct workspace *w, uint8_t *records, int count,
                        const uint8_t *exponent, int exponent_bytes) {
  k->raise(w, records, count, exponent, exponent_bytes);
}

EXPORT void lanes_sides(const struct kernel *k, struct workspace *w, uint8_t *records, int count) {
  k->sides(w, records, count);
}

EXPORT void lanes_negate(const struct kernel *k, struct workspace *w, const int *slots, int count,
                         int first) {
  k->negate(w, slots, count, first);
}

EXPORT void lanes_lift(const struct kernel *k, struct workspace *w, uint8_t *records, int count,
                       const uint8_t *exponent, int exponent_bytes) {
  k->lift(w, records, count, exponent, exponent_bytes);
}
