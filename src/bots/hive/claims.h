/* The positions that threads are searching now, so that each can turn to another (ABDADA). A claim
 * that is lost or mistaken changes only the order of moves. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum { CLAIMS = 4096 };

typedef struct {
    _Alignas(64) _Atomic uint32_t marks[CLAIMS];
} Claims;

static inline bool claims_have(const Claims *claims, uint64_t key) {
    return atomic_load_explicit(&claims->marks[key % CLAIMS], memory_order_relaxed) == key >> 32;
}

static inline void claims_take(Claims *claims, uint64_t key) {
    atomic_store_explicit(&claims->marks[key % CLAIMS], (uint32_t)(key >> 32),
                          memory_order_relaxed);
}

static inline void claims_release(Claims *claims, uint64_t key) {
    atomic_store_explicit(&claims->marks[key % CLAIMS], 0, memory_order_relaxed);
}
