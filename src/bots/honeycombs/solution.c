/* The solver's comb for a seat of the race or the puzzle, as plies. */
#include "bots/solution.h"

#include "bots/honeycombs/solver.h"
#include "games/honeycombs/honeycombs.h"
#include "games/honeycombs/tidy.h"

bool solver_knows(const Game *game) {
    return game == &honeycombs_race_game || game == &honeycombs_puzzle_game;
}

/* The race takes a point off for each unused tile, which is a point more for each used one. */
static CombTask find_task(const Game *game, const State *state, int seat) {
    if (game == &honeycombs_race_game) {
        const HoneyRace *race = state;
        return (CombTask){&race->tiles, &race->combs[seat], race->pool.hands[seat], true, 1};
    }
    const HoneyPuzzle *puzzle = state;
    return (CombTask){&puzzle->tiles, &puzzle->comb, puzzle->loose, false, 0};
}

/* Takes the tiles of a comb that count, if they score more. Gives their score. */
static int offer_comb(const CombTask *task, const Comb *comb, int seat, Solution *solution) {
    Tidied tidied = comb_tidy(comb, task->limit_singles);
    int unused = set_size(task->hand) - set_size(tidied.kept);
    int score = tidied_points(tidied) - task->tile_worth * unused;
    if (solution->count && score <= solution->score)
        return score;
    solution->score = score;
    for (solution->count = 0; tidied.kept;) {
        int index = set_take(&tidied.kept);
        HoneyMove lay = {HONEY_LAY, comb->laid[index].tile, comb->laid[index].turns,
                         .cell = comb_cell(comb, index)};
        solution->plies[solution->count++] = (Ply){seat, honey_pack(lay)};
    }
    return score;
}

bool solver_improve(const Game *game, const State *state, int seat, uint64_t nodes,
                    Deadline deadline, Random *random, Solution *solution) {
    static const Comb empty;
    CombTask task = find_task(game, state, seat);
    const Comb *own = task.comb;
    task.comb = &empty;
    for (int index = 0; index < own->count; index++)
        task.hand |= set_of(own->laid[index].tile);
    CombEffort effort = {.limits.nodes = nodes ? nodes : BOT_ALL_NODES, .deadline = deadline};
    CombAnswer answer;
    if (!comb_solve(&task, &effort, random, &answer))
        return false;
    solution->played = offer_comb(&task, own, seat, solution);
    offer_comb(&task, &answer.comb, seat, solution);
    solution->proved |= solution->score + task.tile_worth * set_size(task.hand) >= answer.bound;
    return true;
}
