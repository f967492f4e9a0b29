/* Solves the end of a round that may be the last. The searches leave moves out, so a result is
 * certain only after this, which does not.
 *
 * Each seat takes the move that is worth most to it: a win, then a shared win or the chances of
 * another round, then a loss. It looks no further once it has a win that nobody can prevent. With
 * two seats every win is of that kind, which makes this an alpha-beta over wins and losses. */
#include "bots/radioactive_bees/search.h"

#include <math.h>

enum { LAYS_FOR_A_NODE = 4 };

/* So many of the shortlist are tried before the rest, as a win is nearly always among them. */
enum { FAVOURITES = 3 };

typedef struct {
    BeesSearch *search;
    BeesEndings *known;
    uint64_t until; /* in the search's nodes */
    int lays;
} Solver;

/* The moves of one position. */
typedef struct {
    const BeesPosition *position;
    BeesEnding best;
    int tried;
    int longest;  /* of their endings, in plies */
    int champion; /* the seat that is sure to win after every one; or NO_SEAT */
} Tally;

static bool solve(Solver *solver, const BeesPosition *position, BeesEnding *ending);

static bool is_spent(const Solver *solver) {
    return solver->search->stopped || solver->search->nodes >= solver->until;
}

static bool is_won(const Tally *tally) {
    return tally->best.champion == tally->position->mover;
}

/* False if the nodes ran out first, as for all of these. */
static bool try_lay(Solver *solver, Tally *tally, BeesLay lay) {
    if (++solver->lays % LAYS_FOR_A_NODE == 0)
        bees_search_spend(solver->search, 1);
    int mover = tally->position->mover;
    BeesPosition after = *tally->position;
    bees_position_play(&after, lay);
    BeesEnding ending;
    if (!solve(solver, &after, &ending))
        return false;
    ending.lay = lay;
    ending.plies++;
    tally->longest = max_int(tally->longest, ending.plies);
    tally->champion =
        !tally->tried || ending.champion == tally->champion ? ending.champion : NO_SEAT;
    if (!tally->tried++ || ending.champion == mover ||
        ending.worths[mover] > tally->best.worths[mover])
        tally->best = ending;
    return true;
}

/* Perches that can never be covered are all alike, so one of them will do. */
static Cells distinct_perches(const BeesPosition *position, BeesPlace place) {
    Cells perches = bees_place_perches(place);
    BeesPosition covered = *position;
    bees_position_cover(&covered, place);
    BeesSurvey survey = {.at_risk = 0};
    if (covered.mover != NO_SEAT)
        bees_survey(&covered, perches, &survey);
    Cells safe = perches & ~survey.at_risk;
    return perches & ~(safe & (safe - 1));
}

static bool try_place(Solver *solver, Tally *tally, BeesPlace place) {
    const BeesPosition *position = tally->position;
    const uint8_t *held = position->hands[position->mover][bees_place_shape(place)];
    for (Cells perches = distinct_perches(position, place); perches;) {
        BeesLay lay = {place, (uint8_t)set_take(&perches), 0};
        for (; lay.rings < position->game->queen_rings && !is_won(tally); lay.rings++)
            if (held[lay.rings] && !try_lay(solver, tally, lay))
                return false;
    }
    return true;
}

static bool try_all(Solver *solver, Tally *tally) {
    BeesPlace places[BEES_PLACES_MAX];
    int count = bees_list_places(tally->position, places);
    BeesShortlist moves;
    bees_shortlist(&solver->search->judge, tally->position, places, count, BEES_UNBOUNDED, &moves);
    bees_search_spend(solver->search, count);
    for (int rank = 0; rank < min_int(moves.count, FAVOURITES) && !is_won(tally); rank++)
        if (!try_lay(solver, tally, moves.lays[rank]))
            return false;
    for (int i = 0; i < count && !is_won(tally); i++)
        if (!try_place(solver, tally, places[i]))
            return false;
    return true;
}

static BeesEnding end_of_round(const BeesJudge *judge, const BeesPosition *position) {
    BeesOutlook outlook = bees_outlook(judge, position);
    BeesEnding ending = {.winners = outlook.winners,
                         .champion =
                             set_size(outlook.winners) == 1 ? set_first(outlook.winners) : NO_SEAT};
    for (int seat = 0; seat < judge->seats; seat++)
        ending.worths[seat] = bees_worth(judge, &outlook, seat);
    return ending;
}

static bool solve(Solver *solver, const BeesPosition *position, BeesEnding *ending) {
    if (position->mover == NO_SEAT) {
        *ending = end_of_round(&solver->search->judge, position);
        return true;
    }
    uint64_t key = position->key + (uint64_t)position->mover;
    BeesKnownEnding *slot = &solver->known->slots[key % BEES_TABLE_SIZE];
    if (slot->key != key || slot->generation != solver->search->generation) {
        Tally tally = {position, .best.champion = NO_SEAT};
        if (is_spent(solver) || !try_all(solver, &tally))
            return false;
        if (!is_won(&tally)) {
            tally.best.champion = tally.champion;
            tally.best.plies = tally.longest;
        }
        *slot = (BeesKnownEnding){key, solver->search->generation, tally.best};
    }
    *ending = slot->ending;
    return true;
}

bool bees_solve(BeesSearch *search, BeesEndings *known, const BeesPosition *position,
                uint64_t nodes, BeesEnding *ending) {
    return solve(&(Solver){search, known, search->nodes + nodes, 0}, position, ending);
}

/* Knuth's estimate of a tree, from the places along one line. */
int bees_ending_bits(const BeesPosition *position, int plies_max) {
    BeesPosition line = *position;
    double leaves = 1;
    for (int plies = 0; line.mover != NO_SEAT; plies++) {
        if (plies == plies_max)
            return BEES_UNBOUNDED;
        BeesPlace places[BEES_PLACES_MAX];
        leaves *= 2 * bees_list_places(&line, places);
        bees_position_cover(&line, places[0]);
    }
    return ilogb(leaves);
}
