// Which vector instructions an x86 CPU has, and its system preserves. The compiler's own test is
// not used, as it needs a run-time library that differs from one compiler to the next.
#ifndef SCRUTINEER_CPU_H
#define SCRUTINEER_CPU_H

#include <cpuid.h>

// The registers in XCR0: those of SSE and AVX, and with them the masks and the rest of AVX-512's.
enum { AVX_STATE = 0x06, AVX512_STATE = 0xe6 };

// `features` are bits of EBX in leaf 7.
static int cpu_runs(unsigned features, unsigned state) {
  const unsigned basics = bit_OSXSAVE | bit_AVX;
  unsigned a, b, c, d;
  if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basics) != basics) return 0;
  __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  if ((a & state) != state) return 0;
  return __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & features) == features;
}

#endif
