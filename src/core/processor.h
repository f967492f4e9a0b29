/* Code for processors with AVX2, in a program that must run on others too. */
#pragma once

#include <stdbool.h>

/* FOR_AVX2 compiles a function, and all that it calls in its own file, for such a processor. Call
 * it only if `processor_has_avx2`. Only the library's own sources are built with WAGGLE_AVX2. */
#ifdef WAGGLE_AVX2
#define FOR_AVX2 __attribute__((flatten, target("avx2,bmi,bmi2,popcnt")))

static inline bool processor_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}
#else
#define FOR_AVX2

static inline bool processor_has_avx2(void) {
    return false;
}
#endif
