/* Bots for the Honeycombs race and puzzle, which build a comb one tile at a time. */
#include "bots/comb_planner.h"
#include "bots/strategy.h"
#include "games/honeycombs/building.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"

#include <string.h>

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

/* A racer must place every tile in order to call, so it tries again if a plan leaves some out. */
static void make_plan(Choice *choice, const Site *site, Comb *plan) {
    static const int widths[BOT_LEVELS] = {1, 3, 12, 60, 400};
    enum { RACE_TRIES = 8 };
    CombTask task = {site->tiles, site->hand, site->racing, widths[choice->level - 1]};
    int all = site->comb->count + set_size(site->hand);
    *plan = *site->comb;
    for (int tries = site->racing ? RACE_TRIES : 1; tries && plan->count < all; tries--) {
        Comb draft = *site->comb;
        comb_plan(&draft, &task, choice->random, choice->deadline);
        if (draft.count > plan->count)
            *plan = draft;
    }
}

static bool follow_plan(Choice *choice, Move *move) {
    Site site = find_site(choice);
    Set strays = set_below(site.comb->count) & ~comb_tidy(site.comb, site.racing).kept;
    if (strays && !site.shared) {
        *move = honey_pack((HoneyMove){HONEY_LIFT, .cell = comb_cell(site.comb, set_last(strays))});
        return true;
    }
    Comb *plan = choice->memory;
    if (!plan_holds(plan, &site))
        make_plan(choice, &site, plan);
    int next = site.comb->count;
    if (next == plan->count)
        return finish(choice, &site, move);
    *move = honey_pack((HoneyMove){HONEY_LAY, plan->laid[next].tile, plan->laid[next].turns,
                                   .cell = comb_cell(plan, next)});
    return true;
}

const Strategy race_strategy = {&honeycombs_race_game, lay_anywhere, lay_for_most_points,
                                follow_plan, sizeof(Comb)};
const Strategy puzzle_strategy = {&honeycombs_puzzle_game, lay_anywhere, lay_for_most_points,
                                  follow_plan, sizeof(Comb)};
