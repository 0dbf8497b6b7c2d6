// Reads the exponents a window at a time.
#ifndef SCRUTINEER_DIGITS_H
#define SCRUTINEER_DIGITS_H

#include "kernel.h"
#include "lanes.h"

// Where up to 17 bits lie in each exponent. They are in three bytes, and 0 outside the exponent.
struct place {
  int bytes[3], mask, shift;
};

// The position counts from the lowest bit, and may be -1.
INLINE struct place place_of(const struct digits *d, int position, int count) {
  struct place place = {.shift = position & 7};
  for (int i = 0, byte = d->bytes - 1 - (position >> 3); i < 3; i++, byte--) {
    if (byte >= 0 && byte < d->bytes) place.bytes[i] = byte, place.mask |= 0xff << 8 * i;
  }
  place.mask = place.mask >> place.shift & ((1 << count) - 1);
  return place;
}

INLINE int bits_at(const struct digits *d, int index, struct place at) {
  const uint8_t *e = d->exponents + (size_t)index * d->bytes;
  return (e[at.bytes[0]] | e[at.bytes[1]] << 8 | e[at.bytes[2]] << 16) >> at.shift & at.mask;
}

// `window` counts from the first one that was asked for. A signed digit needs the bit below it.
INLINE struct place window_place(const struct digits *d, int window, int is_signed) {
  return place_of(d, (d->first_window + window) * d->width - is_signed, d->width + is_signed);
}

// Booth's digit, from -2^(width - 1) to 2^(width - 1).
INLINE int signed_digit(int with_bit_below, int width) {
  return ((with_bit_below + 1) >> 1) - (with_bit_below >> width << width);
}

#endif
