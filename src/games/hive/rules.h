/* Why a Hive move is refused. This follows the rules cell by cell and shares little with the
 * generator, so that the tests can hold each against the other. */
#pragma once

#include "core/message.h"
#include "games/hive/position.h"

bool hive_check(const HivePosition *position, HiveMove move, Error *error);

/* Who throws the piece of a legal move; HIVE_NO_PIECE if it can get there by itself. */
int hive_thrower(const HivePosition *position, HiveMove move);

/* The piece that the side to move could move or throw, were it not resting; or HIVE_NO_PIECE. */
int hive_resting_piece(const HivePosition *position);

/* The refusal of a move to a cell that does not touch the hive. */
void hive_refuse_detached(Error *error);
