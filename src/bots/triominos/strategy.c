/* The Tri-Ominos bot, at every skill. */
#include "bots/skill.h"
#include "bots/triominos/search.h"

/* The percentage of its bonuses that it notices. They are hard to see, as all three corners of the
 * tile must match. */
static const SkillScale sight = {0, 55, 90, 100, 100, 100};

/* The percentage of its judgement that is the network's. The rest is a beginner's liking. */
static const SkillScale insight = {0, 28, 60, 100, 100, 100};

/* In thousandths of a game. */
static const SkillScale temperature = {1, 10, 12, 5, 0, 0};

enum { SEARCHING_SKILL = 301, LEAST_NODES = 36, DOUBLINGS = 12 };

/* The shortlist is free of what the network rates far below its best. */
enum { SHORTLIST_RANGE = TRI_CERTAIN / 16 };

typedef struct {
    TriTiles tiles;
    TriRound round, deal;
    TriPlayouts playouts;
    TriEnding ending;
} Memory;

/* A bonus that is overlooked stays so, until there is no other move. */
static void overlook(const TriRound *round, int skill, TriOptions *options) {
    int kept = 0;
    for (int i = 0; i < options->count; i++) {
        TriOption option = options->at[i];
        const TriGap *gap = &round->layout.frontier.gaps[option.gap];
        int hidden = (int)(mix64((uint64_t)gap->tip * TRI_TILES + option.tile) % 100);
        if (option.action != TRI_LAY || !gap->bonus || hidden < skill_trait(sight, skill))
            options->at[kept++] = option;
    }
    options->count = max_int(kept, 1);
}

/* A beginner builds towards bonuses, with no thought of who will take them. It likes an open table,
 * lays first the tiles that are easy to place, and hates to draw. */
static int liking(TriRound *round, TriOption option) {
    enum { WHIT = TRI_CERTAIN / 2400 };
    enum { POINT = 1, HOPE = 60, RIPE_GAP = 16, FITTING_TILE = 3, PARTNER = 3, DRAW = -80 };
    if (option.action != TRI_LAY)
        return DRAW * WHIT;
    TriLayout *layout = &round->layout;
    TriFrontier after;
    tri_layout_preview(layout, option.gap, option.tile, &after);
    tri_layout_withdraw(layout, option.gap);
    Set unseen = layout->unlaid & ~round->hands[round->on_turn];
    int whits = POINT * tri_round_points(round, option) + HOPE * set_size(after.scoring & unseen) +
                FITTING_TILE * set_size(after.fitting & unseen) +
                PARTNER * set_size(layout->tiles->partners[option.tile] & layout->unlaid);
    for (int i = 0; i < after.count; i++)
        whits += after.gaps[i].mates[0] != TRI_NO_EDGE ? RIPE_GAP : 0;
    return whits * WHIT;
}

/* The same tile with the very same worth mostly leaves the same open ends, so one is enough. */
static Shortlist shortlist(TriRound *deal, const TriOptions *options, int skill, Random *random) {
    int worths[TRI_OPTIONS_MAX];
    tri_judge_options(tri_round_network(deal), deal, options, worths);
    int heed = skill_trait(insight, skill);
    int heat = skill_trait(temperature, skill) * (TRI_CERTAIN / 1000);
    Shortlist list = {TRI_CANDIDATES, .twins = 1};
    for (int i = 0; i < options->count; i++) {
        int worth = worths[i];
        if (heed < 100)
            worth = (worth * heed + liking(deal, options->at[i]) * (100 - heed)) / 100;
        uint64_t kin = (uint64_t)(uint32_t)worths[i] << 8 | options->at[i].tile;
        shortlist_offer(&list, (Entrant){i, worth + skill_whim(heat, random), kin});
    }
    shortlist_trim(&list, SHORTLIST_RANGE);
    return list;
}

static TriOption choose(Choice *choice) {
    Memory *memory = choice->memory;
    bool ending = memory->round.seats == 2 && !memory->round.well_count;
    BotLimits own = {skill_nodes(choice->skill, SEARCHING_SKILL, LEAST_NODES, DOUBLINGS),
                     ending ? TRI_TILES : TRI_TURNS};
    TriBudget budget = {.limits = choice_limits(choice, own), .deadline = choice->deadline};
    bool searches = budget.limits.nodes && budget.limits.depth > 1;
    if (ending && searches)
        return tri_solve_ending(&memory->ending, &memory->deal, &budget).verdict.option;
    TriOptions options;
    tri_round_list(&memory->deal, &options);
    overlook(&memory->deal, choice->skill, &options);
    Shortlist list = shortlist(&memory->deal, &options, choice->skill, choice->random);
    if (!searches || list.count == 1)
        return options.at[list.at[0].index];
    tri_gather_evidence(&memory->playouts.evidence, &memory->round, choice->view);
    return options.at[tri_play_out(&memory->playouts, &memory->round, &options, &list, &budget,
                                   choice->random)];
}

static bool search(Choice *choice, Move *move) {
    const Triominos *view = choice->view;
    const MoveList *moves = choice->moves;
    *move = moves->moves[0];
    /* An opener with a choice takes the 40 points of 000, which is listed first. */
    if (moves->count == 1 || !view->board.count)
        return true;
    Memory *memory = choice->memory;
    tri_tiles_init(&memory->tiles);
    tri_round_recall(&memory->round, &memory->tiles, view);
    tri_shorten_game(&memory->round);
    memory->deal = memory->round;
    tri_round_deal(&memory->deal, choice->random);
    *move = tri_round_move(&memory->round, moves, choose(choice));
    return true;
}

const Strategy triominos_strategy = {.game = &triominos_game,
                                     .search = search,
                                     .memory_size = sizeof(Memory),
                                     .ladder = &triominos_ladder,
                                     .analyst = &triominos_analyst_kind};
