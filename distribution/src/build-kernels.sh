#!/bin/sh
# Compiles the simd engine's library for the other systems, into the folder $1. It runs on Linux, and
# needs mingw-w64, GCC for aarch64, and zig. The files are named as LibLanes seeks them.
set -eu
build=$(dirname -- "$0")/../../verifier-core/src/main/c/build.sh
folder=$1

# kernel FILE CC CFLAGS LDFLAGS
kernel() {
  CC=$2 CFLAGS=$3 LDFLAGS="-s $4" sh "$build" "$folder/$1"
  [ -f "$folder/$1" ]
}

# On Windows GCC does not align the stack for wide vectors, and yet spills them as if it did.
kernel Windows-amd64.dll x86_64-w64-mingw32-gcc -Wa,-muse-unaligned-vector-move \
  '-static-libgcc -Wl,--no-insert-timestamp,--disable-auto-image-base'
kernel Linux-aarch64.so aarch64-linux-gnu-gcc '' ''
# A library for macOS would otherwise record the path at which it was made.
kernel 'Mac OS X-aarch64.so' 'zig cc -target aarch64-macos.11.0' '' -Wl,-install_name,lanes.so
kernel 'Mac OS X-x86_64.so' 'zig cc -target x86_64-macos.11.0' -mevex512 -Wl,-install_name,lanes.so
