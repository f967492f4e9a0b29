/* Hive's moves and game types as text, in the Universal Hive Protocol's notation. */
#pragma once

#include "core/game.h"
#include "games/hive/position.h"

enum { HIVE_TYPE_TEXT_MAX = 12, HIVE_NO_COLOUR = -1 };

/* By HiveKind. */
extern const char hive_kind_letters[];

/* Some records bring pieces in out of number order. This holds how far the record's number for each
 * of our pieces on the board is from ours, so that all zeros suits pieces that were set up. */
typedef struct {
    int8_t shifts[HIVE_PIECES];
} HiveNames;

/* Our piece for the one that a record is about to move. A new name takes the next copy in hand. */
int hive_names_resolve(HiveNames *names, const HivePosition *position, int written);

const char *hive_piece_name(int piece);

/* Reads a piece in any case. One written without its colour has `colour`, if that is given. */
bool hive_scan_piece(const char **at, int colour, int *piece);

/* Reads any spelling of a move, without checking it. `names` may be NULL. */
bool hive_parse_move(const HivePosition *position, HiveNames *names, const char *text,
                     HiveMove *move, Error *error);

/* Writes a legal move. */
void hive_format_move(const HivePosition *position, HiveMove move, char text[MOVE_TEXT_MAX]);

bool hive_parse_type(const char *text, HiveType *type, Error *error);
void hive_format_type(HiveType type, char text[HIVE_TYPE_TEXT_MAX]);
