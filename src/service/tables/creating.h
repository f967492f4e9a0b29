/* Making tables. */
#pragma once

#include "play/start.h"
#include "service/client.h"
#include "service/query.h"

enum { TYPED_NAME_SIZE_MAX = 241 };

/* Keeps a character for each four bytes of `size`, which is one more than that. `typed` may be
 * NULL. */
void copy_typed_name(char *out, size_t size, const char *typed);

/* A long name is cut short, and is otherwise kept as it was typed. It may be NULL. */
Person make_person(const Service *service, const char *name, const char *token);

/* Makes the place the user's. With `named`, someone with an account goes by its name. */
void person_set_user(Person *person, const User *user, bool named);

/* Adds a table whose id is made to a query. With a call, which may be NULL, it is charged for. */
bool table_add(Service *service, Call *call, Plan *plan, Query *query, Error *error);

/* Charges for a table whose id is made, adds it to a query, and names it in the call's answer. */
bool add_planned_table(Call *call, Plan *plan, Query *query);

/* Fills in a setup that has its seats, for a game with rivals that can be played so. */
bool read_rival_setup(const char *game, const TextMap *options, Setup *setup, Error *error);

/* Sets `initial` and `increment` from a request's clock, which may be NULL. */
bool read_clock(const ClockField *clock, const Game *game, Settings *settings, Error *error);

/* Reads a request's bot, which has a level or a rating, and the other ABSENT. */
bool read_strength(const Game *game, int level, int rating, int *strength, Error *error);
bool check_bot_rating(const Game *game, int rating, Error *error);
