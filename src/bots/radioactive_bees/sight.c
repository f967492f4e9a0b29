/* How a bot short of the top errs: it overlooks bees and places, and it misjudges close moves. */
#include "bots/radioactive_bees/search.h"

#include <math.h>

/* Chances are drawn out of this. */
enum { WHOLE = 1 << 16 };

static double draw_fraction(Random *random) {
    return (double)random_below(random, WHOLE) / WHOLE;
}

static Cells heeded_bees(const BeesPosition *position, double heed, Random *random) {
    Cells heeded = 0;
    for (Cells bees = position->exposed; bees;) {
        Cells bee = set_of(set_take(&bees));
        heeded |= draw_fraction(random) < heed ? bee : 0;
    }
    return heeded;
}

/* How much a place catches the eye: more near the last tile, more for each rival's bee that it
 * covers and for each of that bee's rings, and less for each of the mover's own. */
static int appeal_of(const BeesPosition *position, Cells heeded, BeesPlace place) {
    enum { PLAIN = 8 };
    Cells bees = bees_place_cells(place) & heeded;
    Cells own = position->owned[position->mover];
    int appeal = PLAIN;
    for (Cells rivals = bees & ~own; rivals;)
        appeal += PLAIN * (1 + position->bees[set_take(&rivals)].rings);
    if (position->newest &&
        position->grid->near[set_first(position->newest)] & set_of(place.middle))
        appeal *= 2;
    return max_int(appeal >> set_size(bees & own), 1);
}

/* An index, in proportion to its weight. */
static int draw(Random *random, const int *weights, int total) {
    int index = 0;
    for (int left = random_below(random, total); left >= weights[index]; index++)
        left -= weights[index];
    return index;
}

/* The order also varies the choice between moves that look the same. */
int bees_notice(const BeesPosition *position, BeesSight sight, Random *random,
                BeesPlace noticed[BEES_PLACES_MAX]) {
    Cells heeded = heeded_bees(position, sight.heed, random);
    BeesPlace places[BEES_PLACES_MAX];
    int appeals[BEES_PLACES_MAX];
    int count = bees_list_places(position, places);
    int total = 0;
    for (int i = 0; i < count; i++)
        total += appeals[i] = appeal_of(position, heeded, places[i]);
    count = min_int(count, (int)(sight.places + draw_fraction(random)));
    for (int i = 0; i < count; i++) {
        int drawn = draw(random, appeals, total);
        noticed[i] = places[drawn];
        total -= appeals[drawn];
        appeals[drawn] = 0;
    }
    return count;
}

BeesLay bees_sample(const BeesShortlist *moves, double temperature, Random *random) {
    int weights[BEES_SHORTLIST_MAX] = {WHOLE};
    int total = WHOLE;
    for (int rank = 1; rank < moves->count; rank++) {
        double shortfall = (double)(moves->worths[0] - moves->worths[rank]) / BEES_UNIT;
        total += weights[rank] = (int)(WHOLE * exp(-shortfall / temperature));
    }
    return moves->lays[draw(random, weights, total)];
}
