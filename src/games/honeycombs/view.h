/* The Honeycombs tables in characters. */
#pragma once

#include "core/game.h"

void honey_describe_turns(const State *view, int viewer, Canvas *canvas);
void honey_describe_race(const State *view, int viewer, Canvas *canvas);
void honey_describe_puzzle(const State *view, int viewer, Canvas *canvas);

#define HONEY_LAY_HELP                                                                \
    "dbfwbb@1,-1   lays a tile on cell 1,-1. Give its sides clockwise from the\n"     \
    "              upper right, so bfwbbd is the same tile, turned. f is a flower,\n" \
    "              j a honey jar, h a hive, d a dipper, b a bear, w a wild bee.\n"

#define HONEY_LIFT_HELP "lift 1,-1     takes a tile back. One marked ! would be tidied away.\n"
