/* The Hive move generator. The files in generator/ hold its one source, which is compiled for AVX2,
 * for any processor, and for hives too long for the narrow window. Nothing here allocates. */
#pragma once

#include "games/hive/position.h"

/* The legal moves as sets of cells, which can be counted or staged without being listed. */
typedef struct {
    int count; /* of all the moves; with none, the side must pass */
    int origin;
    bool wide;
    uint32_t entering; /* the pieces that may enter, on any of `entries` */
    uint32_t moving;   /* the pieces that may move or be thrown, to any of their `targets` */
    uint32_t unpinned; /* the pieces of both colours that could be lifted, once the queen is down */
    uint64_t entries[HIVE_WIDE_WORDS];
    uint64_t targets[HIVE_PIECES][HIVE_WIDE_WORDS];
} HiveMoveSets;

/* What one colour could do. A queen's room is the empty cells beside her. */
typedef struct {
    uint32_t throwable; /* pieces of either colour */
    uint8_t entries;
    uint8_t landings;     /* for what it throws */
    uint8_t room_entered; /* cells of the other queen's room where a piece could enter */
    uint8_t room_reached; /* those that any move could fill, without opening another */
    uint8_t room_open;    /* those that no gate shuts off */
    uint8_t entries_near, entries_far;  /* two and three steps from the other queen */
    uint8_t home_reached, home_entered; /* cells of its own queen's room, by a move and an entry */
    uint8_t refuges;         /* the empty cells beside its pillbug, and not beside its queen */
    uint8_t refuges_reached; /* those that the other colour could move to */
} HiveReach;

/* The bits of a piece's marks. A leaf is a piece on the ground that touches one other. "Own" is the
 * colour on top of the cell. */
enum {
    HIVE_PINNABLE,       /* the other colour could move to a cell that touches this one alone */
    HIVE_CLIMBABLE,      /* or onto it */
    HIVE_ONE_FOE,        /* it touches the other colour */
    HIVE_TWO_FOES,       /* at least twice */
    HIVE_OWN_LEAF,       /* it touches one */
    HIVE_OTHER_LEAF,     /* likewise */
    HIVE_FREED_BY_OWN,   /* it could be lifted, were that colour's leaves gone */
    HIVE_FREED_BY_OTHER, /* likewise */
    HIVE_PIECE_MARKS
};

/* The bits of the marks of a cell that the mover might go to. */
enum {
    HIVE_OTHER_ENTRY,      /* the other colour could enter there */
    HIVE_BY_OTHER_ENTRY,   /* or beside it */
    HIVE_BY_OTHER_ENTRIES, /* on two sides or more */
    HIVE_OPEN,             /* a piece could slide from it */
    HIVE_EXPOSED,          /* a cell beside it touches no piece */
    HIVE_BY_OWN_ROOM,
    HIVE_BY_OTHER_ROOM,
    HIVE_CELL_MARKS
};

/* What both colours could do if they were to move, in counts. */
typedef struct {
    uint8_t mobility[HIVE_PIECES]; /* the cells that a piece can go to by itself */
    uint8_t attacks[HIVE_PIECES];  /* those of them in the other queen's room */
    uint8_t rings[HIVE_PIECES];    /* the directions in which a placed piece has a neighbour */
    uint8_t marks[HIVE_PIECES];    /* of a placed piece */
    uint32_t unpinned, leaves;
    HiveReach reach[2];
} HiveSurvey;

typedef struct {
    const char *name;

    /* Finds the moves of a position that is not decided. */
    void (*generate)(const HivePosition *position, HiveMoveSets *sets);

    /* Lists those moves, or the pass, and returns how many. */
    int (*list)(const HiveMoveSets *sets, HiveMove moves[HIVE_MOVES_MAX]);
    void (*make)(HivePosition *position, HiveMove move, HiveUndo *undo);
    void (*unmake)(HivePosition *position, HiveMove move, const HiveUndo *undo);

    /* Counts the move paths of a depth. The last ply is counted, not played. */
    uint64_t (*perft)(HivePosition *position, int depth);
    void (*survey)(const HivePosition *position, HiveSurvey *survey);

    /* Marks cells. Both arrays must have room for `count`, rounded up to a multiple of 32. */
    void (*mark_cells)(const HivePosition *position, const uint16_t *cells, int count,
                       uint8_t *marks);
} HiveGenerator;

extern const HiveGenerator hive_portable_generator;

/* The fastest generator that this processor runs. */
const HiveGenerator *hive_generator(void);

/* Generates and lists. */
int hive_legal_moves(const HivePosition *position, HiveMove moves[HIVE_MOVES_MAX]);

/* Whether a move, which may be any number, is one of the sets'. The pass is not. */
static inline bool hive_sets_have(const HiveMoveSets *sets, HiveMove move) {
    int piece = hive_move_piece(move);
    int cell = hive_move_cell(move);
    if (!set_has(sets->moving | sets->entering, piece))
        return false;
    int side = sets->wide ? HIVE_WIDE : HIVE_NARROW;
    int bit = hive_bit_of(cell, sets->origin, side);
    const uint64_t *words = set_has(sets->moving, piece) ? sets->targets[piece] : sets->entries;
    return set_has(words[bit / 64], bit % 64) && hive_cell_of(bit, sets->origin, side) == cell;
}
