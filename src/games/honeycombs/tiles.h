/* Honeycombs tiles: their faces and powers, and sets of them. */
#pragma once

#include "core/bitset.h"
#include "core/hex.h"
#include "core/message.h"

enum { HONEY_TILES = 52, HONEY_SYMBOLS = 5, HONEY_FACE_TEXT_MAX = HEX_SIDES + 1 };

/* Six sides as they lie, five bits each, from the north-east. A symbol is one of the five bits and
 * a wild side is all of them, so two sides match when they share a bit. */
typedef uint32_t Face;
enum { HONEY_WILD = (1 << HONEY_SYMBOLS) - 1 };

typedef enum { POWER_NONE, POWER_DOUBLE, POWER_STEAL, POWER_EXTRA, POWER_WILD, POWERS } Power;

typedef struct {
    Face faces[HONEY_TILES];
    uint8_t powers[HONEY_TILES];
    int count;
} TileSet;

static inline unsigned face_side(Face face, int side) {
    return face >> (side * HONEY_SYMBOLS) & HONEY_WILD;
}

static inline Face side_as_face(unsigned symbol, int side) {
    return symbol << (side * HONEY_SYMBOLS);
}

/* Each turn brings the second side first. */
static inline Face face_turned(Face face, int turns) {
    uint64_t twice = (uint64_t)face << (HEX_SIDES * HONEY_SYMBOLS) | face;
    return (Face)(twice >> (turns * HONEY_SYMBOLS) & set_below(HEX_SIDES * HONEY_SYMBOLS));
}

/* The lowest bit of each side that is not empty. */
static inline Face face_sides_present(Face face) {
    const Face lowest_bits = 0x2108421;
    return (face | face >> 1 | face >> 2 | face >> 3 | face >> 4) & lowest_bits;
}

/* Whether a face matches every side of `needs`, whose empty sides take anything. */
static inline bool face_fits(Face face, Face needs) {
    return face_sides_present(face & needs) == face_sides_present(needs);
}

/* How many turns look different: 6, unless the face repeats itself. */
int face_distinct_turns(Face face);

bool scan_face(const char **at, Face *face);
void face_format(Face face, char text[HONEY_FACE_TEXT_MAX]);

/* The place of a side's letter in `fjhdbw`, and its name. */
int symbol_index(unsigned symbol);
const char *symbol_name(unsigned symbol);
const char *power_name(Power power);

/* Finds the tile, and the least turns, that show a face. */
bool tile_set_find(const TileSet *set, Face face, int *tile, int *turns);

/* Say that a text is no tile, or no power, and are false. */
bool tile_refuse(const char *text, Error *error);
bool power_refuse(const char *text, Error *error);

/* Reads one more tile, as `bbhfhd` or `bbhfhd:extra`, with any spaces round the colon or for it. */
bool tile_set_add(TileSet *set, const char **at, Error *error);
bool tile_set_check_size(const TileSet *set, Error *error);

/* Reads and writes a whole set as the value of the `tiles` option. */
bool tile_set_parse(TileSet *set, const char *text, Error *error);
void tile_set_format(const TileSet *set, Text *out);

extern const char honey_default_tiles[];
