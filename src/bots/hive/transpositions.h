/* What searches have found of each position, shared by their threads without locks. */
#pragma once

#include "core/random.h"
#include "games/hive/repetition.h"

#include <stdatomic.h>
#include <string.h>

enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

typedef struct {
    HiveMove move; /* HIVE_PASS for none; another position's, perhaps */
    int16_t score;
    int16_t evaluation;
    uint8_t depth;
    unsigned char bound : 2, threatened : 1, age : 5;
} Finding;

_Static_assert(sizeof(Finding) == sizeof(uint64_t), "a finding is stored as one word");

/* `check` is the key xor the finding, so a slot that two threads have torn matches no key. */
typedef struct {
    _Atomic uint64_t check, finding;
} Slot;

enum { BUCKET_SLOTS = 4, AGES = 32 };

typedef struct {
    Slot slots[BUCKET_SLOTS];
} Bucket;

typedef struct {
    Bucket *buckets;
    uint64_t count;
    unsigned age;
} Transpositions;

static inline Bucket *transpositions_bucket(const Transpositions *table, uint64_t key) {
    return &table->buckets[(key >> 32) * table->count >> 32];
}

/* Returns the slot's key. */
static inline uint64_t slot_read(Slot *slot, Finding *finding) {
    uint64_t word = atomic_load_explicit(&slot->finding, memory_order_relaxed);
    memcpy(finding, &word, sizeof word);
    return word ^ atomic_load_explicit(&slot->check, memory_order_relaxed);
}

static inline bool transpositions_find(const Transpositions *table, uint64_t key,
                                       Finding *finding) {
    Bucket *bucket = transpositions_bucket(table, key);
    for (int i = 0; i < BUCKET_SLOTS; i++)
        if (slot_read(&bucket->slots[i], finding) == key)
            return true;
    return false;
}

/* Takes the position's own slot, or else the oldest and shallowest of its bucket. */
static inline void transpositions_store(const Transpositions *table, uint64_t key,
                                        Finding finding) {
    Bucket *bucket = transpositions_bucket(table, key);
    Slot *victim = bucket->slots;
    int least = INT32_MAX;
    for (Slot *slot = bucket->slots; slot < bucket->slots + BUCKET_SLOTS; slot++) {
        Finding old;
        if (slot_read(slot, &old) == key) {
            if (old.depth > finding.depth + 3 && old.age == table->age &&
                finding.bound != BOUND_EXACT)
                return;
            if (finding.move == HIVE_PASS)
                finding.move = old.move;
            victim = slot;
            break;
        }
        int worth = old.depth - 4 * (int)((table->age - old.age) % AGES);
        if (worth < least) {
            least = worth;
            victim = slot;
        }
    }
    uint64_t word;
    finding.age = table->age % AGES;
    memcpy(&word, &finding, sizeof word);
    atomic_store_explicit(&victim->finding, word, memory_order_relaxed);
    atomic_store_explicit(&victim->check, key ^ word, memory_order_relaxed);
}

/* The piece that last moved matters only if it was thrown, or could be. */
static inline uint64_t transposition_key(const HivePosition *position) {
    int last = position->last_moved;
    return last != HIVE_NO_PIECE && hive_rest_may_matter(position, last)
               ? position->key ^ mix64(position->cells[last] + 1U)
               : position->key;
}
