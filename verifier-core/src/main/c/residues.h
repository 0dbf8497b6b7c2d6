// Products and powers of residues, a vector at a time.
#ifndef SCRUTINEER_RESIDUES_H
#define SCRUTINEER_RESIDUES_H

#include "workspace.h"

static void multiply_residues(struct workspace *w, const int *left, const int *right,
                              const int *products, int count) {
  lanes *a = w->temporary[0], *b = w->temporary[1];
  for (int start = 0; start < count; start += LANES) {
    const int rest = count - start;
    prefetch(w, left + start, rest);
    prefetch(w, right + start, rest);
    read_slots(w, a, left + start, rest);
    if (memcmp(left + start, right + start, (rest < LANES ? rest : LANES) * sizeof *left) == 0) {
      field_multiply(&w->field, a, a, a);
    } else {
      read_slots(w, b, right + start, rest);
      field_multiply(&w->field, a, a, b);
    }
    write_slots(w, a, products + start, rest);
  }
}

enum { WINDOW_BITS = 5, TABLE_VALUES = 1 << (WINDOW_BITS - 1) };

// Counts from the highest bit.
static inline int bit_at(const uint8_t *number, int i) { return number[i / 8] >> (7 - i % 8) & 1; }

// A large table does not pay for an exponent with few ones, such as that of P-256's square root.
static int window_for(const uint8_t *exponent, int bits) {
  int ones = 0;
  for (int i = 0; i < bits / 8; i++) ones += __builtin_popcount(exponent[i]);
  return ones < 48 ? 3 : WINDOW_BITS;
}

// By a sliding window over a table of the odd powers. The table and the power are loose.
static void raise_one(struct workspace *w, lanes *power, const uint8_t *exponent, int bits) {
  const struct field *f = &w->field;
  const int window = window_for(exponent, bits);
  lanes *table = w->batch;
  field_copy(f, table, power);
  multiply_loose(f, power, power, power);
  for (int i = 1; i < 1 << (window - 1); i++) {
    multiply_loose(f, table + i * f->n, table + (i - 1) * f->n, power);
  }
  field_copy(f, power, w->one);
  for (int next = 0, begun = 0; next < bits;) {
    int end = bit_at(exponent, next) ? next + window : next + 1, digit = 0;
    while (end > next + 1 && (end > bits || !bit_at(exponent, end - 1))) end--;
    for (; next < end; next++) {
      digit = 2 * digit + bit_at(exponent, next);
      if (begun) multiply_loose(f, power, power, power);
    }
    if (digit != 0) multiply_loose(f, power, power, table + digit / 2 * f->n);
    begun |= digit;
  }
}

// Raises each record to the same power, in place.
static void raise_all(struct workspace *w, uint8_t *records, int count, const uint8_t *exponent,
                      int exponent_bytes) {
  for (int start = 0; start < count; start += LANES) {
    decode(w, w->temporary[0], records + start * record_bytes(w), count - start);
    raise_one(w, w->temporary[0], exponent, 8 * exponent_bytes);
    encode(w, w->temporary[0], records + start * record_bytes(w), count - start);
  }
}

#endif
