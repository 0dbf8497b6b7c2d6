#!/bin/sh
# Compiles the simd engine's library to the given file. Without a working C compiler it leaves no
# file and still succeeds, since the other engines need none. CC and CFLAGS are honoured.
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

build() {
  compile -c -DKERNEL=plain_kernel -o "$objects/plain.o" "$source/kernel.c" || return
  if echo __x86_64__ | $cc -E -P - | grep -qx 1; then
    compile -c -DKERNEL=avx2_kernel -DFORM_AVX2 -mavx2 -o "$objects/avx2.o" "$source/kernel.c" || return
    compile -c -DKERNEL=ifma_kernel -DFORM_IFMA -mavx512f -mavx512ifma -o "$objects/ifma.o" "$source/kernel.c" || return
  fi
  mkdir -p "$(dirname -- "$library")"
  compile -shared -o "$library" "$source/library.c" "$objects"/*.o
}

rm -f "$library"
if ! command -v "${cc%% *}" >/dev/null || ! build; then
  echo "No working C compiler: building without the simd engine." >&2
fi
