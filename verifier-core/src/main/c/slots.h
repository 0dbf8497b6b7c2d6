// How numbers lie in memory, and the moves between there and the lanes.
//
// A slot holds one or two numbers of whole 64-bit words, lowest first, and is padded with zeros to
// whole vectors. So a point of P-256 is one cache line.
#ifndef SCRUTINEER_SLOTS_H
#define SCRUTINEER_SLOTS_H

#include "field.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are read from reversed bytes");

struct layout {
  int values;    // In one slot.
  int bytes;     // Of one big-endian number.
  int words;     // Of one number in a slot.
  int vectors;   // Of one slot.
  lanes *spare;  // vectors * LANES, for gather and scatter alone.
};

static inline int words_for(int modulus_bits) {
  return modulus_bits <= 256 ? 4 : modulus_bits <= 384 ? 6 : (modulus_bits + 63) / 64;
}

// Writes a number that is in digits of `from_bits` in digits of `to_bits`. Both are at most 64.
INLINE void recut(lanes *to, int to_count, int to_bits, const lanes *from, int from_count,
                  int from_bits) {
  int next = 0, used = 0;  // The digit that is being read, and how many of its bits have been.
#pragma GCC unroll 16
  for (int i = 0; i < to_count; i++) {
    lanes digit = {0};
    int filled = 0;
#pragma GCC unroll 4
    for (int piece = 0; piece < 4; piece++) {
      if (filled == to_bits || next == from_count) break;
      digit |= from[next] >> used << filled;
      const int taken = from_bits - used < to_bits - filled ? from_bits - used : to_bits - filled;
      filled += taken;
      used += taken;
      if (used == from_bits) next++, used = 0;
    }
    to[i] = digit & (UINT64_MAX >> (64 - to_bits));
  }
}

// Thirteen words are sixteen limbs of 52 bits. Such a block is recut with constant shifts.
enum { BLOCK_WORDS = 13, BLOCK_LIMBS = 16 };

static inline int whole_blocks(const struct layout *l, const struct field *f) {
  const int by_words = l->words / BLOCK_WORDS, by_limbs = f->n / BLOCK_LIMBS;
  return WIDEST_LIMB != 52 ? 0 : by_words < by_limbs ? by_words : by_limbs;
}

INLINE void slots_to_words(lanes *words, lanes *const slots[LANES], int vectors) {
#pragma GCC unroll 4
  for (int i = 0; i < vectors; i++) {
    lanes block[LANES];
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) block[lane] = slots[lane][i];
    transpose(block);
#pragma GCC unroll 8
    for (int word = 0; word < LANES; word++) words[i * LANES + word] = block[word];
  }
}

INLINE void words_to_slots(const lanes *words, lanes *const slots[LANES], int vectors) {
#pragma GCC unroll 4
  for (int i = 0; i < vectors; i++) {
    lanes block[LANES];
#pragma GCC unroll 8
    for (int word = 0; word < LANES; word++) block[word] = words[i * LANES + word];
    transpose(block);
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) slots[lane][i] = block[lane];
  }
}

// A point of up to 256 bits has code of its own, which keeps its eight words in registers.
static inline int is_short_point(const struct layout *l) { return l->values == 2 && l->words == 4; }

INLINE void gather_short_point(lanes *v, lanes *const slots[LANES]) {
  lanes words[8];
  slots_to_words(words, slots, 8 / LANES);
  recut(v, SHORT, WIDEST_LIMB, words, 4, 64);
  recut(v + SHORT, SHORT, WIDEST_LIMB, words + 4, 4, 64);
}

INLINE void scatter_short_point(const lanes *v, lanes *const slots[LANES]) {
  lanes words[8];
  recut(words, 4, 64, v, SHORT, WIDEST_LIMB);
  recut(words + 4, 4, 64, v + SHORT, SHORT, WIDEST_LIMB);
  words_to_slots(words, slots, 8 / LANES);
}

// Reads one slot into each lane of v, which takes its values one after the other.
static void gather(const struct layout *l, const struct field *f, lanes *v,
                   lanes *const slots[LANES]) {
  slots_to_words(l->spare, slots, l->vectors);
  for (int which = 0; which < l->values; which++, v += f->n) {
    const lanes *words = l->spare + which * l->words;
    if (f->n == SHORT) {
      recut(v, SHORT, WIDEST_LIMB, words, 4, 64);
    } else if (f->n == MEDIUM) {
      recut(v, MEDIUM, WIDEST_LIMB, words, 6, 64);
    } else {
      int limb = 0, word = 0;
      for (int i = whole_blocks(l, f); i > 0; i--, limb += BLOCK_LIMBS, word += BLOCK_WORDS) {
        recut(v + limb, BLOCK_LIMBS, 52, words + word, BLOCK_WORDS, 64);
      }
      recut(v + limb, f->n - limb, f->bits, words + word, l->words - word, 64);
    }
  }
}

// The reverse of gather. No value may be loose.
static void scatter(const struct layout *l, const struct field *f, const lanes *v,
                    lanes *const slots[LANES]) {
  for (int which = 0; which < l->values; which++, v += f->n) {
    lanes *words = l->spare + which * l->words;
    if (f->n == SHORT) {
      recut(words, 4, 64, v, SHORT, WIDEST_LIMB);
    } else if (f->n == MEDIUM) {
      recut(words, 6, 64, v, MEDIUM, WIDEST_LIMB);
    } else {
      int limb = 0, word = 0;
      for (int i = whole_blocks(l, f); i > 0; i--, limb += BLOCK_LIMBS, word += BLOCK_WORDS) {
        recut(words + word, BLOCK_WORDS, 64, v + limb, BLOCK_LIMBS, 52);
      }
      recut(words + word, l->words - word, 64, v + limb, f->n - limb, f->bits);
    }
  }
  words_to_slots(l->spare, slots, l->vectors);
}

static inline void reverse_bytes(uint8_t *to, const uint8_t *from, int count) {
  int i = 0;
  for (uint64_t word; i + 8 <= count; i += 8) {
    memcpy(&word, from + count - 8 - i, 8);
    word = __builtin_bswap64(word);
    memcpy(to + i, &word, 8);
  }
  for (; i < count; i++) to[i] = from[count - 1 - i];
}

static inline void read_record(const struct layout *l, lanes *slot, const uint8_t *record) {
  for (int i = 0; i < l->vectors; i++) slot[i] = (lanes){0};
  for (int which = 0; which < l->values; which++) {
    reverse_bytes((uint8_t *)slot + 8 * which * l->words, record + which * l->bytes, l->bytes);
  }
}

static inline void write_record(const struct layout *l, uint8_t *record, const lanes *slot) {
  for (int which = 0; which < l->values; which++) {
    reverse_bytes(record + which * l->bytes, (const uint8_t *)slot + 8 * which * l->words,
                  l->bytes);
  }
}

#endif
