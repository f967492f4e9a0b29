#include "bots/comb_planner.h"

#include "games/honeycombs/building.h"
#include "games/honeycombs/tidy.h"

enum { POINT = 64, WILD_KEPT = POINT / 2, GAP_COST = POINT / 4 };

typedef struct {
    Comb comb;
    Set hand;
    uint64_t key; /* the same for combs that differ only in the order of laying */
    int worth;
    int singles;
} Draft;

/* One more tile on a draft. */
typedef struct {
    int parent;
    HoneyMove move;
    uint64_t key;
    int worth;
    int singles;
} Step;

typedef struct {
    const CombTask *task;
    Random *random;
    Step *steps; /* the best so far, best first */
    int count;
} Beam;

static void beam_offer(Beam *beam, Step step) {
    int at = beam->count;
    while (at > 0 && beam->steps[at - 1].worth < step.worth)
        at--;
    for (int i = 0; i < beam->count; i++)
        if (beam->steps[i].key == step.key)
            return;
    beam->count = min_int(beam->count + 1, beam->task->width);
    for (int i = beam->count - 1; i > at; i--)
        beam->steps[i] = beam->steps[i - 1];
    beam->steps[at] = step;
}

static int wild_sides(Face face) {
    return set_size(face_sides_present(face & face >> 1 & 0x1EF7BDEF));
}

/* How many single matches a tile on this cell adds, less those whose two tiles it joins up. */
static int singles_added(const Comb *comb, Hex cell, Face needs) {
    int change = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        int next = hex_turn(side, 1);
        if (!face_side(needs, side))
            continue;
        if (face_side(needs, next))
            change -= comb_at(comb, hex_step(hex_step(cell, side), next)) < 0;
        else
            change += !face_side(needs, hex_turn(side, -1));
    }
    return change;
}

static void expand_cell(Beam *beam, const Draft *draft, int parent, Hex cell) {
    const TileSet *tiles = beam->task->tiles;
    Face needs = comb_needs(&draft->comb, cell);
    Step step = {parent,
                 {.action = HONEY_LAY, .cell = cell},
                 .singles = draft->singles + singles_added(&draft->comb, cell, needs)};
    if (!building_in_reach(cell) || (beam->task->limit_singles && step.singles > 1))
        return;
    int points = set_size(face_sides_present(needs)) +
                 COMB_CORE_POINTS * comb_rings_closed(&draft->comb, cell);
    /* A round comb has the most matches, so cells far from the first tile cost a little. */
    int spread = draft->comb.count ? hex_distance(cell, comb_cell(&draft->comb, 0)) : 0;
    int worth = draft->worth + points * POINT - spread * GAP_COST;
    for (Set hand = draft->hand; hand;) {
        step.move.tile = set_take(&hand);
        Face face = tiles->faces[step.move.tile];
        for (step.move.turns = 0; step.move.turns < HEX_SIDES; step.move.turns++) {
            if (!face_fits(face_turned(face, step.move.turns), needs) ||
                step.move.turns >= face_distinct_turns(face))
                continue;
            step.worth = worth - wild_sides(face) * WILD_KEPT + random_below(beam->random, 4);
            step.key = draft->key ^ mix64(honey_pack(step.move) + 1);
            if (beam->count < beam->task->width || step.worth > beam->steps[beam->count - 1].worth)
                beam_offer(beam, step);
        }
    }
}

static void take_step(const TileSet *tiles, const Draft *parent, Step step, Draft *draft) {
    *draft = (Draft){parent->comb, parent->hand & ~set_of(step.move.tile), step.key, step.worth,
                     step.singles};
    building_apply(tiles, &draft->comb, step.move);
}

/* `drafts` and `spare` each have room for a beam. Returns the best finished draft. */
static const Draft *run_beam(Beam *beam, Draft *drafts, Draft *spare, Deadline deadline) {
    for (int count = 1;;) {
        beam->count = 0;
        for (int parent = 0; parent < count && !(beam->count && deadline_is_due(deadline));
             parent++) {
            Hex cells[COMB_OPEN_MAX];
            int open = comb_open_cells(&drafts[parent].comb, cells);
            for (int i = 0; i < open; i++)
                expand_cell(beam, &drafts[parent], parent, cells[i]);
        }
        if (!beam->count)
            return &drafts[0];
        count = beam->count;
        for (int i = 0; i < count; i++)
            take_step(beam->task->tiles, &drafts[beam->steps[i].parent], beam->steps[i], &spare[i]);
        Draft *used = drafts;
        drafts = spare;
        spare = used;
    }
}

void comb_plan(Comb *comb, const CombTask *task, Random *random, Deadline deadline) {
    size_t width = (size_t)task->width;
    Draft *drafts = malloc(2 * width * sizeof *drafts);
    Beam beam = {task, random, calloc(width, sizeof *beam.steps), 0};
    if (drafts && beam.steps) {
        drafts[0] = (Draft){*comb, task->hand, .singles = comb_faults(comb).single_matches};
        *comb = run_beam(&beam, drafts, drafts + width, deadline)->comb;
    }
    free(drafts);
    free(beam.steps);
}
