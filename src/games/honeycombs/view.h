/* The Honeycombs tables in characters. */
#pragma once

#include "core/game.h"

void honey_describe_turns(const State *view, int viewer, Canvas *canvas);
void honey_describe_race(const State *view, int viewer, Canvas *canvas);
void honey_describe_puzzle(const State *view, int viewer, Canvas *canvas);

#define HONEY_LAY_HELP                                                                         \
    "dbfwbb@1,-1   lays a tile on cell 1,-1. Give its sides clockwise from the upper right,\n" \
    "              so that bfwbbd is the same tile, turned. The symbols are f flower,\n"       \
    "              j honey jar, h hive, d dipper, b bear, and w the wild bee.\n"

#define HONEY_LIFT_HELP "lift 1,-1     takes a tile back. One marked ! would be tidied away.\n"
