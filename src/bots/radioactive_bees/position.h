/* One round of Radioactive Bees as the bots' searches keep it. */
#pragma once

#include "bots/radioactive_bees/grid.h"

/* Each layer but the top needs two tiles. The spare heights let a survey look above the top. */
enum { BEES_HEIGHTS = BEES_TILES_MAX / 2 + 4, BEES_PLACES_MAX = BEES_POSES * BEES_BITS };

typedef struct {
    BeesPlace place;
    uint8_t perch; /* the bit with the bee */
    uint8_t rings;
} BeesLay;

typedef struct {
    BeesPlace place;
    uint8_t seat, rings;
} BeesBee;

typedef struct {
    const BeesGrid *grid;
    const Bees *game; /* for its options */
    uint64_t key;     /* the same for the same tiles laid since the position was read */
    int mover;        /* NO_SEAT once the round is over */
    int layer;        /* the height of the cells that the mover must lay on */
    int floor;        /* the least such height for any seat; nothing below changes again */
    int tiles_left;   /* in all hands */
    int scores[SEATS_MAX];
    Cells level[BEES_HEIGHTS]; /* the cells of each height */
    Cells tops[BEES_POSES];    /* the cells whose top tile has its middle there, in this pose */
    Cells exposed;             /* the bees with nothing over them */
    Cells owned[SEATS_MAX];    /* those, by seat */
    Cells newest;              /* that of the last tile */
    BeesBee bees[BEES_BITS];   /* where exposed */
    uint8_t hands[SEATS_MAX][BEES_SHAPES][BEES_VALUES_MAX];
    uint8_t counts[SEATS_MAX][BEES_SHAPES];
    uint8_t shapes[SEATS_MAX]; /* a Set of those with a count */
} BeesPosition;

/* Reads a game that is not over. The position points to the game and the grid. */
void bees_position_read(BeesPosition *position, const BeesGrid *grid, const Bees *game);
Move bees_lay_move(const BeesGrid *grid, BeesLay lay);
BeesLay bees_move_lay(const BeesGrid *grid, Move move);

/* Lists the places open to the mover, and gives their number. */
int bees_list_places(const BeesPosition *position, BeesPlace places[BEES_PLACES_MAX]);

/* The cells that tiles of these shapes could cover, were all of `cells` to come to this height. */
Cells bees_coverable(const BeesPosition *position, Cells cells, int height, Set shapes);

/* Half of a move: all that does not depend on the tile's bee, which is left out. */
void bees_position_cover(BeesPosition *position, BeesPlace place);

/* The other half, for the seat that moved. */
void bees_position_perch(BeesPosition *position, int seat, BeesLay lay);
void bees_position_play(BeesPosition *position, BeesLay lay);

/* The shapes that the seats other than this one hold; with NO_SEAT, all seats. */
static inline Set bees_others_shapes(const BeesPosition *position, int seat) {
    Set shapes = 0;
    for (int other = 0; other < SEATS_MAX; other++)
        shapes |= other == seat ? 0U : position->shapes[other];
    return shapes;
}
