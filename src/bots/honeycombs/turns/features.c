#include "bots/honeycombs/turns/features.h"

/* What a nook pays, at the least: two matches, three, a core, two cores. */
enum { TIER_TWO, TIER_THREE, TIER_CORE, TIER_CORES, TIERS };

enum { KINDS = POWERS - 1, WHOLE = 1 << 16, ONE = TURNS_ONE };

/* The weights depend on this order and on each feature's scale: train again after any change. */
enum {
    BIAS,
    FOUR_SEATS,
    UNSEEN_POWER, /* for each power */
    OPENING = UNSEEN_POWER + KINDS,
    BAG,
    BAG_LOW,
    BAG_EMPTY,
    LAST_DRAW,
    HAND,
    RIVAL_HAND,
    DRAWING,
    ON_TURN,
    WAIT,
    MAY_EXTRA,
    NOOKS,

    REACH,
    BEST_POINTS,
    HELD_POWER, /* these three for each power */
    POWER_POINTS = HELD_POWER + KINDS,
    POWER_CORE = POWER_POINTS + KINDS,

    OWN_TILES = POWER_CORE + KINDS, /* these three for each tier */
    RIVAL_CHANCE = OWN_TILES + TIERS,
    UNSEEN_SHARE = RIVAL_CHANCE + TIERS,
    RIVAL_DOUBLE = UNSEEN_SHARE + TIERS,
    RIVAL_SNATCH,
    RIVAL_HOPE,
    STEAL_THEN_CORE,

    OWN_TWOS,
    OWN_THREES,
    OWN_CORES,
    SAFE_CORE,
    SHARED_CORES,
    CORE_SHELTER,
    OTHER_THREES,
    OTHER_CORES,

    RIPE,
    RIPE_FOR_RIVAL,
    OPENERS,
    PAIRS,
    SAFE_PAIR,
    PAIR_STEAL_FIRST,
    PAIR_AT_ONCE,
    PAIR_DOUBLE,
    FEATURES
};
_Static_assert((int)FEATURES == (int)TURNS_FEATURES, "the network takes every feature");

typedef struct {
    const Outlook *outlook;
    Board *board;
    Set hand;
    Set tiers[TIERS];         /* the tiles that reach each */
    uint8_t best[BOARD_HAND]; /* what each tile of the hand can score, the lowest tile first */
    int16_t *values;
} Survey;

static void add(int16_t *values, int feature, int amount) {
    values[feature] = (int16_t)min_int(values[feature] + amount, 4 * ONE);
}

static void raise_to(int16_t *values, int feature, int amount) {
    values[feature] = (int16_t)clamp_int(amount, values[feature], 4 * ONE);
}

static int unseen_share(const Outlook *outlook, Set tiles) {
    return set_size(tiles & outlook->unseen) * outlook->share / (WHOLE / ONE);
}

/* That the rival holds any of these. Its newest tile may be any, whatever its last turn told. */
static int rival_chance(const Outlook *outlook, Set tiles) {
    if (!(tiles & outlook->unseen))
        return 0;
    int kept = set_size(tiles & outlook->likely);
    int drawn = set_size(tiles & outlook->unseen);
    int64_t misses = (int64_t)max_int(WHOLE - kept * outlook->shares[0], 0) *
                     max_int(WHOLE - kept * outlook->shares[1], 0) *
                     max_int(WHOLE - drawn * outlook->shares[2], 0);
    return ONE - (int)(misses >> 40);
}

static int next_rival(const TurnsPosition *position, int seat) {
    int rival = position->on_turn;
    for (int step = 0; step < position->seats; step++, rival = (rival + 1) % position->seats)
        if (rival != seat && position->hand_counts[rival])
            break;
    return rival;
}

Outlook turns_outlook(const TurnsPosition *position, const Board *board, int seat) {
    Outlook outlook = {seat, next_rival(position, seat),
                       .unseen = position->unlaid & ~position->hands[seat]};
    Tells tells = position->tells[outlook.rival];
    int unseen = set_size(outlook.unseen);
    outlook.likely = outlook.unseen & ~tells.lacks;
    if (set_size(outlook.likely) < BOARD_HAND)
        outlook.likely = outlook.unseen;
    outlook.hoped = outlook.unseen & tells.hopes;
    outlook.share = WHOLE / max_int(unseen, 1);
    for (int i = 0; i < position->hand_counts[outlook.rival] && i < unseen; i++)
        outlook.shares[i] = WHOLE / ((i < BOARD_HAND - 1 ? set_size(outlook.likely) : unseen) - i);

    int16_t *values = outlook.common.values;
    add(values, BIAS, ONE);
    add(values, FOUR_SEATS, ONE * (position->seats == SEATS_MAX));
    for (int kind = 0; kind < KINDS; kind++)
        add(values, UNSEEN_POWER + kind, 4 * unseen_share(&outlook, board->powered[kind + 1]));
    return outlook;
}

static void survey_stage(const Survey *survey, const TurnsPosition *position) {
    int16_t *values = survey->values;
    int seat = survey->outlook->seat;
    int wait = seat - position->on_turn + (seat < position->on_turn ? position->seats : 0);
    int bag = position->bag_count;
    add(values, OPENING, max_int(8 - survey->board->count, 0) * ONE / 8);
    add(values, BAG, bag * ONE / 32);
    add(values, BAG_LOW, max_int(8 - bag, 0) * ONE / 8);
    add(values, BAG_EMPTY, ONE * !bag);
    add(values, LAST_DRAW, ONE * (wait < bag % position->seats));
    add(values, HAND, (BOARD_HAND - position->hand_counts[seat]) * ONE / 2);
    add(values, RIVAL_HAND, (BOARD_HAND - position->hand_counts[survey->outlook->rival]) * ONE / 2);
    add(values, DRAWING, ONE * (position->hand_counts[seat] - set_size(survey->hand)));
    add(values, ON_TURN, ONE * !wait);
    add(values, WAIT, wait * ONE / 2);
    add(values, MAY_EXTRA, ONE * (position->may_extra == seat));
    add(values, NOOKS, survey->board->nook_count * ONE / 16);
}

/* A nook that pays more than two points is a race between the seat and its rivals. */
static void survey_prize(Survey *survey, const BoardCell *cell, Set fits) {
    const Outlook *outlook = survey->outlook;
    int16_t *values = survey->values;
    bool core = board_makes_core(cell);
    survey->tiers[TIER_THREE] |= fits;
    survey->tiers[TIER_CORE] |= core ? fits : 0;
    survey->tiers[TIER_CORES] |= cell->points > cell->touching + COMB_CORE_POINTS ? fits : 0;
    if (!(fits & survey->hand)) {
        add(values, core ? OTHER_CORES : OTHER_THREES, 2 * unseen_share(outlook, fits));
        return;
    }
    int risk = rival_chance(outlook, fits);
    if (!core) {
        add(values, OWN_THREES, (ONE - risk) * (cell->points - 2) / 2);
        return;
    }
    int points = cell->points << !!(fits & survey->hand & survey->board->powered[POWER_DOUBLE]);
    add(values, OWN_CORES, ONE);
    raise_to(values, SAFE_CORE, (ONE - risk) * points / 8);
    add(values, SHARED_CORES, risk * points / 8);
    raise_to(values, CORE_SHELTER, (cell->touching - 3) * ONE / 2);
}

static void survey_nooks(Survey *survey) {
    Board *board = survey->board;
    Set unlaid = survey->hand | survey->outlook->unseen;
    Set twos = 0;
    int own_twos = 0;
    for (int i = 0; i < board->nook_count; i++) {
        const BoardCell *cell = &board->cells[board->nooks[i]];
        Set fits = board_fits(board, cell->pattern) & unlaid;
        twos |= fits;
        own_twos += (fits & survey->hand) != 0;
        if (cell->points == 2 || !fits)
            continue;
        survey_prize(survey, cell, fits);
        for (Set own = fits & survey->hand; own;) {
            uint8_t *best = &survey->best[set_size(survey->hand & set_below(set_take(&own)))];
            *best = cell->points > *best ? cell->points : *best;
        }
    }
    survey->tiers[TIER_TWO] = twos;
    add(survey->values, OWN_TWOS, own_twos * ONE / 8);
}

static void survey_hand(const Survey *survey) {
    const Board *board = survey->board;
    int16_t *values = survey->values;
    int index = 0;
    for (Set hand = survey->hand; hand; index++) {
        int tile = set_take(&hand);
        int kind = board->tiles.powers[tile] - 1;
        int points = max_int(survey->best[index], 1 + set_has(survey->tiers[TIER_TWO], tile));
        add(values, REACH, min_int(board->reach[tile], 32) * ONE / 32);
        raise_to(values, BEST_POINTS, (points << (kind + 1 == POWER_DOUBLE)) * ONE / 8);
        for (int tier = 0; tier < TIERS; tier++)
            add(values, OWN_TILES + tier, set_has(survey->tiers[tier], tile) * ONE / 2);
        if (kind < 0)
            continue;
        add(values, HELD_POWER + kind, ONE);
        raise_to(values, POWER_POINTS + kind, points * ONE / 4);
        raise_to(values, POWER_CORE + kind, ONE * set_has(survey->tiers[TIER_CORE], tile));
        if (kind + 1 == POWER_STEAL && survey->tiers[TIER_CORE] & survey->hand & ~set_of(tile))
            raise_to(values, STEAL_THEN_CORE, ONE);
    }
}

static void survey_rival(const Survey *survey) {
    const Outlook *outlook = survey->outlook;
    const Set *powered = survey->board->powered;
    int16_t *values = survey->values;
    for (int tier = 0; tier < TIERS && survey->tiers[tier]; tier++) {
        add(values, RIVAL_CHANCE + tier, rival_chance(outlook, survey->tiers[tier]));
        add(values, UNSEEN_SHARE + tier,
            unseen_share(outlook, survey->tiers[tier]) * (tier == TIER_TWO ? 1 : 2));
    }
    Set cores = survey->tiers[TIER_CORE];
    add(values, RIVAL_DOUBLE, 2 * rival_chance(outlook, cores & powered[POWER_DOUBLE]));
    add(values, RIVAL_SNATCH,
        2 * rival_chance(outlook, cores & (powered[POWER_STEAL] | powered[POWER_EXTRA])));
    add(values, RIVAL_HOPE, ONE * ((cores & outlook->hoped) != 0));
}

/* The seat can open a core with `first`, and then any of `closers` would complete it. */
static void note_pair(const Survey *survey, int first, Set closers) {
    const Set *powered = survey->board->powered;
    int16_t *values = survey->values;
    Set own = closers & survey->hand & ~set_of(first);
    if (!own)
        return;
    raise_to(values, PAIRS, ONE);
    raise_to(values, SAFE_PAIR, ONE - rival_chance(survey->outlook, closers));
    raise_to(values, PAIR_STEAL_FIRST, ONE * set_has(powered[POWER_STEAL], first));
    raise_to(values, PAIR_AT_ONCE, ONE * !!(own & (powered[POWER_STEAL] | powered[POWER_EXTRA])));
    raise_to(values, PAIR_DOUBLE, ONE * !!(own & powered[POWER_DOUBLE]));
}

/* Tries the hand on two sides of a ripe tile, in this order. */
static void survey_pairs(const Survey *survey, int centre, int first_side, int last_side) {
    Board *board = survey->board;
    int first = board_step(centre, first_side);
    Set closers = board_fits(board, board->cells[board_step(centre, last_side)].pattern);
    int between = last_side == hex_turn(first_side, 1)   ? hex_turn(first_side, 2)
                  : first_side == hex_turn(last_side, 1) ? hex_turn(first_side, -2)
                                                         : -1;
    Lay lays[BOARD_HAND * BOARD_WAYS_MAX];
    int count = board_list_cell(board, first, survey->hand, lays);
    for (int i = 0; i < count; i++)
        note_pair(survey, lays[i].tile,
                  between < 0 ? closers
                              : board_fits(board, board_pattern_after(board, lays[i], between)));
}

static void survey_ripe(const Survey *survey, int centre) {
    Board *board = survey->board;
    Set gaps = board_gaps(&board->cells[centre]);
    int sides[2] = {set_first(gaps), set_last(gaps)};
    Set fits[2];
    for (int i = 0; i < 2; i++)
        fits[i] = board_fits(board, board->cells[board_step(centre, sides[i])].pattern) &
                  (survey->hand | survey->outlook->unseen);
    if (!fits[0] || !fits[1])
        return;
    int shares[2] = {unseen_share(survey->outlook, fits[0]),
                     unseen_share(survey->outlook, fits[1])};
    add(survey->values, RIPE, ONE / 4);
    add(survey->values, RIPE_FOR_RIVAL, 2 * shares[0] * shares[1] / ONE);
    add(survey->values, OPENERS,
        (fits[0] & survey->hand ? shares[1] : 0) + (fits[1] & survey->hand ? shares[0] : 0));
    Set own = (fits[0] | fits[1]) & survey->hand;
    if (!(fits[0] & own) || !(fits[1] & own) || !(own & (own - 1)))
        return;
    survey_pairs(survey, centre, sides[0], sides[1]);
    survey_pairs(survey, centre, sides[1], sides[0]);
}

void turns_features(const Outlook *outlook, const TurnsPosition *position, Board *board,
                    TurnsFeatures *features) {
    *features = outlook->common;
    Survey survey = {outlook, board, position->hands[outlook->seat], .values = features->values};
    survey_stage(&survey, position);
    survey_nooks(&survey);
    survey_hand(&survey);
    survey_rival(&survey);
    for (Set ripe = board->ripe; ripe;)
        survey_ripe(&survey, board->laid[set_take(&ripe)].lay.cell);
}
