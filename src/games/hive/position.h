/* A Hive position, as the move generator and the search use it. */
#pragma once

#include "core/bitset.h"
#include "core/hex.h"

enum { HIVE_WHITE, HIVE_BLACK };

typedef enum {
    HIVE_QUEEN,
    HIVE_SPIDER,
    HIVE_BEETLE,
    HIVE_GRASSHOPPER,
    HIVE_ANT,
    HIVE_MOSQUITO,
    HIVE_LADYBUG,
    HIVE_PILLBUG,
    HIVE_KINDS
} HiveKind;

/* A piece is 16 times its colour, plus its place in Q S1 S2 B1 B2 G1 G2 G3 A1 A2 A3 M L P. */
enum { HIVE_SIDE_PIECES = 14, HIVE_COLOUR_STRIDE = 16, HIVE_PIECES = 32, HIVE_NO_PIECE = 31 };

/* A game type is the set of the kinds that it adds to the base game. */
typedef unsigned HiveType;
enum { HIVE_ALL_EXPANSIONS = 7 << HIVE_MOSQUITO };

enum { HIVE_PIECES_BEFORE_QUEEN = 3 };

/* Cells wrap round after 32 steps each way. A hive and its border span 30 at most, so the hive can
 * drift for ever and never meet itself. */
enum { HIVE_ROW = 32, HIVE_CELLS = HIVE_ROW * HIVE_ROW, HIVE_FIRST_CELL = 16 * HIVE_ROW + 16 };

/* Bitboards cover a window on the cells, which follows the hive. Nearly every hive fits the narrow
 * window, whose bitboard is one AVX2 register; the rest use the wide one. */
enum { HIVE_NARROW = 16, HIVE_NARROW_WORDS = 4, HIVE_WIDE = 32, HIVE_WIDE_WORDS = 16 };

/* A piece and the cell that it goes to. A walk and a throw to one cell are one move. */
typedef uint16_t HiveMove;
enum { HIVE_PASS = HIVE_NO_PIECE * HIVE_CELLS, HIVE_MOVES_MAX = 1024 };

/* The cells of a hive and its border, which is longest round a line. */
enum { HIVE_TARGETS_MAX = 3 * 2 * HIVE_SIDE_PIECES + 4 };

typedef struct {
    uint64_t tops[2][HIVE_NARROW_WORDS]; /* cells by the colour on top; unused while `wide` */
    uint64_t stacks[HIVE_NARROW_WORDS];  /* cells with two pieces or more; likewise */
    uint64_t key; /* the side to move, and the kind and colour of every piece on every cell */
    uint32_t in_hand, on_board, covered; /* sets of pieces */
    int plies;
    int origin;     /* the cell at the window's top left */
    int last_moved; /* it may not move, throw or be thrown */
    bool wide;
    bool tournament;
    uint16_t cells[HIVE_PIECES];
    uint8_t under[HIVE_PIECES];
    uint8_t top[HIVE_CELLS];
    uint8_t height[HIVE_CELLS];
} HivePosition;

/* What `unmake` needs; it lives on the caller's stack. */
typedef struct {
    uint64_t key;
    int from; /* -1 for a piece from the hand */
    int last_moved;
} HiveUndo;

void hive_position_init(HivePosition *position, HiveType type, bool tournament);

/* Centres the window on the hive, and draws the bitboards afresh. */
void hive_reframe(HivePosition *position);

/* Draws the bitboards of a window `side` cells wide on words that are all zeros. */
void hive_draw_window(const HivePosition *position, int side, uint64_t *white, uint64_t *black,
                      uint64_t *stacks);

static inline int hive_colour(int piece) {
    return (int)((unsigned)piece / HIVE_COLOUR_STRIDE);
}

/* HIVE_KINDS for HIVE_NO_PIECE. */
static inline HiveKind hive_kind(int piece) {
    return (HiveKind)(0x8876544433322110U >> ((unsigned)piece % HIVE_COLOUR_STRIDE * 4) & 15);
}

/* The first copy of a kind. */
static inline int hive_piece(int colour, HiveKind kind) {
    return colour * HIVE_COLOUR_STRIDE + (int)(0xDCB85310U >> (kind * 4) & 15);
}

static inline int hive_copies(HiveKind kind) {
    return (int)(0x11133221U >> (kind * 4) & 15);
}

/* Sets of pieces. */
static inline Set hive_pieces_of(int colour) {
    return set_below(HIVE_SIDE_PIECES) << (colour * HIVE_COLOUR_STRIDE);
}

static inline Set hive_pieces_like(HiveKind kind) {
    Set white = set_below(hive_copies(kind)) << hive_piece(HIVE_WHITE, kind);
    return white | white << HIVE_COLOUR_STRIDE;
}

static inline HiveMove hive_move(int piece, int cell) {
    return (HiveMove)(piece * HIVE_CELLS + cell);
}
static inline int hive_move_piece(HiveMove move) {
    return move / HIVE_CELLS;
}
static inline int hive_move_cell(HiveMove move) {
    return move % HIVE_CELLS;
}

static inline int hive_wrap(int cell) {
    return cell & (HIVE_CELLS - 1);
}

static inline int hive_wrap_place(Hex place) {
    return hive_wrap(HIVE_FIRST_CELL + place.r * HIVE_ROW + place.q);
}

static inline int hive_neighbour(int cell, int direction) {
    Hex step = hex_step((Hex){0, 0}, direction);
    return hive_wrap(cell + step.r * HIVE_ROW + step.q);
}

static inline bool hive_are_neighbours(int a, int b) {
    int offset = hive_wrap(a - b);
    int apart = min_int(offset, HIVE_CELLS - offset);
    return apart == 1 || apart == HIVE_ROW - 1 || apart == HIVE_ROW;
}

/* A cell's bit in a window `side` cells wide, and back. */
static inline int hive_bit_of(int cell, int origin, int side) {
    unsigned offset = (unsigned)(cell - origin);
    unsigned last = (unsigned)side - 1;
    return (int)((offset / HIVE_ROW & last) * (unsigned)side + (offset & last));
}

static inline int hive_cell_of(int bit, int origin, int side) {
    unsigned row = (unsigned)bit / (unsigned)side;
    return hive_wrap(origin + bit + (int)row * (HIVE_ROW - side));
}

static inline int hive_side_to_move(const HivePosition *position) {
    return position->plies & 1;
}

static inline bool hive_is_placed(const HivePosition *position, int piece) {
    return set_has(position->on_board, piece);
}

static inline int hive_neighbour_count(const HivePosition *position, int cell) {
    int count = 0;
    for (int direction = 0; direction < HEX_SIDES; direction++)
        count += position->height[hive_neighbour(cell, direction)] != 0;
    return count;
}

/* How many of a queen's neighbours are occupied; 0 while she is in hand. */
static inline int hive_queen_pressure(const HivePosition *position, int colour) {
    int queen = hive_piece(colour, HIVE_QUEEN);
    return hive_is_placed(position, queen) ? hive_neighbour_count(position, position->cells[queen])
                                           : 0;
}

static inline bool hive_is_surrounded(const HivePosition *position, int colour) {
    int queen = hive_piece(colour, HIVE_QUEEN);
    if (!hive_is_placed(position, queen))
        return false;
    for (int direction = 0; direction < HEX_SIDES; direction++)
        if (!position->height[hive_neighbour(position->cells[queen], direction)])
            return false;
    return true;
}

static inline bool hive_is_decided(const HivePosition *position) {
    return hive_is_surrounded(position, HIVE_WHITE) || hive_is_surrounded(position, HIVE_BLACK);
}

/* The kinds on top of the cells round one, which a mosquito there copies. */
static inline Set hive_kinds_beside(const HivePosition *position, int cell) {
    Set kinds = 0;
    for (int direction = 0; direction < HEX_SIDES; direction++)
        kinds |= set_of((int)hive_kind(position->top[hive_neighbour(cell, direction)]));
    return kinds & set_below(HIVE_KINDS) & ~set_of(HIVE_MOSQUITO);
}

/* A cell's height once the piece on top of `lifted` is in the air. */
static inline int hive_height_without(const HivePosition *position, int cell, int lifted) {
    return position->height[cell] - (cell == lifted);
}

/* Whether the two cells beside a step are both higher than its start and its end. */
static inline bool hive_is_gate(const HivePosition *position, int from, int direction, int lifted) {
    int left = hive_neighbour(from, hex_turn(direction, -1));
    int right = hive_neighbour(from, hex_turn(direction, 1));
    int to = hive_neighbour(from, direction);
    return min_int(hive_height_without(position, left, lifted),
                   hive_height_without(position, right, lifted)) >
           max_int(hive_height_without(position, from, lifted),
                   hive_height_without(position, to, lifted));
}

/* The pieces that the side to move has down. The opening's rules go by these and not by the ply
 * count, which a position that was set up does not have. */
static inline Set hive_own_placed(const HivePosition *position) {
    return position->on_board & hive_pieces_of(hive_side_to_move(position));
}

/* A queen must be down by her side's fourth turn, and until then the side only places. */
static inline bool hive_queen_is_due(const HivePosition *position) {
    return !hive_is_placed(position, hive_piece(hive_side_to_move(position), HIVE_QUEEN)) &&
           set_size(hive_own_placed(position)) >= HIVE_PIECES_BEFORE_QUEEN;
}

static inline bool hive_queen_is_barred(const HivePosition *position) {
    return position->tournament && !hive_own_placed(position);
}
