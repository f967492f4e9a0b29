#include "bots/triominos/chances.h"

#include <math.h>

const StageWeights tri_stage_weights = {
    {-0.024, -0.134, -0.001, 0.037, -0.017, 0.103, 0.096, -0.002, -0.011, 0.018},
    {0.026, 0.098, 0.007, 0.234, -0.035, -0.017, -0.130, -0.029, 0.103, 0.018},
};

/* The deals beside which a hand is found to be good or bad. */
enum { COMMON_DEALS = 48 };

static double chance_of(int worth) {
    enum { LEAST = TRI_CERTAIN / 1000 };
    return (double)clamp_int(worth, LEAST, TRI_CERTAIN - LEAST) / TRI_CERTAIN;
}

static double chance_as_it_stands(const TriRound *round, int seat) {
    TriNetwork network = tri_round_network(round);
    return chance_of(round->winner == NO_SEAT ? tri_judge_waiting(network, round, seat)
                                              : tri_judge_result(network, round, seat));
}

/* The totals are the logarithms of the network's chances. */
static Forecast forecast_of(const TriRound *round, int seat, const double chances[SEATS_MAX]) {
    int need = round->target;
    for (int other = 0; other < round->seats; other++)
        need = clamp_int(round->target - round->scores[other], 0, need);
    double left = sqrt(need / 400.0);
    double crowd = round->seats > 2;
    double european = round->layout.european;
    double well = round->well_count / 32.0;
    Forecast forecast = {round->seats, seat,
                         .stage = {1, left, european, european * left, crowd, crowd * left,
                                   crowd * european, well, well * european, round->seats == 4}};
    for (int other = 0; other < round->seats; other++)
        forecast.totals[other] = log(chances[other]);
    return forecast;
}

static void share_chances(const TriRound *round, int seat, int worth, double chances[SEATS_MAX]) {
    Finding finding = {.chance = chance_of(worth)};
    for (int other = 0; other < round->seats && round->seats > 2; other++)
        finding.weights[other] = other == seat ? 0 : chance_as_it_stands(round, other);
    finding_chances(&finding, seat, round->seats, chances);
}

static bool ends_game(const TriRound *round) {
    return round->winner != NO_SEAT && tri_round_champions(round);
}

Finding tri_finding(const TriRound *round, int seat, int worth) {
    double chances[SEATS_MAX];
    share_chances(round, seat, worth, chances);
    if (ends_game(round))
        return finding_from_chances(seat, worth, chances);
    Forecast forecast = forecast_of(round, seat, chances);
    double hoped = chances[seat];
    forecast_chances(&forecast, &tri_stage_weights, chances);
    return finding_from_chances(seat, worth + (int)((chances[seat] - hoped) * TRI_CERTAIN),
                                chances);
}

typedef struct {
    int least, most;
} Range;

/* What the hands of some seats may add up to. */
static Range sum_of_hands(const TriRound *round, Set seats) {
    Set unseen = round->layout.unlaid;
    int known = 0;
    int hidden = 0;
    for (int seat = 0; seat < round->seats; seat++) {
        unseen &= ~round->hands[seat];
        known += set_has(seats, seat) ? tri_hand_sum(round->hands[seat]) : 0;
        hidden += set_has(seats, seat) ? round->counts[seat] - set_size(round->hands[seat]) : 0;
    }
    int sums[TRI_TILES];
    int count = 0;
    while (unseen) {
        int sum = tri_tile_sum(set_take(&unseen));
        int at = count++;
        for (; at > 0 && sums[at - 1] > sum; at--)
            sums[at] = sums[at - 1];
        sums[at] = sum;
    }
    Range range = {known, known};
    for (int i = 0; i < hidden && i < count; i++)
        range = (Range){range.least + sums[i], range.most + sums[count - 1 - i]};
    return range;
}

/* Stands among the champions for a game that goes on. */
enum { NOBODY = SEATS_MAX };

/* More points can only make the round's winner the champion, so the two extremes tell all. */
static Set champions_after(const TriRound *round, TriOption option, int winner, Range gain) {
    const int extremes[] = {gain.least, gain.most};
    Set possible = 0;
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        TriRound end = *round;
        tri_round_score(&end, round->on_turn, tri_round_points(round, option));
        tri_round_score(&end, winner, extremes[i]);
        end.winner = winner;
        Set champions = tri_round_champions(&end);
        possible |= champions ? champions : set_of(NOBODY);
    }
    return possible;
}

static bool may_win_blocked(const TriRound *round, int seat) {
    int best = tri_round_blocked_rank(round, seat, sum_of_hands(round, set_of(seat)).least);
    for (int other = 0; other < round->seats; other++)
        if (tri_round_blocked_rank(round, other, sum_of_hands(round, set_of(other)).most) < best)
            return false;
    return true;
}

/* The well is empty, so only the sharing of the tiles is unknown. */
static Set champions_if_blocked(const TriRound *round, TriOption pass) {
    int total = tri_hand_sum(round->layout.unlaid);
    Set possible = 0;
    for (int seat = 0; seat < round->seats; seat++) {
        Range own = sum_of_hands(round, set_of(seat));
        if (may_win_blocked(round, seat))
            possible |= champions_after(round, pass, seat,
                                        (Range){total - 2 * own.most, total - 2 * own.least});
    }
    return possible;
}

static Set champions_if_out(const TriRound *round, TriOption lay) {
    Range others = sum_of_hands(round, ~set_of(round->on_turn));
    return champions_after(round, lay, round->on_turn,
                           (Range){TRI_OUT_BONUS + others.least, TRI_OUT_BONUS + others.most});
}

Set tri_possible_champions(const TriRound *round, TriOption option) {
    if (!tri_round_would_end(round, option))
        return 0;
    Set possible =
        (option.action == TRI_LAY ? champions_if_out : champions_if_blocked)(round, option);
    return set_has(possible, NOBODY) ? 0 : possible;
}

static double odds_of(double chance) {
    return chance / (1 - chance);
}

/* The mover's judgement allows for the hands that the others commonly hold. This gives their
 * chances with such hands. */
static void find_common_chances(const TriRound *round, double chances[SEATS_MAX]) {
    TriRound view = *round;
    for (int seat = 0; seat < round->seats; seat++)
        view.hands[seat] = seat == round->on_turn ? round->hands[seat] : 0;
    Random random = {0};
    for (int i = 0; i < COMMON_DEALS; i++) {
        TriRound deal = view;
        tri_round_deal(&deal, &random);
        for (int seat = 0; seat < round->seats; seat++)
            chances[seat] +=
                seat == round->on_turn ? 0 : chance_as_it_stands(&deal, seat) / COMMON_DEALS;
    }
}

/* The mover's judgement, with each other seat's odds moved by how good its hand really is. */
static void weigh_hands(const TriRound *round, int worth, double chances[SEATS_MAX]) {
    Finding finding = {.chance = chance_of(worth)};
    find_common_chances(round, finding.weights);
    finding_chances(&finding, round->on_turn, round->seats, chances);
    for (int seat = 0; seat < round->seats; seat++)
        if (seat != round->on_turn)
            chances[seat] *=
                odds_of(chance_as_it_stands(round, seat)) / odds_of(finding.weights[seat]);
}

Forecast tri_glance(const TriTiles *tiles, const Triominos *game) {
    Triominos opened = *game;
    if (!game->board.count) {
        Set hand = game->pool.hands[game->on_turn];
        /* 000 is the first tile, and opens when it may. */
        TriMove lay = {TRI_LAY, .tile = set_has(hand, 0) ? 0 : tri_best_opening(hand)};
        tri_apply(&opened, (Ply){game->on_turn, tri_pack(lay)}, NULL);
    }
    TriRound round;
    tri_round_recall(&round, tiles, &opened);
    tri_shorten_game(&round);
    TriOptions options;
    tri_round_list(&round, &options);
    TriVerdict best = tri_judge_best(tri_round_network(&round), &round, &options);
    int seat = round.on_turn;
    double chances[SEATS_MAX];
    if (tri_round_would_end(&round, best.option)) {
        tri_round_play(&round, best.option);
        share_chances(&round, seat, best.worth, chances);
    } else {
        weigh_hands(&round, best.worth, chances);
    }
    return forecast_of(&round, seat, chances);
}
