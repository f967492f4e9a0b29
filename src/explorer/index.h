/* Many games in memory, found by the positions that they pass through. It takes about 13 bytes a
 * position. Games are kept in blocks, and each full block has a hash table of its own, so adding
 * one never moves the rest. */
#pragma once

#include "explorer/tally.h"
#include "explorer/trail.h"

enum { INDEX_BLOCK_GAMES = 256, EXAMPLES_MAX = 200 };

typedef struct IndexBlock IndexBlock;

/* Starts as all zeros. Games are numbered from 0, as they are added. */
typedef struct {
    IndexBlock **blocks;
    int block_count, block_capacity;
    int first, end; /* the numbers of the games that it holds */
    int64_t positions;
} PositionIndex;

void index_destroy(PositionIndex *index);

/* `date` is any number that is greater for a later game. A failure adds nothing. */
bool index_add(PositionIndex *index, const Trail *trail, Set winners, int64_t date, Error *error);

/* Forgets the oldest block, unless it is the only one. */
void index_drop_oldest(PositionIndex *index);

/* Which games count. All zeros admits every one. */
typedef struct {
    bool (*admits)(const void *context, int game);
    const void *context;
} GameFilter;

/* A game that came to the position. */
typedef struct {
    int game;
    int ply; /* how many led to its first visit */
    int row; /* of the tally */
    Set winners;
    int64_t date;
} Example;

/* The latest games, the latest first. Set `wanted`, and leave the rest zero. */
typedef struct {
    int wanted, count;
    Example items[EXAMPLES_MAX];
} Examples;

/* Adds each game that came to the tally's position, at its first visit. */
void index_look_up(const PositionIndex *index, GameFilter filter, Tally *tally, Examples *examples);
