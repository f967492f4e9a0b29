/* Pieces that are set out by hand, and the game that starts from them. */
#pragma once

#include "games/hive/hive.h"

enum { HIVE_LAYOUT_MAX = 2 * HIVE_SIDE_PIECES };

typedef struct {
    int colour;
    HiveKind kind;
    Hex place;
    bool rests; /* it moved last */
} HiveLaid;

/* A piece lies on top of the earlier ones in its place. Copies of a bug are numbered in order. */
typedef struct {
    HiveType type;
    int side; /* to move */
    int count;
    HiveLaid pieces[HIVE_LAYOUT_MAX];
} HiveLayout;

/* Whether it is the empty board with White to move. */
static inline bool hive_layout_is_usual(const HiveLayout *layout) {
    return !layout->count && layout->side == HIVE_WHITE;
}

/* Fails if the layout's type has no such piece left. */
bool hive_layout_add(HiveLayout *layout, HiveLaid piece, Error *error);

/* Whether a game can go on from a layout. If not, `faulty` has the indexes of any pieces to blame;
 * it may be NULL. */
bool hive_layout_check(const HiveLayout *layout, Set *faulty, Error *error);

/* Starts a game from a layout that has passed the check. Its first piece is put at (0,0), the ply
 * count starts at the side to move, and the position has come once. */
void hive_state_lay_out(HiveState *state, const HiveLayout *layout, bool tournament,
                        bool repetition_draws);
