#include "bots/radioactive_bees/features.h"

/* Spelt out, as the builtin is a slow call where the processor is not known to have it. */
static int count_cells(Cells cells) {
    cells -= cells >> 1 & 0x5555555555555555U;
    cells = (cells & 0x3333333333333333U) + (cells >> 2 & 0x3333333333333333U);
    return (int)(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

static int up_to_three(Cells cells) {
    Cells rest = cells & (cells - 1);
    return (cells != 0) + (rest != 0) + ((rest & (rest - 1)) != 0);
}

/* Roughly the tiles that these cells have room for. */
static uint8_t size_of(Cells cells) {
    return (uint8_t)min_int(count_cells(cells) / BEES_TILE_CELLS, BEES_SIZES - 1);
}

/* Tells small numbers of places apart, and large ones less. */
static int tally(int places) {
    static const uint8_t tallies[] = {0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7,
                                      7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 9};
    return tallies[min_int(places, COUNT_OF(tallies) - 1)];
}

/* The cells with fewer than `least` neighbours, which is at most three. */
static uint8_t count_tips(const BeesGrid *grid, Cells cells, int least) {
    Cells with[3] = {0};
#pragma GCC unroll 6
    for (int direction = 0; direction < HEX_SIDES; direction++) {
        Cells arm = grid->inner[direction] & cells_rotate(cells, BEES_BITS - bees_steps[direction]);
        with[2] |= with[1] & arm;
        with[1] |= with[0] & arm;
        with[0] |= arm;
    }
    return (uint8_t)min_int(count_cells(cells & ~with[least - 1]), BEES_HELD - 1);
}

void bees_survey(const BeesPosition *position, Cells perches, BeesSurvey *survey) {
    Set shapes = bees_others_shapes(position, NO_SEAT);
    Cells unseen = position->exposed | perches;
    for (int height = 0; height < position->floor; height++)
        unseen &= ~position->level[height];
    Cells open = 0;
    survey->at_risk = 0;
    for (int height = position->floor; unseen || height < position->floor + BEES_DEPTHS; height++) {
        Cells level = position->level[height];
        open = bees_coverable(position, open | level, height, shapes);
        survey->open[height] = open;
        survey->sizes[height] = size_of(open);
        survey->at_risk |= open & level;
        for (Cells bees = open & level & unseen; bees;)
            survey->heights[set_take(&bees)] = (uint8_t)height;
        unseen &= ~level;
    }
    survey->tips[0] = count_tips(position->grid, survey->open[position->floor], 2);
    survey->tips[1] = count_tips(position->grid, survey->open[position->floor + 1], 3);
}

/* Two and four seats share rows, as they have different networks. */
static int turn_of(const BeesPosition *position, int seat) {
    int seats = position->game->seats;
    int wait = seat - position->mover + (seat < position->mover ? seats : 0);
    return seats == 3 ? SEATS_MAX + wait : wait;
}

static int next_seat(const BeesPosition *position, int seat) {
    return seat + 1 < position->game->seats ? seat + 1 : 0;
}

static int count_ways(BeesCrowding crowding, Set shapes) {
    static const BeesCrowding masks[1 << BEES_SHAPES] = {0,        0xFF,     0xFF00,   0xFFFF,
                                                         0xFF0000, 0xFF00FF, 0xFFFF00, 0xFFFFFF};
    /* Multiplying adds the three bytes into the third. */
    return tally(bees_crowding_count((crowding & masks[shapes]) * 0x10101, BEES_SHAPES - 1));
}

/* For each shape: none, one or more. */
static int ways_by_shape(BeesCrowding crowding) {
    int digits = 0;
    for (int shape = 0; shape < BEES_SHAPES; shape++)
        digits = digits * 3 + min_int(bees_crowding_count(crowding, shape), 2);
    return digits;
}

static int supply_of(const BeesPosition *position, int seat) {
    const uint8_t *counts = position->counts[seat];
    return min_int((counts[BEES_TRIANGLE] + counts[BEES_ANGLE] + 1) / 2, 3);
}

void bees_bee_features(const BeesPosition *position, const BeesSurvey *survey, int bit, BeesBee bee,
                       int rows[BEE_FEATURES]) {
    int height = survey->heights[bit];
    int depth = min_int(height - position->floor, BEES_DEPTHS - 1);
    int later = depth > 0;
    int moving = bee.seat == position->mover;
    Cells level = position->level[height] & survey->open[height];
    /* The bee's own tile cannot be covered whole. */
    BeesCrowding barred =
        bees_crowding_of(bees_place_shape(bee.place)) * !(bees_place_cells(bee.place) & ~level);
    BeesCrowding now = bees_crowding(position->grid, level, bit) - barred;
    BeesCrowding ever =
        later ? bees_crowding(position->grid, survey->open[height], bit) - barred : now;
    int neighbours = bees_crowding_count(ever, BEES_NEIGHBOURS);
    Set others = bees_others_shapes(position, bee.seat);
    Set own = position->shapes[bee.seat];

    *rows++ = BEE_TURN + turn_of(position, bee.seat);
    *rows++ = BEE_DELAY + (later * 2 + moving) * BEES_SIZES + survey->sizes[position->floor];
    *rows++ = BEE_ROOM + later * BEES_SIZES + survey->sizes[height + !later];
    *rows++ = BEE_THREATS + later * BEES_TALLIES + count_ways(ever, others);
    *rows++ = BEE_OWN_WAYS + later * BEES_TALLIES + count_ways(ever, own);
    *rows++ = BEE_READY + depth * BEES_TALLIES + count_ways(now, others | own);
    *rows++ = BEE_NEIGHBOURS + neighbours * (neighbours + 1) / 2 +
              bees_crowding_count(now, BEES_NEIGHBOURS);
    *rows++ = BEE_SHAPES + ways_by_shape(ever);
    /* The newest bee is left out, so that the others are weighed once for all its perches. */
    Cells company = position->exposed & level & ~position->newest & ~set_of(bit);
    Cells friends = company & position->owned[bee.seat];
    Cells foes = company ^ friends;
    BeesCrowding unguarded =
        bees_crowding(position->grid, survey->open[height] & ~foes, bit) - barred;
    *rows++ = BEE_UNGUARDED + later * BEES_TALLIES + count_ways(unguarded, others);
    *rows++ = BEE_COMPANY + (later * 4 + up_to_three(friends)) * 4 + up_to_three(foes);
    *rows = BEE_SUPPLY + supply_of(position, bee.seat) * 4 +
            supply_of(position, next_seat(position, bee.seat));
}

void bees_hand_features(const BeesPosition *position, const BeesSurvey *survey, int seat,
                        int rows[HAND_FEATURES]) {
    int moving = seat == position->mover;
    *rows++ = HAND_TURN + turn_of(position, seat);
    for (int depth = 0; depth < BEES_DEPTHS; depth++)
        *rows++ =
            HAND_ROOMS + (depth * 2 + moving) * BEES_SIZES + survey->sizes[position->floor + depth];
    for (int depth = 0; depth < 2; depth++)
        *rows++ = HAND_TIPS + (depth * 2 + moving) * BEES_HELD + survey->tips[depth];
    for (int shape = 0; shape < BEES_SHAPES; shape++) {
        *rows++ = HAND_OWN + shape * BEES_TALLIES + position->counts[seat][shape];
        *rows++ =
            HAND_NEXT + shape * BEES_TALLIES + position->counts[next_seat(position, seat)][shape];
    }
    *rows = HAND_HEIGHT + min_int(position->floor, BEES_HELD - 1);
}
