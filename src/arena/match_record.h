/* A match's game as a record. Its tags hold the match's settings and all that the moves cannot
 * tell, so that a file of records is enough to resume the match, or to add it up. */
#pragma once

#include "arena/referee.h"
#include "records/record.h"

/* The value of every such record's Event tag. */
#define MATCH_EVENT "waggle match"

/* What a record says of its place in the match. */
typedef struct {
    int number;
    int games; /* in the whole match */
    Shard shard;
    int players;                            /* in the whole match */
    char names[SEATS_MAX][PLAYER_NAME_MAX]; /* by place */
    GameOutcome outcome;
} SavedGame;

/* Each fills in a record that is all zeros, for the caller to destroy. The first writes only the
 * settings that shape the games. */
bool record_match_settings(Record *record, const Match *match, Error *error);
bool record_match_game(Record *record, const Match *match, const PlayedGame *game, Error *error);

/* Says that a record is of a match of so many games, and of which shard. */
bool record_match_extent(Record *record, int games, Shard shard, Error *error);

bool read_saved_game(const Record *record, SavedGame *saved, Error *error);

/* A player of the match as it was typed, with its limits; or NULL past the last. */
const char *saved_player(const Record *record, int player);

/* Checks that a record has the settings of `model`, or names the first that differs. */
bool check_same_match(const Record *record, const Record *model, Error *error);
