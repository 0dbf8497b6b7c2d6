// Slots of limbs, and the moves between slots, lanes and big-endian records.
#ifndef SCRUTINEER_WORKSPACE_H
#define SCRUTINEER_WORKSPACE_H

#include <stdlib.h>
#include <string.h>

#include "field.h"
#include "kernel.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "limbs are cut from little-endian words");

enum { TEMPORARIES = 4 };

struct workspace {
  struct field field;
  int bytes;      // Of one number.
  int values;     // In one slot.
  size_t stride;  // Limbs in one slot.
  limb *slots;
  size_t capacity;
  lanes *r_squared, *plain_one, *one, *a, *temporary[TEMPORARIES];
  lanes *batch;  // The table of a power, or the state of a batch of additions.
  lanes memory[];
};

// The numbers of one vector's worth of a list. Past the end, lanes repeat the last entry.
static inline int lane_entry(int start, int lane, int count) {
  return start + lane < count ? start + lane : count - 1;
}

static inline limb *slot(const struct workspace *w, int index) {
  return w->slots + (size_t)index * w->stride;
}

// Reads value `which` of the slots from `slots[start]` on.
static inline void gather(const struct workspace *w, lanes *v, const int *slots, int start,
                          int count, int which) {
  const int n = w->field.n;
  const limb *source[LANES];
  for (int lane = 0; lane < LANES; lane++) {
    source[lane] = slot(w, slots[lane_entry(start, lane, count)]) + which * n;
  }
  for (int i = 0; i < n; i++) {
    lanes column = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) column[lane] = source[lane][i];
    v[i] = column;
  }
}

// Writes value `which` of the slots from `first + start` on, up to `first + count`.
static inline void scatter(struct workspace *w, const lanes *v, int first, int start, int count,
                           int which) {
  const int n = w->field.n;
  for (int lane = 0; lane < LANES && start + lane < count; lane++) {
    limb *target = slot(w, first + start + lane) + which * n;
    for (int i = 0; i < n; i++) target[i] = (limb)v[i][lane];
  }
}

// Room for the limbs of the longest modulus, and for reading a whole word at the last of them.
enum { PADDED_BYTES = MAX_MODULUS_BITS / 8 + 64 };

static inline size_t padded_bytes(const struct field *f) {
  return (size_t)f->n * f->bits / 8 + sizeof(uint64_t) + 1;
}

// Cuts numbers that lie `step` bytes apart into limbs, with no change of form.
static void unpack(const struct workspace *w, lanes *v, const uint8_t *numbers, size_t step,
                   int start, int count) {
  const struct field *f = &w->field;
  const int bytes = w->bytes;
  uint8_t reversed[PADDED_BYTES];
  memset(reversed, 0, padded_bytes(f));
  for (int lane = 0; lane < LANES; lane++) {
    const uint8_t *number = numbers + step * lane_entry(start, lane, count);
    for (int i = 0; i < bytes; i++) reversed[i] = number[bytes - 1 - i];
    for (int i = 0, bit = 0; i < f->n; i++, bit += f->bits) {
      uint64_t word;
      memcpy(&word, reversed + bit / 8, sizeof word);
      v[i][lane] = (word >> bit % 8) & ((UINT64_C(1) << f->bits) - 1);
    }
  }
}

static void decode(const struct workspace *w, lanes *v, const uint8_t *numbers, size_t step,
                   int start, int count) {
  unpack(w, v, numbers, step, start, count);
  field_multiply(&w->field, v, v, w->r_squared);
}

// The reverse of decode. It overwrites v.
static void encode(const struct workspace *w, lanes *v, uint8_t *numbers, size_t step, int start,
                   int count) {
  const struct field *f = &w->field;
  const int bytes = w->bytes;
  field_multiply(f, v, v, w->plain_one);
  uint8_t reversed[PADDED_BYTES];
  for (int lane = 0; lane < LANES && start + lane < count; lane++) {
    uint64_t word = 0;
    for (int i = 0, bit = 0; i < f->n; i++, bit += f->bits) {
      word |= v[i][lane] << bit % 8;
      memcpy(reversed + bit / 8, &word, sizeof word);
      word >>= (bit % 8 + f->bits) / 8 * 8;
    }
    uint8_t *number = numbers + step * (start + lane);
    for (int i = 0; i < bytes; i++) number[i] = reversed[bytes - 1 - i];
  }
}

static int radix_bits(int modulus_bits) {
  const int n = limbs_for(modulus_bits);
  return n * limb_bits_for(n);
}

static const uint8_t P256[32] = {255, 255, 255, 255, [7] = 1, [20] = 255, 255, 255, 255,
                                 255, 255, 255, 255, 255,     255,        255, 255};

static struct workspace *open_workspace(const uint8_t *constants, int modulus_bits, int values,
                                        size_t batch_values) {
  const int n = limbs_for(modulus_bits);
  const size_t fixed_values = 7 + TEMPORARIES;
  const size_t size = sizeof(struct workspace) + (fixed_values + batch_values) * n * sizeof(lanes);
  struct workspace *w = aligned_alloc(_Alignof(struct workspace), size);
  if (w == NULL) return NULL;
  memset(w, 0, sizeof *w + fixed_values * n * sizeof(lanes));
  struct field *f = &w->field;
  f->n = n;
  f->bits = limb_bits_for(n);
  w->bytes = (modulus_bits + 7) / 8;
  w->values = values;
  w->stride = (size_t)values * n;
  lanes **fixed[] = {&f->p,         &f->p_plus_one, &f->spare, &w->r_squared,
                     &w->plain_one, &w->one,        &w->a};
  lanes *next = w->memory;
  for (int i = 0; i < 7; i++, next += n) *fixed[i] = next;
  for (int i = 0; i < TEMPORARIES; i++, next += n) w->temporary[i] = next;
  w->batch = next;

  unpack(w, f->p, constants, 0, 0, 1);
  unpack(w, w->r_squared, constants + w->bytes, 0, 0, 1);
  uint64_t inverse = 1;  // Each of Newton's steps doubles the number of right bits.
  for (int step = 0; step < 6; step++) inverse *= 2 - f->p[0][0] * inverse;
  f->negated_inverse += -inverse & ((UINT64_C(1) << f->bits) - 1);
  w->plain_one[0] += 1;
  f->is_p256 = w->bytes == sizeof P256 && memcmp(constants, P256, sizeof P256) == 0;
  lanes carry = w->plain_one[0];
  for (int i = 0; i < n; i++) {
    carry += f->p[i];
    f->p_plus_one[i] = carry & ((UINT64_C(1) << f->bits) - 1);
    carry >>= f->bits;
  }
  field_multiply(f, w->one, w->plain_one, w->r_squared);
  if (values == 2) decode(w, w->a, constants + 2 * w->bytes, 0, 0, 1);
  return w;
}

static void close_workspace(struct workspace *w) {
  free(w->slots);
  free(w);
}

static int reserve(struct workspace *w, int slots) {
  if ((size_t)slots <= w->capacity) return 1;
  size_t capacity = w->capacity + w->capacity / 2;
  if (capacity < (size_t)slots) capacity = slots;
  limb *grown = realloc(w->slots, capacity * w->stride * sizeof(limb));
  if (grown == NULL) return 0;
  w->slots = grown;
  w->capacity = capacity;
  return 1;
}

static void load(struct workspace *w, const uint8_t *records, int count, int first) {
  for (int start = 0; start < count; start += LANES) {
    for (int which = 0; which < w->values; which++) {
      decode(w, w->temporary[0], records + which * w->bytes, w->values * w->bytes, start, count);
      scatter(w, w->temporary[0], first, start, count, which);
    }
  }
}

static void store(struct workspace *w, const int *slots, int count, uint8_t *records) {
  for (int start = 0; start < count; start += LANES) {
    for (int which = 0; which < w->values; which++) {
      gather(w, w->temporary[0], slots, start, count, which);
      encode(w, w->temporary[0], records + which * w->bytes, w->values * w->bytes, start, count);
    }
  }
}

static void copy(struct workspace *w, const int *slots, int count, int first) {
  for (int i = 0; i < count; i++) {
    memmove(slot(w, first + i), slot(w, slots[i]), w->stride * sizeof(limb));
  }
}

#endif
