/* One line of a tile file, as people type it: `7. b b h f h d, extra`. */
#pragma once

#include "games/honeycombs/tiles.h"

/* Adds the tiles of a line, which is free of comments, to a set. */
bool tile_line_read(const char *line, TileSet *set, Error *error);

/* Whether a line has no word in it; or none but numbers. */
bool tile_line_is_empty(const char *line);
bool tile_line_is_numbers(const char *line);

/* Whether a line could be a tile, however mistyped; and whether it names a power. */
bool tile_line_resembles_tile(const char *line);
bool tile_line_names_power(const char *line);
