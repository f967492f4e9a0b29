/* Bots for the Honeycombs race and puzzle, which build a comb one tile at a time. */
#include "bots/honeycombs/solver.h"
#include "bots/skill.h"
#include "bots/strategy.h"
#include "games/honeycombs/building.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"

#include <string.h>

enum { RACE_TILE_WORTH = 20 };

/* What a seat builds with, in either game. */
typedef struct {
    const TileSet *tiles;
    const Comb *comb;
    Set hand;
    bool racing;
    bool shared; /* others build on the comb too, and their tiles are left alone */
} Site;

static Site find_site(const Choice *choice) {
    if (choice->game == &honeycombs_race_game) {
        const HoneyRace *race = choice->view;
        return (Site){&race->tiles, &race->combs[choice->seat], race->pool.hands[choice->seat],
                      true, false};
    }
    const HoneyPuzzle *puzzle = choice->view;
    return (Site){&puzzle->tiles, &puzzle->comb, puzzle->loose, false, puzzle->seats > 1};
}

/* With nothing more to lay: call, or say done, if the rules allow. */
static bool finish(const Choice *choice, const Site *site, Move *move) {
    *move = site->racing ? HONEY_CALL : HONEY_DONE;
    return game_check(choice->game, choice->view, (Ply){choice->seat, *move}, NULL);
}

/* It never lifts, since a puzzle of random lifts would not end. */
static bool lay_anywhere(Choice *choice, Move *move) {
    Site site = find_site(choice);
    Best best = {0};
    for (int i = 0; i < choice->moves->count; i++)
        if (honey_unpack(choice->moves->moves[i]).action == HONEY_LAY)
            best_offer(&best, choice->moves->moves[i], 0, choice->random);
    *move = best.move;
    return best.ties || finish(choice, &site, move);
}

static bool lay_for_most_points(Choice *choice, Move *move) {
    Site site = find_site(choice);
    Comb comb = *site.comb;
    Best best = {0};
    for (int i = 0; i < choice->moves->count; i++) {
        HoneyMove lay = honey_unpack(choice->moves->moves[i]);
        if (lay.action != HONEY_LAY || building_mismatches(site.tiles, &comb, lay))
            continue;
        int points = set_size(face_sides_present(comb_needs(&comb, lay.cell))) +
                     COMB_CORE_POINTS * comb_rings_closed(&comb, lay.cell);
        building_apply(site.tiles, &comb, lay);
        if (!site.racing || comb_faults(&comb).single_matches <= 1)
            best_offer(&best, choice->moves->moves[i], points, choice->random);
        comb_lift(&comb, comb.count - 1);
    }
    *move = best.move;
    return best.ties || finish(choice, &site, move);
}

/* Whether the plan is the comb so far, followed by tiles that are still in hand. */
static bool plan_holds(const Comb *plan, const Site *site) {
    int laid = site->comb->count;
    if (!laid || plan->count < laid ||
        memcmp(plan->laid, site->comb->laid, (size_t)laid * sizeof *plan->laid) != 0)
        return false;
    for (int index = laid; index < plan->count; index++)
        if (!set_has(site->hand, plan->laid[index].tile))
            return false;
    return true;
}

/* Up to level 3 a bot lays each tile as it comes, and errs by not looking at most of its hand.
 * Above that it also searches. */
static CombEffort skill_effort(const Choice *choice) {
    enum { TILE = 100, SEARCH_FROM = 3 * LEVEL_SKILL, NODES_STEP = LEVEL_SKILL / 4 };
    static const SkillScale glances = {
        TILE, TILE, 3 * TILE, 12 * TILE, HONEY_TILES * TILE, HONEY_TILES * TILE};
    static const int nodes[(TOP_SKILL - SEARCH_FROM) / NODES_STEP + 1] = {
        0, 600, 1800, 4500, 10000, 50000, 300000, 2000000, 16000000};
    int glance = skill_trait(glances, choice->skill);
    /* A part of a tile is the chance of a look at one more. */
    if (glance % TILE)
        glance += random_below(choice->random, TILE);
    int above = max_int(choice->skill - SEARCH_FROM, 0);
    BotLimits own = {.nodes = (uint64_t)skill_between(nodes, NODES_STEP, above)};
    return (CombEffort){glance / TILE, choice_limits(choice, own), .deadline = choice->deadline};
}

/* A racer must place every tile in order to call. So it values a tile above a few points, and if a
 * quick plan leaves some out it tries again, at last with a search. False if there is no plan. */
static bool make_plan(Choice *choice, const Site *site, Comb *plan) {
    enum { RACE_TRIES = 8, RESCUE_NODES = 200000 };
    CombTask task = {site->tiles, site->comb, site->hand, site->racing,
                     site->racing ? RACE_TILE_WORTH : 0};
    CombEffort effort = skill_effort(choice);
    int all = site->comb->count + set_size(site->hand);
    int best = -1;
    *plan = *site->comb;
    for (int tries = site->racing && effort.limits.nodes < RESCUE_NODES ? RACE_TRIES : 1;
         tries--;) {
        CombAnswer answer;
        if (!comb_solve(&task, &effort, choice->random, &answer))
            break;
        if (answer.worth > best) {
            best = answer.worth;
            *plan = answer.comb;
        }
        if (answer.proof || (best >= 0 && plan->count == all))
            break;
        if (tries == 1)
            effort.limits.nodes = RESCUE_NODES;
    }
    return best >= 0;
}

/* Lifts the last tile that tidying would take, if there is one. */
static bool lift_stray(const Site *site, bool limit_singles, Move *move) {
    Set strays = set_below(site->comb->count) & ~comb_tidy(site->comb, limit_singles).kept;
    if (!strays || site->shared)
        return false;
    *move = honey_pack((HoneyMove){HONEY_LIFT, .cell = comb_cell(site->comb, set_last(strays))});
    return true;
}

/* Lifts a tile back into the hand, unless it is walled in or holds the comb together. */
static bool take_back(Comb *comb, Set *hand, int index) {
    if (set_size(face_sides_present(comb_needs(comb, comb_cell(comb, index)))) > 4)
        return false;
    *hand |= set_of(comb->laid[index].tile);
    comb_lift(comb, index);
    return !comb_faults(comb).detached;
}

/* Replaces a racer's plan, if the task has an answer with more tiles that is also worth more. */
static bool improve_plan(Choice *choice, const CombTask *task, Comb *plan) {
    enum { TRIAL_NODES = 20000 };
    CombEffort effort = {.limits.nodes = TRIAL_NODES, .deadline = choice->deadline};
    CombAnswer answer;
    if (!comb_solve(task, &effort, choice->random, &answer) || answer.comb.count <= plan->count ||
        answer.worth <= tidied_points(comb_tidy(plan, true)) + RACE_TILE_WORTH * plan->count)
        return false;
    *plan = answer.comb;
    return true;
}

/* Finds `lifts` tiles below `end` whose lifting improves the plan, and gives one, or else -1. */
static int find_lifts(Choice *choice, const CombTask *task, int lifts, int end, Comb *plan) {
    for (int index = end - 1; index >= 0 && !deadline_is_due(choice->deadline); index--) {
        Comb rest = *task->comb;
        CombTask next = *task;
        next.comb = &rest;
        if (take_back(&rest, &next.hand, index) &&
            (lifts > 1 ? find_lifts(choice, &next, lifts - 1, index, plan) >= 0
                       : improve_plan(choice, &next, plan)))
            return index;
    }
    return -1;
}

/* Above level 4, a racer lifts a tile or two, to make room for those that its plan leaves out. A
 * hint has no memory, so the second of two lifts must be found afresh, before the first is laid
 * again. */
static bool lift_to_make_room(Choice *choice, const Site *site, Comb *plan, Move *move) {
    enum { FEW_TILES = 6 };
    int held = set_size(site->hand), planned = plan->count - site->comb->count;
    if (!site->racing || choice->skill <= 4 * LEVEL_SKILL || planned == held ||
        (planned && held > FEW_TILES))
        return false;
    CombTask task = {site->tiles, site->comb, site->hand, true, RACE_TILE_WORTH};
    int index = find_lifts(choice, &task, 1, site->comb->count, plan);
    if (index < 0 && held < FEW_TILES)
        index = find_lifts(choice, &task, 2, site->comb->count, plan);
    if (index >= 0)
        *move = honey_pack((HoneyMove){HONEY_LIFT, .cell = comb_cell(site->comb, index)});
    return index >= 0;
}

/* Single matches are lifted only if no plan joins them up. */
static bool follow_plan(Choice *choice, Move *move) {
    Site site = find_site(choice);
    Comb *plan = choice->memory;
    if (lift_stray(&site, false, move))
        return true;
    if (!plan_holds(plan, &site) && !make_plan(choice, &site, plan)) {
        plan->count = 0;
        return lift_stray(&site, site.racing, move);
    }
    if (lift_to_make_room(choice, &site, plan, move))
        return true;
    int next = site.comb->count;
    if (next == plan->count)
        return finish(choice, &site, move);
    *move = honey_pack((HoneyMove){HONEY_LAY, plan->laid[next].tile, plan->laid[next].turns,
                                   .cell = comb_cell(plan, next)});
    return true;
}

const Strategy race_strategy = {.game = &honeycombs_race_game,
                                .random = lay_anywhere,
                                .greedy = lay_for_most_points,
                                .search = follow_plan,
                                .memory_size = sizeof(Comb),
                                .ladder = &race_ladder};
const Strategy puzzle_strategy = {.game = &honeycombs_puzzle_game,
                                  .random = lay_anywhere,
                                  .greedy = lay_for_most_points,
                                  .search = follow_plan,
                                  .memory_size = sizeof(Comb)};
