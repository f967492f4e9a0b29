/* The searches leave moves out, so a result is called certain only after this one, which does not.
 */
#include "bots/radioactive_bees/search.h"

enum { LAYS_MAX = 100000, LAYS_FOR_A_NODE = 4, UNPROVEN = -1 };

typedef struct {
    BeesSearch *search;
    int seat;
    int lays;
} Proof;

static int prove(Proof *proof, const BeesPosition *position);

static int prove_lay(Proof *proof, const BeesPosition *covered, int mover, BeesLay lay) {
    if (++proof->lays % LAYS_FOR_A_NODE == 0)
        bees_search_spend(proof->search, 1);
    BeesPosition after = *covered;
    bees_position_perch(&after, mover, lay);
    return prove(proof, &after);
}

/* The seat needs one move that wins, and every move of another must lose. Gives whether a move at
 * this place has settled which it is; `longest` is the answer so far. */
static bool try_place(Proof *proof, const BeesPosition *position, BeesPlace place, int *longest) {
    int mover = position->mover;
    const uint8_t *held = position->hands[mover][bees_place_shape(place)];
    BeesPosition covered = *position;
    bees_position_cover(&covered, place);
    for (Cells perches = bees_place_perches(place); perches;) {
        BeesLay lay = {place, (uint8_t)set_take(&perches), 0};
        for (; lay.rings < position->game->queen_rings; lay.rings++) {
            if (!held[lay.rings])
                continue;
            int plies = prove_lay(proof, &covered, mover, lay);
            bool settles = (plies != UNPROVEN) == (mover == proof->seat);
            *longest = settles ? plies : max_int(*longest, plies);
            if (settles)
                return true;
        }
    }
    return false;
}

static int prove(Proof *proof, const BeesPosition *position) {
    if (position->mover == NO_SEAT) {
        Set winners = bees_outlook(&proof->search->judge, position).winners;
        return winners == set_of(proof->seat) ? 0 : UNPROVEN;
    }
    BeesPlace places[BEES_PLACES_MAX];
    int count = bees_list_places(position, places);
    int longest = UNPROVEN;
    for (int i = 0; i < count; i++) {
        if (proof->lays >= LAYS_MAX || proof->search->stopped)
            return UNPROVEN;
        if (try_place(proof, position, places[i], &longest))
            break;
    }
    return longest == UNPROVEN ? UNPROVEN : longest + 1;
}

int bees_prove_win(BeesSearch *search, const BeesPosition *position, int seat) {
    return prove(&(Proof){search, seat, 0}, position);
}
