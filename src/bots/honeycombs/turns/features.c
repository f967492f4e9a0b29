#include "bots/honeycombs/turns/features.h"

#include "core/processor.h"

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

    OWN_QUIET, /* these two for the first three tiers: a nook is quiet if it opens no core */
    RIVAL_QUIET = OWN_QUIET + TIER_CORES,
    OWN_LOUD_CORES = RIVAL_QUIET + TIER_CORES,
    OTHER_LOUD_CORES,
    CORE_TILES,
    CORE_TOLERANCE,
    FIRM_CORE,
    CORE_EDGES,
    DEAD_CORES,
    RIVAL_FOUR,
    RIVAL_BIG_CORE,
    RIVAL_DOUBLE_THREE,
    OTHER_POINTS,

    RIPE_APART,
    RIPE_FOR_POWERS,
    RIPE_FITS,
    RIPE_CLOSING,
    SAFE_OPENING,
    PAIR_COUNT,
    PAIR_POINTS,
    PAIR_UNDISTURBED,
    BUDS,
    HAND_POINTS,
    POWER_REACH, /* for each power */
    UNSEEN_REACH = POWER_REACH + KINDS,
    FEATURES
};
_Static_assert((int)FEATURES == (int)TURNS_FEATURES, "the network takes every feature");

typedef struct {
    const Outlook *outlook;
    Board *board;
    Set hand;
    Set tiers[TIERS];         /* the tiles that reach each */
    Set quiet[TIERS];         /* and that reach it where they open no core */
    Set fours, big_cores;     /* those that can score over three; and that, with a core */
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
    int reach = 0;
    for (Set rest = outlook.unseen; rest;)
        reach += min_int(board->reach[set_take(&rest)], 32);
    add(values, UNSEEN_REACH, reach * outlook.share / (WHOLE / ONE) / 16);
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
    add(values, BUDS, set_size(survey->board->buds) * ONE / 8);
    add(values, NOOKS, survey->board->nook_count * ONE / 16);
}

/* Whether filling a cell leaves a tile beside it one short of a core. */
static bool opens_core(const Board *board, int at) {
    for (Set sides = board->ripe ? board->cells[at].around : 0; sides;)
        if (board->cells[board_step(at, set_take(&sides))].touching == HEX_SIDES - 2)
            return true;
    return board->cells[at].touching == HEX_SIDES - 1;
}

/* The share of the symbols that one more neighbour may show a cell, and leave it fit for the hand.
 */
static int tolerance(const Survey *survey, const BoardCell *cell, int side) {
    int fitting = 0;
    for (int symbol = 0; symbol < HONEY_SYMBOLS; symbol++)
        fitting +=
            (board_fits(survey->board, board_pattern_with(cell, side, symbol)) & survey->hand) != 0;
    return fitting * ONE / HONEY_SYMBOLS;
}

/* A rival may take such a core, or spoil it by a lay beside it. */
static void survey_own_core(const Survey *survey, const BoardCell *cell, Set fits) {
    int16_t *values = survey->values;
    int risk = rival_chance(survey->outlook, fits);
    int points = cell->points << !!(fits & survey->hand & survey->board->powered[POWER_DOUBLE]);
    int safe = (ONE - risk) * points / 8;
    int least = ONE, total = (cell->touching - 3) * ONE;
    for (Set gaps = board_gaps(cell); gaps;) {
        int share = tolerance(survey, cell, set_take(&gaps));
        least = min_int(least, share);
        total += share;
    }
    add(values, OWN_CORES, ONE);
    raise_to(values, SAFE_CORE, safe);
    add(values, SHARED_CORES, risk * points / 8);
    raise_to(values, CORE_SHELTER, (cell->touching - 3) * ONE / 2);
    raise_to(values, CORE_TILES, set_size(fits & survey->hand) * ONE / 2);
    raise_to(values, CORE_TOLERANCE, safe * total / (3 * ONE));
    raise_to(values, FIRM_CORE, safe * least / ONE);
    add(values, CORE_EDGES, (HEX_SIDES - cell->touching) * ONE / 4);
}

/* A nook that pays more than two points is a race between the seat and its rivals. */
static void survey_prize(Survey *survey, const BoardCell *cell, Set fits, bool loud) {
    const Outlook *outlook = survey->outlook;
    int16_t *values = survey->values;
    bool core = board_makes_core(cell);
    survey->tiers[TIER_THREE] |= fits;
    survey->tiers[TIER_CORE] |= core ? fits : 0;
    survey->tiers[TIER_CORES] |= cell->points > cell->touching + COMB_CORE_POINTS ? fits : 0;
    survey->quiet[TIER_THREE] |= loud ? 0 : fits;
    survey->quiet[TIER_CORE] |= core && !loud ? fits : 0;
    survey->fours |= cell->points > 3 ? fits : 0;
    survey->big_cores |= cell->points > 3 + COMB_CORE_POINTS ? fits : 0;
    if (!(fits & survey->hand)) {
        add(values, OTHER_POINTS, unseen_share(outlook, fits) * cell->points / 8);
        add(values, OTHER_LOUD_CORES, core && loud ? 2 * unseen_share(outlook, fits) : 0);
        add(values, core ? OTHER_CORES : OTHER_THREES, 2 * unseen_share(outlook, fits));
        return;
    }
    add(values, OWN_LOUD_CORES, ONE * (core && loud));
    if (core)
        survey_own_core(survey, cell, fits);
    else
        add(values, OWN_THREES, (ONE - rival_chance(outlook, fits)) * (cell->points - 2) / 2);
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
        add(survey->values, DEAD_CORES, !fits && board_makes_core(cell) ? ONE / 2 : 0);
        bool loud = fits && opens_core(board, board->nooks[i]);
        survey->quiet[TIER_TWO] |= loud ? 0 : fits;
        if (cell->points == 2 || !fits)
            continue;
        survey_prize(survey, cell, fits, loud);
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
        add(values, HAND_POINTS, points * ONE / 16);
        add(values, REACH, min_int(board->reach[tile], 32) * ONE / 32);
        raise_to(values, BEST_POINTS, (points << (kind + 1 == POWER_DOUBLE)) * ONE / 8);
        for (int tier = 0; tier < TIERS; tier++)
            add(values, OWN_TILES + tier, set_has(survey->tiers[tier], tile) * ONE / 2);
        if (kind < 0)
            continue;
        add(values, HELD_POWER + kind, ONE);
        add(values, POWER_REACH + kind, min_int(board->reach[tile], 32) * ONE / 16);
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
    for (int tier = 0; tier < TIER_CORES && survey->quiet[tier]; tier++) {
        add(values, OWN_QUIET + tier, set_size(survey->quiet[tier] & survey->hand) * ONE / 2);
        add(values, RIVAL_QUIET + tier, rival_chance(outlook, survey->quiet[tier]));
    }
    add(values, RIVAL_FOUR, rival_chance(outlook, survey->fours));
    add(values, RIVAL_BIG_CORE, rival_chance(outlook, survey->big_cores));
    add(values, RIVAL_DOUBLE_THREE,
        2 * rival_chance(outlook, survey->tiers[TIER_THREE] & powered[POWER_DOUBLE]));
    Set cores = survey->tiers[TIER_CORE];
    add(values, RIVAL_DOUBLE, 2 * rival_chance(outlook, cores & powered[POWER_DOUBLE]));
    add(values, RIVAL_SNATCH,
        2 * rival_chance(outlook, cores & (powered[POWER_STEAL] | powered[POWER_EXTRA])));
    add(values, RIVAL_HOPE, ONE * ((cores & outlook->hoped) != 0));
}

/* A tile that is two short of a core. The arrays are for its two gaps. */
typedef struct {
    int cells[2];
    Set fits[2];
    int between[2]; /* the side of each that the other lies on, or -1 if they are apart */
} Ripe;

/* The seat can open a core with this lay, and then any of `closers` would complete it. */
static void note_pair(const Survey *survey, const Ripe *ripe, Lay lay, Set closers) {
    const Set *powered = survey->board->powered;
    int16_t *values = survey->values;
    Set own = closers & survey->hand & ~set_of(lay.tile);
    int safety = ONE - rival_chance(survey->outlook, closers);
    if (!own) {
        raise_to(values, SAFE_OPENING, safety);
        return;
    }
    add(values, PAIR_COUNT, ONE / 4);
    raise_to(values, PAIR_POINTS, lay.points * ONE / 4);
    raise_to(values, PAIRS, ONE);
    raise_to(values, SAFE_PAIR, safety);
    raise_to(values, PAIR_UNDISTURBED,
             2 * (ONE - rival_chance(survey->outlook, ripe->fits[0] | ripe->fits[1])));
    raise_to(values, PAIR_STEAL_FIRST, ONE * set_has(powered[POWER_STEAL], lay.tile));
    raise_to(values, PAIR_AT_ONCE, ONE * !!(own & (powered[POWER_STEAL] | powered[POWER_EXTRA])));
    raise_to(values, PAIR_DOUBLE, ONE * !!(own & powered[POWER_DOUBLE]));
}

/* Tries the hand on both gaps, this one first. */
static void survey_pairs(const Survey *survey, const Ripe *ripe, int first) {
    Board *board = survey->board;
    int between = ripe->between[first];
    Lay lays[BOARD_HAND * BOARD_WAYS_MAX];
    int count = board_list_cell(board, ripe->cells[first], survey->hand, lays);
    for (int i = 0; i < count; i++)
        note_pair(survey, ripe, lays[i],
                  between < 0 ? ripe->fits[!first]
                              : board_fits(board, board_pattern_after(board, lays[i], between)));
}

/* What may follow if an unseen tile fills this gap. */
static void survey_opening(const Survey *survey, const Ripe *ripe, int first) {
    const Board *board = survey->board;
    int share = unseen_share(survey->outlook, ripe->fits[first]);
    Set quick = ripe->fits[!first] & (board->powered[POWER_STEAL] | board->powered[POWER_EXTRA]);
    add(survey->values, RIPE_FOR_POWERS, 8 * share * unseen_share(survey->outlook, quick) / ONE);
    Set own = ripe->fits[!first] & survey->hand;
    if (!own)
        return;
    int side = ripe->between[!first];
    int closing = side < 0 ? ONE : tolerance(survey, &board->cells[ripe->cells[!first]], side);
    add(survey->values, OPENERS, share);
    add(survey->values, RIPE_FITS, set_size(own) * ONE / 8);
    add(survey->values, RIPE_CLOSING, 2 * share * closing / ONE);
}

static void survey_ripe(const Survey *survey, int centre) {
    Board *board = survey->board;
    Set gaps = board_gaps(&board->cells[centre]);
    int sides[2] = {set_first(gaps), set_last(gaps)};
    Ripe ripe;
    for (int i = 0; i < 2; i++) {
        int side = sides[i], other = sides[!i];
        ripe.cells[i] = board_step(centre, side);
        ripe.fits[i] = board_fits(board, board->cells[ripe.cells[i]].pattern) &
                       (survey->hand | survey->outlook->unseen);
        ripe.between[i] = other == hex_turn(side, 1)   ? hex_turn(side, 2)
                          : side == hex_turn(other, 1) ? hex_turn(side, -2)
                                                       : -1;
    }
    if (!ripe.fits[0] || !ripe.fits[1])
        return;
    int both = 2 * unseen_share(survey->outlook, ripe.fits[0]) *
               unseen_share(survey->outlook, ripe.fits[1]) / ONE;
    add(survey->values, RIPE, ONE / 4);
    add(survey->values, RIPE_FOR_RIVAL, both);
    add(survey->values, RIPE_APART, ripe.between[0] < 0 ? both : 0);
    Set own = (ripe.fits[0] | ripe.fits[1]) & survey->hand;
    bool may_pair = ripe.fits[0] & own && ripe.fits[1] & own && own & (own - 1);
    for (int first = 0; first < 2; first++) {
        survey_opening(survey, &ripe, first);
        if (may_pair)
            survey_pairs(survey, &ripe, first);
    }
}

static void describe(const Outlook *outlook, const TurnsPosition *position, Board *board,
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

FOR_AVX2 static void describe_with_avx2(const Outlook *outlook, const TurnsPosition *position,
                                        Board *board, TurnsFeatures *features) {
    describe(outlook, position, board, features);
}

void turns_features(const Outlook *outlook, const TurnsPosition *position, Board *board,
                    TurnsFeatures *features) {
    (processor_has_avx2() ? describe_with_avx2 : describe)(outlook, position, board, features);
}
