/* What the files of this feature share. */
#pragma once

#include "community/feature.h"
#include "explorer/index.h"

/* A node keeps the latest games, up to either limit. */
enum { RATED_GAMES_MAX = 200000, RATED_POSITIONS_MAX = 16000000 };

typedef struct {
    char table[SECRET_SIZE];
    uint64_t players[2]; /* as `player_hash` gives them */
} RatedGame;

/* This node's copy of the games. It reads none until somebody asks. */
typedef struct {
    PositionIndex index;
    RatedGame *games;           /* a ring, by the index's numbers; NULL until somebody asks */
    int64_t read_from, read_to; /* the stored numbers that it has */
    bool loaded, running, again, stale;
    Call *waiting; /* until it is loaded */
    int waiting_count;
} Explorer;

extern const Feature explorer_feature;

static inline uint64_t player_hash(const char *user) {
    return mix_text(0, user);
}

static inline RatedGame *rated_game(const Explorer *explorer, int number) {
    return &explorer->games[number % (RATED_GAMES_MAX + INDEX_BLOCK_GAMES)];
}

/* indexing.c: the feature's hooks. */
void store_rated_game(const TableChange *change);
void explorer_notified(Service *service, const char *topic, const char *text);
int64_t explorer_tick(Service *service, int64_t now);

/* Runs a handler once the games are loaded, which may be at once. It is for a handler to return. */
bool explorer_await(Call *call, Handler *then);
