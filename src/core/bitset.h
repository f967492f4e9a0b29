/* Small sets, one bit a member; and a few sums on integers. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Set;

static inline Set set_of(int member) {
    return (Set)1 << member;
}

/* The members from 0 to `count` - 1, for a count below 64. */
static inline Set set_below(int count) {
    return set_of(count) - 1;
}

static inline bool set_has(Set set, int member) {
    return set >> member & 1;
}
static inline int set_size(Set set) {
    return __builtin_popcountll(set);
}

/* The lowest and the highest member of a set that is not empty. */
static inline int set_first(Set set) {
    return __builtin_ctzll(set);
}
static inline int set_last(Set set) {
    return 63 - __builtin_clzll(set);
}

/* Removes the lowest member, and returns it. */
static inline int set_take(Set *set) {
    int member = set_first(*set);
    *set &= *set - 1;
    return member;
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}
static inline int max_int(int a, int b) {
    return a > b ? a : b;
}
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}
