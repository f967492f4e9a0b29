/* The Hive engine. The caller brings its memory, its time and its threads. */
#pragma once

#include "bots/bot.h"
#include "bots/hive/network/network.h"
#include "games/hive/hive.h"

enum { HIVE_DEPTH_MAX = 60, HIVE_HEIGHT_MAX = 64, HIVE_LINES_MAX = 8, HIVE_THREADS_MAX = CREW_MAX };

/* A win in n plies scores HIVE_WIN - n. Other scores are in HIVE_LOGIT, and below HIVE_DECIDED. */
enum { HIVE_WIN = 30000, HIVE_DECIDED = HIVE_WIN - 1000, HIVE_EVALUATION_MAX = 16 * HIVE_LOGIT };

/* How much worse than even the engine finds a draw, when it plays to win. */
enum { HIVE_CONTEMPT = 60 };

typedef struct {
    int score;
    int length;
    HiveMove moves[HIVE_HEIGHT_MAX + 1];
} HiveLine;

typedef struct {
    int depth;
    uint64_t nodes; /* of all threads */
    bool exact;     /* the first line wins or loses, and best play gives just that many plies */
    bool settled;   /* no deeper search would change any line */
    int count;
    HiveLine lines[HIVE_LINES_MAX]; /* the best first, each with its own first move */
    HiveLine compared;              /* of the limits' move, from the same depth as the others */
} HiveResult;

/* Puts a line first. The others are of an older search, and must not repeat or outscore it. */
void hive_result_promote(HiveResult *result, const HiveLine *line);

/* All zeros means one line, and no limit. */
typedef struct {
    int depth;
    uint64_t nodes;    /* of the first thread */
    Deadline deadline; /* asked by the first thread alone */
    int lines;
    const HiveMove *compared; /* a legal move that gets a line however bad it is; or NULL */
    const HiveMove *among;    /* the only moves to choose from, if `among_count` is not 0 */
    int among_count;
    bool resumes;       /* the last search had this position and these limits: go on with it */
    bool any_win;       /* stop at a win, without making sure that it is the fastest */
    bool second_chance; /* a position of the game is a draw only at its third coming */
    int contempt;       /* how much worse than even the mover finds a draw */
    Crew *crew;         /* NULL for one thread */
    void (*on_depth)(void *context, const HiveResult *result); /* may be NULL */
    void *context;
} HiveLimits;

typedef struct HiveEngine HiveEngine;

/* The bytes of an engine, whose table takes `megabytes`. Each thread takes one more. */
#define HIVE_ENGINE_SIZE(megabytes, threads) (((size_t)(megabytes) + (size_t)(threads)) << 20)

/* Makes an engine in memory of that size, which is all zeros and may be freed without ado. Without
 * a network it uses the hand evaluation. */
HiveEngine *hive_engine_init(void *memory, int megabytes, int threads, const HiveNetwork *network);

/* Searches a game that is not over, with what earlier searches found. The first depth is always
 * finished, whatever the limits. No line opens with the queen, unless the compared move does. */
HiveResult hive_search(HiveEngine *engine, const HiveState *state, const HiveLimits *limits);

/* Looks, leaving nothing out, for the fastest win of up to `plies` by the mover or else the other
 * side. False if there is none. */
bool hive_find_win(HiveEngine *engine, const HiveState *state, bool for_mover, int plies,
                   HiveLine *line);
