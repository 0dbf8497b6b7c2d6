#!/bin/sh
# Compiles the simd engine's library to the given file. Without a working C compiler it leaves no
# file and still succeeds, since the other engines need none. CC, CFLAGS and LDFLAGS are
# honoured.
set -eu
library=$1
source=$(dirname -- "$0")
cc=${CC:-cc}

if [ -f "$library" ] && [ -z "$(find "$source" -newer "$library")" ]; then
  exit 0
fi
objects=$(mktemp -d)
trap 'rm -rf "$objects"' EXIT

compile() {
  # shellcheck disable=SC2086 # CFLAGS is a list of words.
  $cc -std=gnu11 -O2 -Wall -Wextra -Werror -fPIC -fvisibility=hidden ${CFLAGS:-} "$@"
}

# Starts the compilation of one form, beside the others.
form() {
  name=$1
  shift
  compile -c -DKERNEL="${name}_kernel" -o "$objects/$name.o" "$@" "$source/kernel.c" &
}

# A form that fails to compile leaves no object, and then the library fails to link.
build() {
  form plain
  if echo __x86_64__ | $cc -E -P - | grep -qx 1; then
    form avx2 -DFORM_AVX2 -mavx2
    form avx512 -DFORM_AVX512 -mavx512f -mavx512dq
    form ifma -DFORM_IFMA -mavx512f -mavx512ifma
  elif echo __aarch64__ | $cc -E -P - | grep -qx 1; then
    form neon -DFORM_NEON
  fi
  wait
  mkdir -p "$(dirname -- "$library")"
  # shellcheck disable=SC2086 # LDFLAGS is a list of words.
  compile -shared ${LDFLAGS:-} -o "$library" "$source/library.c" "$objects"/*.o
}

rm -f "$library"
if ! command -v "${cc%% *}" >/dev/null || ! build; then
  rm -f "$library"
  echo "No working C compiler: building without the simd engine." >&2
fi
