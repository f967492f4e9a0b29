/* The built-in players. A bot is shown only its seat's view. */
#pragma once

#include "bots/ladder.h"

typedef enum { BOT_RANDOM, BOT_GREEDY, BOT_SEARCH } BotKind;

/* Bounds on a search that take the place of its skill's own. 0 keeps the skill's. */
typedef struct {
    uint64_t nodes; /* BOT_ALL_NODES leaves it to the depth and the deadline */
    int depth;
} BotLimits;

#define BOT_ALL_NODES UINT64_MAX

typedef struct {
    BotKind kind;
    int skill; /* from 0 to TOP_SKILL, for BOT_SEARCH */
    BotLimits limits;
} BotSpec;

/* The caller brings time: a search asks this often, and moves as soon as it is true. Without one, a
 * skill's own budget of work ends the search, so that a seed gives the same game everywhere. */
typedef struct {
    bool (*is_due)(void *context);
    void *context;
} Deadline;

static inline bool deadline_is_due(Deadline deadline) {
    return deadline.is_due && deadline.is_due(deadline.context);
}

enum { CREW_MAX = 64 };

/* Runs `job` for each index below `count`, and returns when all are done. Index 0 must run, and
 * ends the others, which may be left out if there is no thread for them. */
typedef void Crew(int count, void (*job)(void *context, int index), void *context);

typedef struct Bot Bot;

/* Whether a text is meant for a built-in player, be its number right or wrong. */
bool is_bot_name(const char *text);

/* Reads `random`, `greedy`, `bot:1` to `bot:5`, or `rated:N` for a rating on the game's ladder. */
bool bot_parse(const Game *game, const char *text, BotSpec *spec, Error *error);

/* NULL when memory runs out. */
Bot *bot_create(const Game *game, BotSpec spec, Random random);
void bot_destroy(Bot *bot);

/* The seat's legal moves, less any that no bot plays: in Hive, the queen on a first turn. */
void bot_list_moves(const Game *game, const State *view, int seat, MoveList *list);

/* Chooses a move for a seat. False if the seat has none, or need not move and would rather not. */
bool bot_choose(Bot *bot, const State *view, int seat, Deadline deadline, Move *move);

/* The skill whose pace a bot keeps. */
int bot_pace_skill(const Bot *bot);

/* The milliseconds that its next move takes, when all seats act at once. */
int bot_pace(int skill, Random *random);
