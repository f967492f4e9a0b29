/* Somebody else's program as a player: `uhp:COMMAND` or `exec:COMMAND`. */
#pragma once

#include "arena/exec.h"

typedef enum { ENGINE_UHP, ENGINE_EXEC } EngineKind;

typedef struct {
    EngineKind kind;
    const char *command; /* points into the player's text; NULL for a player that is no engine */
} EngineSpec;

/* Only the client of its kind is used. One that is all zeros is stopped. */
typedef struct {
    EngineKind kind;
    UhpClient uhp;
    ExecClient exec;
} Engine;

EngineSpec engine_named(const char *player);

/* Whether it has a command, and can play the game. */
bool engine_check(EngineSpec spec, const Game *game, Error *error);

/* As `process_start`. Stop it even if this fails. */
bool engine_start(Engine *engine, EngineSpec spec, double patience, const atomic_int *cancelled,
                  Error *error);
void engine_stop(Engine *engine);
const EngineProcess *engine_process(const Engine *engine);

/* Tells it that the next question is of another game. */
void engine_leave_game(Engine *engine);

/* Asks for a seat's move, which is checked. The ply's actor is NO_SEAT if it makes none. */
bool engine_choose(Engine *engine, const Table *table, int seat, SearchLimits limits, Ply *ply,
                   Error *error);

/* Fails if the last answer came more than `margin` after its time. */
bool engine_check_time(const Engine *engine, double margin, Error *error);
