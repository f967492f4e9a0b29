#include "bots/radioactive_bees/judge.h"

/* How many eighths of a halving a leading bee in hand takes from the chance of a stall, while there
 * is room for it. Only a seat that is ahead wants a queen. */
enum { HALVING = 8, EAGER = 10, RELUCTANT = 2 };

/* With fewer turns left than this, it is less likely to be laid at all. */
enum { AMPLE_TURNS = 2 };

/* With more places than this, a shortlist takes only the best tile for each perch. */
enum { FEW_PLACES = 3 };

/* The moves of one position share this work. */
typedef struct {
    const BeesJudge *judge;
    const BeesPosition *position;
    BeesRow hands[SEATS_MAX];                          /* blends, for the other seats */
    BeesRow hands_after[BEES_SHAPES][BEES_VALUES_MAX]; /* the mover's, less each tile */
    Set held[BEES_SHAPES];                             /* ring counts; 0 until they are blended */
    int urge;                                          /* before the move */
    bool keeps_all;
    BeesShortlist *list;
} Weighing;

static BeesRow hand_blend(const BeesJudge *judge, const BeesPosition *position, int seat) {
    int16_t measures[HAND_MEASURES];
    bees_hand_measures(&judge->stakes, position, seat, measures);
    return bees_blend(judge->network->rows + BEES_HAND_OUTPUTS, measures, HAND_MEASURES);
}

static BeesRow hand_hidden(const BeesJudge *judge, const BeesPosition *position,
                           const BeesSurvey *survey, int seat) {
    int features[HAND_FEATURES];
    bees_hand_features(position, survey, seat, features);
    return bees_hidden(judge->network->rows + BEES_HAND_INPUTS, features, HAND_FEATURES);
}

/* Fills in and gives `hidden`; or NULL for a bee that is safe. */
static const BeesRow *bee_hidden(const BeesJudge *judge, const BeesPosition *position,
                                 const BeesSurvey *survey, int bit, BeesBee bee, BeesRow *hidden) {
    if (!(survey->at_risk & set_of(bit)))
        return NULL;
    int features[BEE_FEATURES];
    bees_bee_features(position, survey, bit, bee, features);
    *hidden = bees_hidden(judge->network->rows + BEES_BEE_INPUTS, features, BEE_FEATURES);
    return hidden;
}

static inline void add_bee(const BeesJudge *judge, BeesBee bee, const BeesRow *hidden,
                           BeesOutlook *outlook) {
    outlook->gains[bee.seat] += hidden ? bees_output(hidden, &judge->bee_blends[bee.rings])
                                       : judge->stakes.rings[bee.rings];
    outlook->delays[bee.seat] += hidden ? 0 : judge->stakes.delays[bee.rings];
    if (bee.rings < judge->stakes.leading || !outlook->stall)
        return;
    int survival = hidden ? bees_output(hidden, &judge->survival_blend) : BEES_UNIT;
    outlook->stall -= outlook->stall * clamp_int(survival, 0, BEES_UNIT) / BEES_UNIT;
}

/* The sum of the eagerness of the leading bees that are still in hand. */
static int urge_of(const BeesJudge *judge, const BeesPosition *position) {
    int urge = 0;
    for (int seat = 0; seat < judge->seats; seat++)
        for (int shape = 0; shape < BEES_SHAPES; shape++)
            urge += position->hands[seat][shape][judge->stakes.leading] * judge->eagerness[seat];
    return urge;
}

static inline void add_urge(const BeesJudge *judge, int urge, BeesOutlook *outlook) {
    if (!outlook->stall)
        return;
    int ample = AMPLE_TURNS * judge->seats;
    urge = outlook->unplayed < ample ? urge * outlook->unplayed / ample : urge;
    outlook->stall -= outlook->stall * (urge % HALVING) / (2 * HALVING);
    outlook->stall >>= min_int(urge / HALVING, set_last(BEES_UNIT) + 1);
}

/* All but the hands. */
static void judge_board(const BeesJudge *judge, const BeesPosition *position,
                        const BeesSurvey *survey, BeesOutlook *outlook) {
    *outlook = (BeesOutlook){.stall = BEES_UNIT};
    for (int seat = 0; seat < judge->seats; seat++)
        outlook->gains[seat] =
            bees_worth_of(&judge->stakes, position->scores[seat] - judge->stakes.scores[seat]);
    for (int depth = 0; depth < BEES_DEPTHS; depth++)
        outlook->unplayed += survey->sizes[position->floor + depth];
    outlook->unplayed = min_int(outlook->unplayed, position->tiles_left);
    for (Cells bees = position->exposed; bees;) {
        /* The newest comes last, as it does in a shortlist, so that both round alike. */
        int bit = set_first(bees == position->newest ? bees : bees & ~position->newest);
        bees ^= set_of(bit);
        BeesBee bee = position->bees[bit];
        BeesRow hidden;
        add_bee(judge, bee, bee_hidden(judge, position, survey, bit, bee, &hidden), outlook);
    }
}

/* Counted in points, since rounded worths could hide a narrow win. */
static void find_winners(const BeesJudge *judge, const BeesPosition *position,
                         BeesOutlook *outlook) {
    const int *values = position->game->values;
    Standings standings = {.seats = judge->seats};
    for (int seat = 0; seat < judge->seats; seat++)
        standings.scores[seat] =
            judge->stakes.totals[seat] + position->scores[seat] - judge->stakes.scores[seat];
    for (Cells bees = position->exposed; bees;) {
        BeesBee bee = position->bees[set_take(&bees)];
        standings.scores[bee.seat] += values[bee.rings + 1] - values[bee.rings];
    }
    standings_rank(&standings, 0);
    outlook->winners = standings_winners(&standings);
}

BeesOutlook bees_outlook(const BeesJudge *judge, const BeesPosition *position) {
    BeesOutlook outlook;
    if (position->mover == NO_SEAT) {
        static const BeesSurvey all_safe;
        judge_board(judge, position, &all_safe, &outlook);
        if (!outlook.stall && !judge->stakes.rounds)
            find_winners(judge, position, &outlook);
        return outlook;
    }
    BeesSurvey survey;
    bees_survey(position, 0, &survey);
    judge_board(judge, position, &survey, &outlook);
    for (int seat = 0; seat < judge->seats; seat++) {
        BeesRow hidden = hand_hidden(judge, position, &survey, seat);
        BeesRow blend = hand_blend(judge, position, seat);
        outlook.gains[seat] += bees_output(&hidden, &blend);
    }
    add_urge(judge, urge_of(judge, position), &outlook);
    return outlook;
}

static void set_stakes(BeesJudge *judge, const Bees *game, int stall) {
    bees_stakes_set(&judge->stakes, game, stall);
    for (int rings = 0; rings < game->queen_rings; rings++) {
        int16_t measures[BEE_MEASURES];
        bees_bee_measures(&judge->stakes, rings, measures);
        judge->bee_blends[rings] =
            bees_blend(judge->network->rows + BEES_BEE_OUTPUTS, measures, BEE_MEASURES);
    }
}

/* Who wants a queen depends on the outlook, the chance of a stall on that, and the stakes on that
 * chance. So it takes more than one look. */
void bees_judge_set(BeesJudge *judge, const BeesPosition *position, const BeesNetwork *network) {
    const Bees *game = position->game;
    *judge =
        (BeesJudge){.network = network, .seats = game->seats, .queen_rings = game->queen_rings};
    judge->survival_blend =
        bees_blend(network->rows + BEES_SURVIVAL_OUTPUT, &(int16_t){BEES_UNIT}, 1);
    set_stakes(judge, game, 0);
    BeesOutlook outlook = bees_outlook(judge, position);
    for (int seat = 0; seat < game->seats; seat++) {
        bool is_behind = bees_lead(&judge->stakes, &outlook, seat) < 0;
        judge->eagerness[seat] = is_behind && !judge->stakes.rounds ? RELUCTANT : EAGER;
    }
    add_urge(judge, urge_of(judge, position), &outlook);
    if (outlook.stall)
        set_stakes(judge, game, outlook.stall);
    bees_odds_set(&judge->odds, &judge->stakes, game, &outlook);
}

void bees_worths(const BeesJudge *judge, const BeesPosition *position, int worths[SEATS_MAX]) {
    BeesOutlook outlook = bees_outlook(judge, position);
    for (int seat = 0; seat < judge->seats; seat++)
        worths[seat] = bees_worth(judge, &outlook, seat);
}

static void offer(BeesShortlist *list, BeesLay lay, int worth) {
    if (list->count == BEES_SHORTLIST_MAX && worth <= list->worths[BEES_SHORTLIST_MAX - 1])
        return;
    list->count = min_int(list->count + 1, BEES_SHORTLIST_MAX);
    int at = list->count - 1;
    for (; at > 0 && list->worths[at - 1] < worth; at--) {
        list->lays[at] = list->lays[at - 1];
        list->worths[at] = list->worths[at - 1];
    }
    list->lays[at] = lay;
    list->worths[at] = worth;
}

static void blend_hands_after(Weighing *weighing, int shape) {
    BeesPosition after = *weighing->position;
    uint8_t *counts = after.hands[after.mover][shape];
    for (int rings = 0; rings < weighing->judge->queen_rings; rings++) {
        if (!counts[rings])
            continue;
        weighing->held[shape] |= set_of(rings);
        counts[rings]--;
        weighing->hands_after[shape][rings] = hand_blend(weighing->judge, &after, after.mover);
        counts[rings]++;
    }
}

static void weigh_last_place(const Weighing *weighing, const BeesPosition *covered,
                             BeesPlace place) {
    int seat = weighing->position->mover;
    /* Every perch is as safe as the next. */
    BeesLay lay = {place, (uint8_t)bees_place_end(place, 0), 0};
    for (Set held = weighing->held[bees_place_shape(place)]; held;) {
        lay.rings = (uint8_t)set_take(&held);
        BeesPosition after = *covered;
        bees_position_perch(&after, seat, lay);
        BeesOutlook outlook = bees_outlook(weighing->judge, &after);
        offer(weighing->list, lay, bees_worth(weighing->judge, &outlook, seat));
    }
}

/* Adds the new bee and the mover's hand to the rest of an outlook, for each tile that it holds. */
static void weigh_perch(const Weighing *weighing, const BeesOutlook *rest, const BeesRow *hand,
                        const BeesRow *hidden, BeesLay lay) {
    const BeesJudge *judge = weighing->judge;
    int seat = weighing->position->mover;
    int shape = bees_place_shape(lay.place);
    BeesLay best = lay;
    int best_worth = -BEES_UNBOUNDED;
    for (Set held = weighing->held[shape]; held;) {
        lay.rings = (uint8_t)set_take(&held);
        BeesOutlook outlook = *rest;
        add_bee(judge, (BeesBee){lay.place, (uint8_t)seat, lay.rings}, hidden, &outlook);
        outlook.gains[seat] += bees_output(hand, &weighing->hands_after[shape][lay.rings]);
        int laid = lay.rings == judge->stakes.leading ? judge->eagerness[seat] : 0;
        add_urge(judge, weighing->urge - laid, &outlook);
        int worth = bees_worth(judge, &outlook, seat);
        if (weighing->keeps_all) {
            offer(weighing->list, lay, worth);
        } else if (worth > best_worth) {
            best = lay;
            best_worth = worth;
        }
    }
    if (!weighing->keeps_all)
        offer(weighing->list, best, best_worth);
}

/* The board is surveyed once for all the moves at a place. */
static void weigh_place(Weighing *weighing, BeesPlace place) {
    const BeesJudge *judge = weighing->judge;
    int seat = weighing->position->mover;
    if (!weighing->held[bees_place_shape(place)])
        blend_hands_after(weighing, bees_place_shape(place));
    BeesPosition covered = *weighing->position;
    bees_position_cover(&covered, place);
    if (covered.mover == NO_SEAT) {
        weigh_last_place(weighing, &covered, place);
        return;
    }
    Cells perches = bees_place_perches(place);
    BeesSurvey survey;
    bees_survey(&covered, perches, &survey);
    BeesOutlook rest;
    judge_board(judge, &covered, &survey, &rest);
    BeesRow hands[SEATS_MAX];
    for (int other = 0; other < judge->seats; other++) {
        hands[other] = hand_hidden(judge, &covered, &survey, other);
        if (other != seat)
            rest.gains[other] += bees_output(&hands[other], &weighing->hands[other]);
    }
    while (perches) {
        int bit = set_take(&perches);
        BeesBee bee = {place, (uint8_t)seat, 0};
        BeesRow hidden;
        weigh_perch(weighing, &rest, &hands[seat],
                    bee_hidden(judge, &covered, &survey, bit, bee, &hidden),
                    (BeesLay){place, (uint8_t)bit, 0});
    }
}

int bees_shortlist(const BeesJudge *judge, const BeesPosition *position, const BeesPlace *places,
                   int count, int enough, BeesShortlist *list) {
    Weighing weighing = {judge, position, .urge = urge_of(judge, position),
                         .keeps_all = count <= FEW_PLACES, .list = list};
    for (int seat = 0; seat < judge->seats; seat++)
        if (seat != position->mover)
            weighing.hands[seat] = hand_blend(judge, position, seat);
    list->count = 0;
    int weighed = 0;
    do
        weigh_place(&weighing, places[weighed++]);
    while (weighed < count && list->worths[0] < enough);
    return weighed;
}
