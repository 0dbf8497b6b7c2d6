// The memory of one thread: its constants, temporaries and numbered slots.
#ifndef SCRUTINEER_WORKSPACE_H
#define SCRUTINEER_WORKSPACE_H

#include "aligned.h"
#include "kernel.h"
#include "slots.h"

enum { CONSTANTS = 10, TEMPORARIES = 4 };

struct workspace {
  struct field field;
  struct layout layout;
  lanes *slots;
  size_t capacity;
  lanes *staging[LANES];  // Slots without a number, for records on their way in or out.
  // Each has room for all the values of a slot.
  lanes *r_squared, *plain_one, *one, *a, *b, *temporary[TEMPORARIES];
  lanes *batch;  // The table of a power, or the state of a batch of additions.
  lanes memory[];
};

static inline lanes *slot(const struct workspace *w, int index) {
  return w->slots + (size_t)index * w->layout.vectors;
}

static inline size_t slot_bytes(const struct workspace *w) {
  return w->layout.vectors * sizeof(lanes);
}

static inline size_t record_bytes(const struct workspace *w) {
  return (size_t)w->layout.values * w->layout.bytes;
}

// The functions below move the first LANES of `count` entries. Spare lanes repeat the last entry.
static inline int lane_entry(int lane, int count) { return lane < count ? lane : count - 1; }

// Sums of points need every lane, as they multiply the lanes together.
static inline void mark_busy(struct workspace *w, int count) {
  w->field.busy = w->layout.values == 1 && count < LANES ? count : LANES;
}

INLINE void read_slots(struct workspace *w, lanes *v, const int *slots, int count) {
  mark_busy(w, count);
  lanes *sources[LANES];
  for (int lane = 0; lane < LANES; lane++) sources[lane] = slot(w, slots[lane_entry(lane, count)]);
  is_short_point(&w->layout) ? gather_short_point(v, sources)
                             : gather(&w->layout, &w->field, v, sources);
}

INLINE void write_slots(struct workspace *w, const lanes *v, const int *slots, int count) {
  lanes *targets[LANES];
  for (int lane = 0; lane < LANES; lane++) {
    targets[lane] = lane < count ? slot(w, slots[lane]) : w->staging[lane];
  }
  is_short_point(&w->layout) ? scatter_short_point(v, targets)
                             : scatter(&w->layout, &w->field, v, targets);
}

// The same for consecutive slots.
static void write_run(struct workspace *w, const lanes *v, int first, int count) {
  int slots[LANES];
  for (int lane = 0; lane < LANES; lane++) slots[lane] = first + lane;
  write_slots(w, v, slots, count);
}

// Reads records with no change of form.
static void unpack(struct workspace *w, lanes *v, const uint8_t *records, int count) {
  mark_busy(w, count);
  for (int lane = 0; lane < LANES; lane++) {
    read_record(&w->layout, w->staging[lane], records + lane_entry(lane, count) * record_bytes(w));
  }
  gather(&w->layout, &w->field, v, w->staging);
}

static void decode(struct workspace *w, lanes *v, const uint8_t *records, int count) {
  unpack(w, v, records, count);
  for (int which = 0; which < w->layout.values; which++, v += w->field.n) {
    field_multiply(&w->field, v, v, w->r_squared);
  }
}

// The reverse of decode. It overwrites v, which may be loose.
static void encode(struct workspace *w, lanes *v, uint8_t *records, int count) {
  for (int which = 0; which < w->layout.values; which++) {
    field_multiply(&w->field, v + which * w->field.n, v + which * w->field.n, w->plain_one);
  }
  scatter(&w->layout, &w->field, v, w->staging);
  for (int lane = 0; lane < LANES && lane < count; lane++) {
    write_record(&w->layout, records + lane * record_bytes(w), w->staging[lane]);
  }
}

static int radix_bits(int modulus_bits) {
  const int n = limbs_for(modulus_bits);
  return n * limb_bits_for(n);
}

static const uint8_t P256[32] = {255, 255, 255, 255, [7] = 1, [20] = 255, 255, 255, 255,
                                 255, 255, 255, 255, 255,     255,        255, 255};

static void set_constants(struct workspace *w, const uint8_t *constants) {
  struct field *f = &w->field;
  unpack(w, f->p, constants, 1);
  unpack(w, w->r_squared, constants + record_bytes(w), 1);
  uint64_t inverse = 1;  // Each of Newton's steps doubles the number of right bits.
  for (int step = 0; step < 6; step++) inverse *= 2 - f->p[0][0] * inverse;
  f->negated_inverse += -inverse & ((UINT64_C(1) << f->bits) - 1);
  w->plain_one[0] += 1;
  f->busy = LANES;  // The constants are needed in every lane.
  f->is_p256 = w->layout.bytes == sizeof P256 && memcmp(constants, P256, sizeof P256) == 0;
  field_copy(f, f->p_plus_one, f->p);
  f->p_plus_one[0] += 1;
  carry_n(f->n, f->bits, f->p_plus_one, f->p_plus_one);
  // Each limb borrows 3 from the one above. The top one may wrap, which a carry undoes.
  for (int i = 0; i < f->n; i++) {
    const uint64_t borrowed = i < f->n - 1 ? UINT64_C(3) << f->bits : 0, lent = i > 0 ? 3 : 0;
    f->three_p[i] = 3 * f->p[i] + borrowed - lent;
  }
  field_multiply(f, w->one, w->plain_one, w->r_squared);
  if (w->layout.values == 2) {
    field_multiply(f, w->a, f->p + f->n, w->r_squared);
    field_multiply(f, w->b, w->r_squared + f->n, w->r_squared);
  }
}

static struct workspace *open_workspace(const uint8_t *constants, int modulus_bits, int values,
                                        size_t batch_vectors) {
  const int n = limbs_for(modulus_bits), words = words_for(modulus_bits);
  const int vectors = (values * words + LANES - 1) / LANES;
  const size_t fixed_vectors = (CONSTANTS + TEMPORARIES) * values * n + 2 * LANES * vectors;
  const size_t fixed_bytes = sizeof(struct workspace) + fixed_vectors * sizeof(lanes);
  struct workspace *w = allocate_aligned(CACHE_LINE, fixed_bytes + batch_vectors * sizeof(lanes));
  if (w == NULL) return NULL;
  memset(w, 0, fixed_bytes);
  struct field *f = &w->field;
  f->n = n;
  f->bits = limb_bits_for(n);
  w->layout = (struct layout){values, (modulus_bits + 7) / 8, words, vectors, w->memory};
  lanes *next = w->memory + LANES * vectors;
  for (int i = 0; i < LANES; i++, next += vectors) w->staging[i] = next;
  lanes **fixed[CONSTANTS] = {&f->p,         &f->three_p,   &f->p_plus_one, &f->sum, &f->doubled,
                              &w->r_squared, &w->plain_one, &w->one,        &w->a,   &w->b};
  for (int i = 0; i < CONSTANTS; i++, next += values * n) *fixed[i] = next;
  for (int i = 0; i < TEMPORARIES; i++, next += values * n) w->temporary[i] = next;
  w->batch = next;
  set_constants(w, constants);
  return w;
}

static void close_workspace(struct workspace *w) {
  free_aligned(w->slots);
  free_aligned(w);
}

static int reserve(struct workspace *w, int slots) {
  if ((size_t)slots <= w->capacity) return 1;
  size_t capacity = w->capacity + w->capacity / 2;
  if (capacity < (size_t)slots) capacity = slots;
  void *grown = allocate_scattered(capacity * slot_bytes(w));
  if (grown == NULL) return 0;
  if (w->slots != NULL) memcpy(grown, w->slots, w->capacity * slot_bytes(w));
  free_aligned(w->slots);
  w->slots = grown;
  w->capacity = capacity;
  return 1;
}

static void load(struct workspace *w, const uint8_t *records, int count, int first) {
  for (int start = 0; start < count; start += LANES) {
    decode(w, w->temporary[0], records + start * record_bytes(w), count - start);
    write_run(w, w->temporary[0], first + start, count - start);
  }
}

static void store(struct workspace *w, const int *slots, int count, uint8_t *records) {
  for (int start = 0; start < count; start += LANES) {
    read_slots(w, w->temporary[0], slots + start, count - start);
    encode(w, w->temporary[0], records + start * record_bytes(w), count - start);
  }
}

static void copy(struct workspace *w, const int *slots, int count, int first) {
  for (int i = 0; i < count; i++) memmove(slot(w, first + i), slot(w, slots[i]), slot_bytes(w));
}

// Asks for the slots of the vector after next, so that they are in the cache in time.
INLINE void prefetch(const struct workspace *w, const int *slots, int count) {
  for (int i = 2 * LANES; i < 3 * LANES && i < count; i++) {
    const char *first = (const char *)slot(w, slots[i]);
    __builtin_prefetch(first);
    for (size_t at = 64; at < slot_bytes(w); at += 64) __builtin_prefetch(first + at);
  }
}

#endif
