/* A table of src/play on a made-up clock, with a store that is a list of rows in memory. */
#pragma once

#include "play/decide.h"
#include "play/start.h"
#include "play/view.h"
#include "service/query.h"
#include "support/test.h"

typedef struct {
    Play play;
    Situation situation;
    Query *rows; /* every statement that a store was given */
    Excuse excuse;
    Error error; /* of the last refusal */
} Sitting;

/* `seats` has a word for each: a capital letter for each person, which is their token too; `?` for
 * an open place; or a bot's level. */
Plan plan_of(const char *game, const char *options, const char *seats);

/* Everyone who has a place is there. */
void sitting_begin(Sitting *sitting, const Plan *plan);
void sitting_end(Sitting *sitting);

/* Decides, stores and applies a command. False if it is refused. */
bool sitting_try(Sitting *sitting, const char *token, Command command);
void sitting_do(Sitting *sitting, const char *token, Command command);
void sitting_refuse(Sitting *sitting, const char *token, Command command, const char *code);

/* A seat's move, or with NULL its first legal one. */
Command move_command(const Sitting *sitting, int seat, const char *text, char room[MOVE_TEXT_MAX]);
void sitting_move(Sitting *sitting, int seat, int lag);

/* Lets time pass, doing each thing as it falls due. */
void sitting_wait(Sitting *sitting, int milliseconds);
void sitting_connect(Sitting *sitting, const char *token, bool connected);

/* The server dies, and is back after so long, with nobody connected. */
void sitting_restart(Sitting *sitting, int milliseconds);

/* The table that the stored rows make. */
Play sitting_replay(const Sitting *sitting);
View sitting_view(const Sitting *sitting, const char *token);
