/* What is settled before a game in the terminal begins: the record so far, and who plays. */
#pragma once

#include "arena/engine.h"
#include "bots/bot.h"
#include "cli/terminal/clocks.h"
#include "records/record.h"

#include <limits.h>

typedef enum { PLAYER_PERSON, PLAYER_BOT, PLAYER_ENGINE } PlayerKind;

typedef struct {
    PlayerKind kind;
    BotSpec bot;
    EngineSpec engine;
} Player;

/* Starts as all zeros. */
typedef struct {
    Record record;
    Player players[SEATS_MAX];
    uint64_t seed;
    double move_time; /* 0 for the default */
    TimeControl clock;
    const char *save_path; /* NULL for the folder of saved games */
    char resumed_path[PATH_MAX];
    bool saves_in_place;
} Plan;

void plan_destroy(Plan *plan);

/* Seats a new game, whose game and options are set. With no players named, a person plays a bot.
 */
bool plan_new(Plan *plan, int count, const char *const *players, Error *error);

/* Takes the last game of a file, or complains. Its tags name the bots; no tag can start a program.
 */
bool plan_load(Plan *plan, const char *path, const char *encoding);

/* Names all the players of a loaded game afresh. */
bool plan_reseat(Plan *plan, int count, const char *const *players, Error *error);
