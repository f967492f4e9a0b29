#include "games/hive/key.h"

#include "games/hive/hive.h"
#include "games/hive/repetition.h"

enum { AXES = 3, SYMMETRIES = 12 };

/* Cube coordinates, from the hive's centre of mass. They are multiplied by the number of pieces,
 * to keep them whole. */
typedef struct {
    int at[AXES];
    uint32_t code;
} Stone;

/* Each symmetry of the grid picks two of the three axes, and may negate both. */
static const struct {
    int x, y, sign;
} symmetries[SYMMETRIES] = {{0, 1, 1},  {0, 2, 1},  {1, 0, 1},  {1, 2, 1},  {2, 0, 1},  {2, 1, 1},
                            {0, 1, -1}, {0, 2, -1}, {1, 0, -1}, {1, 2, -1}, {2, 0, -1}, {2, 1, -1}};

static uint32_t code_of(int piece, int depth, bool rests) {
    return 1 + (uint32_t)((int)hive_kind(piece) + HIVE_KINDS * (hive_colour(piece) + 2 * depth)) +
           (rests ? 256 : 0);
}

static int list_stones(const HiveState *hive, Stone stones[HIVE_PIECES]) {
    const HivePosition *position = &hive->position;
    bool rests = hive_rest_takes_a_move(position);
    int total = set_size(position->on_board);
    int count = 0;
    Hex sum = {0, 0};
    for (Set tops = position->on_board & ~position->covered; tops;) {
        int piece = set_take(&tops);
        Hex place = hive->places[piece];
        for (int depth = 0; piece != HIVE_NO_PIECE; piece = position->under[piece], depth++) {
            stones[count++] =
                (Stone){{place.q * total, place.r * total},
                        code_of(piece, depth, rests && piece == position->last_moved)};
            sum = (Hex){sum.q + place.q, sum.r + place.r};
        }
    }
    for (Stone *stone = stones; stone < stones + count; stone++) {
        stone->at[0] -= sum.q;
        stone->at[1] -= sum.r;
        stone->at[2] = -stone->at[0] - stone->at[1];
    }
    return count;
}

static uint64_t hash_stones(const Stone *stones, int count, int symmetry) {
    int sign = symmetries[symmetry].sign;
    uint64_t hash = 0;
    for (const Stone *stone = stones; stone < stones + count; stone++) {
        uint64_t x = (uint16_t)(sign * stone->at[symmetries[symmetry].x]);
        uint64_t y = (uint16_t)(sign * stone->at[symmetries[symmetry].y]);
        hash += mix64(x << 32 | y << 16 | stone->code);
    }
    return hash;
}

/* The stones' weighted sum turns with the board. Only the symmetries that take it furthest one way
 * are hashed, and that is seldom more than one of the twelve. */
uint64_t hive_position_key(const State *state) {
    const HiveState *hive = state;
    Stone stones[HIVE_PIECES];
    int count = list_stones(hive, stones);
    int64_t moment[AXES] = {0};
    for (const Stone *stone = stones; stone < stones + count; stone++)
        for (int axis = 0; axis < AXES; axis++)
            moment[axis] += (int64_t)(stone->code * stone->code % 251) * stone->at[axis];
    int64_t reach[SYMMETRIES];
    int64_t furthest = INT64_MIN;
    for (int i = 0; i < SYMMETRIES; i++) {
        reach[i] = symmetries[i].sign *
                   (moment[symmetries[i].x] * ((int64_t)1 << 32) + moment[symmetries[i].y]);
        furthest = reach[i] > furthest ? reach[i] : furthest;
    }
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < SYMMETRIES; i++) {
        uint64_t hash = reach[i] == furthest ? hash_stones(stones, count, i) : UINT64_MAX;
        least = hash < least ? hash : least;
    }
    uint64_t terms = 1 + 2 * (uint64_t)hive->type + (uint64_t)hive_side_to_move(&hive->position);
    return mix64(least + mix64(terms << 48));
}
