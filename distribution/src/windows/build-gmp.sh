#!/bin/sh
# Builds GMP for Windows from Debian's two source archives in the folder $1, and leaves the library
# as the file $2. It needs make, m4, patch, autoconf, automake, libtool, gcc and mingw-w64.
set -eu
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT

tar -xf "$1"/gmp_*.orig.tar.xz -C "$build" --strip-components 1
tar -xf "$1"/gmp_*.debian.tar.xz -C "$build"
(
  cd "$build"
  while read -r name; do
    patch -p1 <"debian/patches/$name"
  done <debian/patches/series
  autoreconf -i
  # A fat library chooses its code for the processor when it runs.
  ./configure --host=x86_64-w64-mingw32 --enable-fat --enable-shared --disable-static \
    CC='x86_64-w64-mingw32-gcc -static-libgcc' CC_FOR_BUILD=gcc \
    LDFLAGS='-Wl,-s,--no-insert-timestamp,--image-base=0x6acc0000'
  make -j "$(nproc)"
) >"$build/log" 2>&1 || {
  tail -n 40 "$build/log" >&2
  exit 1
}
cp "$build/.libs/libgmp-10.dll" "$2"
