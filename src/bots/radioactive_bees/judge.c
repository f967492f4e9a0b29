#include "bots/radioactive_bees/judge.h"

/* In a round that may be the last, worth is mostly the chance of winning, on the scale of VICTORY.
 * A little of the lead is kept, so that a bot still plays well when the game is decided. */
enum { VICTORY = 4 * BEES_UNIT, LEAD_DAMPING = 8 };

/* How far a lead may swing for each tile still to be laid, and in the rounds to come. */
enum { DOUBT_PER_TILE = BEES_UNIT / 16, LATER_DOUBT = 2 * BEES_UNIT };

/* With more places than this, a shortlist takes only the best tile for each perch. */
enum { FEW_PLACES = 3 };

/* The moves of one position share this work. */
typedef struct {
    const BeesJudge *judge;
    const BeesPosition *position;
    BeesRow hands[SEATS_MAX];                          /* blends, for the other seats */
    BeesRow hands_after[BEES_SHAPES][BEES_VALUES_MAX]; /* the mover's, less each tile */
    Set held[BEES_SHAPES];                             /* ring counts; 0 until they are blended */
    bool keeps_all;
    BeesShortlist *list;
} Weighing;

void bees_judge_set(BeesJudge *judge, const Bees *game, const BeesNetwork *network) {
    *judge =
        (BeesJudge){.network = network, .seats = game->seats, .queen_rings = game->queen_rings};
    bees_stakes_set(&judge->stakes, game);
    for (int rings = 0; rings < game->queen_rings; rings++) {
        int16_t measures[BEE_MEASURES];
        bees_bee_measures(&judge->stakes, rings, measures);
        judge->bee_blends[rings] =
            bees_blend(network->rows + BEES_BEE_OUTPUTS, measures, BEE_MEASURES);
    }
    judge->survival_blend =
        bees_blend(network->rows + BEES_SURVIVAL_OUTPUT, &(int16_t){BEES_UNIT}, 1);
}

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
    if (bee.rings + 1 < judge->queen_rings)
        return;
    int survival = hidden ? bees_output(hidden, &judge->survival_blend) : BEES_UNIT;
    outlook->going_on -= outlook->going_on * clamp_int(survival, 0, BEES_UNIT) / BEES_UNIT;
}

/* All but the hands. */
static void judge_board(const BeesJudge *judge, const BeesPosition *position,
                        const BeesSurvey *survey, BeesOutlook *outlook) {
    *outlook = (BeesOutlook){.going_on = BEES_UNIT};
    for (int seat = 0; seat < judge->seats; seat++)
        outlook->gains[seat] =
            bees_worth_of(&judge->stakes, position->scores[seat] - judge->stakes.scores[seat]);
    for (int depth = 0; depth < BEES_DEPTHS; depth++)
        outlook->doubt += survey->sizes[position->floor + depth] * DOUBT_PER_TILE;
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
        if (!outlook.going_on)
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
    return outlook;
}

static inline int total_of(const BeesStakes *stakes, const BeesOutlook *outlook, int seat,
                           bool going_on) {
    return stakes->holdings[seat] + outlook->gains[seat] + (going_on ? stakes->prospects[seat] : 0);
}

/* Over the best of the others; or, while there are rounds to come, halfway to their mean. */
static inline int lead_of(const BeesJudge *judge, const BeesOutlook *outlook, int seat,
                          bool going_on) {
    int own = total_of(&judge->stakes, outlook, seat, going_on);
    if (judge->seats == 2)
        return own - total_of(&judge->stakes, outlook, !seat, going_on);
    int best = -BEES_UNBOUNDED;
    int sum = -own;
    for (int other = 0; other < judge->seats; other++) {
        int total = total_of(&judge->stakes, outlook, other, going_on);
        best = other == seat ? best : max_int(best, total);
        sum += total;
    }
    int mean = judge->seats == 3 ? sum / 2 : sum / 3;
    return own - best + (going_on ? (best - mean) / 2 : 0);
}

/* From -VICTORY to VICTORY. */
static int64_t chance_of(int lead, int doubt) {
    return (int64_t)VICTORY * lead / (abs(lead) + doubt + 1);
}

int bees_worth(const BeesJudge *judge, const BeesOutlook *outlook, int seat) {
    int lead = lead_of(judge, outlook, seat, true);
    if (!judge->stakes.may_end)
        return lead;
    int last_lead = lead_of(judge, outlook, seat, false);
    if (outlook->winners) {
        int share = set_has(outlook->winners, seat) ? 2 * VICTORY / set_size(outlook->winners) : 0;
        return share - VICTORY + last_lead / LEAD_DAMPING;
    }
    int64_t later = chance_of(lead, outlook->doubt + LATER_DOUBT) + lead / LEAD_DAMPING;
    if (outlook->going_on == BEES_UNIT)
        return (int)later;
    int64_t now = chance_of(last_lead, outlook->doubt) + last_lead / LEAD_DAMPING;
    return (int)((later * outlook->going_on + now * (BEES_UNIT - outlook->going_on)) / BEES_UNIT);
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
    int seat = weighing->position->mover;
    int shape = bees_place_shape(lay.place);
    BeesLay best = lay;
    int best_worth = -BEES_UNBOUNDED;
    for (Set held = weighing->held[shape]; held;) {
        lay.rings = (uint8_t)set_take(&held);
        BeesOutlook outlook = *rest;
        add_bee(weighing->judge, (BeesBee){lay.place, (uint8_t)seat, lay.rings}, hidden, &outlook);
        outlook.gains[seat] += bees_output(hand, &weighing->hands_after[shape][lay.rings]);
        int worth = bees_worth(weighing->judge, &outlook, seat);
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
    Weighing weighing = {judge, position, .keeps_all = count <= FEW_PLACES, .list = list};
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
