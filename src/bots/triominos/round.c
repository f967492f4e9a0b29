#include "bots/triominos/round.h"

void tri_round_score(TriRound *round, int seat, int points) {
    round->scores[seat] += points;
    if (round->scores[seat] >= round->target)
        round->reached |= set_of(seat);
}

static int seat_after(const TriRound *round, int seat) {
    return seat + 1 == round->seats ? 0 : seat + 1;
}

static void end_turn(TriRound *round) {
    round->on_turn = seat_after(round, round->on_turn);
    round->draws = 0;
}

static void give_up(TriRound *round, int tile) {
    round->hands[round->on_turn] &= ~set_of(tile);
    round->counts[round->on_turn]--;
    tri_clues_reveal(&round->clues[round->on_turn], tile);
}

static Set better_openings(int best) {
    Set better = 0;
    for (int tile = 0; tile < TRI_TILES; tile++)
        if (tri_best_opening(set_of(tile) | set_of(best)) != best)
            better |= set_of(tile);
    return better;
}

void tri_round_open(TriRound *round, const TriTiles *tiles, bool european, int tile, int best) {
    Set undealt = better_openings(best);
    for (int seat = 0; seat < round->seats; seat++)
        round->clues[seat] = tri_clues_start(round->counts[seat], undealt);
    round->on_turn = round->opener;
    round->passes = 0;
    round->winner = NO_SEAT;
    round->reached = 0;
    tri_layout_open(&round->layout, tiles, european, tile);
    int bonus = tiles->sums[tile] ? TRI_TRIPLE_BONUS : TRI_TRIPLE_ZERO_BONUS;
    tri_round_score(round, round->opener, tiles->sums[tile] + (tri_is_triple(tile) ? bonus : 0));
    give_up(round, tile);
    end_turn(round);
}

void tri_round_list(const TriRound *round, TriOptions *options) {
    const TriFrontier *frontier = &round->layout.frontier;
    Set hand = round->hands[round->on_turn] & frontier->fitting;
    int count = 0;
    for (int gap = 0; hand && gap < frontier->count; gap++)
        for (Set fits = frontier->gaps[gap].fits & hand; fits;)
            options->at[count++] = (TriOption){TRI_LAY, (uint8_t)gap, (uint8_t)set_take(&fits)};
    if (round->well_count && (round->layout.european ? round->draws < TRI_EUROPEAN_DRAWS : !hand))
        options->at[count++] = (TriOption){.action = TRI_DRAW};
    if (!count)
        options->at[count++] = (TriOption){.action = TRI_PASS};
    options->count = count;
}

int tri_round_points(const TriRound *round, TriOption option) {
    const TriLayout *layout = &round->layout;
    if (option.action == TRI_LAY)
        return layout->tiles->sums[option.tile] + layout->frontier.gaps[option.gap].bonus;
    if (option.action == TRI_DRAW)
        return -TRI_DRAW_COST;
    return !layout->european || round->draws == TRI_EUROPEAN_DRAWS ? -TRI_PASS_COST : 0;
}

bool tri_round_would_end(const TriRound *round, TriOption option) {
    if (option.action == TRI_LAY)
        return round->counts[round->on_turn] == 1;
    return option.action == TRI_PASS && !round->well_count && round->passes + 1 == round->seats;
}

static int hand_sum(const TriRound *round, int seat) {
    int sum = 0;
    for (Set hand = round->hands[seat]; hand;)
        sum += round->layout.tiles->sums[set_take(&hand)];
    return sum;
}

static void end_round(TriRound *round, int winner, int bonus) {
    for (int seat = 0; seat < round->seats; seat++)
        bonus += seat == winner ? -hand_sum(round, seat) : hand_sum(round, seat);
    tri_round_score(round, winner, bonus);
    round->winner = winner;
}

int tri_round_blocked_rank(const TriRound *round, int seat, int sum) {
    int count = round->counts[seat];
    int place = (seat + round->seats - round->opener) % round->seats;
    return (round->layout.european ? sum * 1000 + count : count * 1000 + sum) * SEATS_MAX + place;
}

static int blocked_winner(const TriRound *round) {
    int winner = round->opener;
    int lowest = INT32_MAX;
    for (int seat = 0; seat < round->seats; seat++) {
        int rank = tri_round_blocked_rank(round, seat, hand_sum(round, seat));
        winner = rank < lowest ? seat : winner;
        lowest = min_int(lowest, rank);
    }
    return winner;
}

static void lay(TriRound *round, TriOption option) {
    int seat = round->on_turn;
    const TriFrontier *frontier = &round->layout.frontier;
    Set offered = frontier->scoring;
    give_up(round, option.tile);
    if (offered && !frontier->gaps[option.gap].bonus)
        tri_clues_doubt(&round->clues[seat], offered);
    tri_layout_lay(&round->layout, option.gap, option.tile);
    round->clues[seat].prepared |= frontier->scoring & ~offered;
    round->passes = 0;
    if (!round->counts[seat])
        end_round(round, seat, TRI_OUT_BONUS);
    end_turn(round);
}

static void draw(TriRound *round) {
    TriClues *clues = &round->clues[round->on_turn];
    if (round->layout.european)
        tri_clues_doubt(clues, round->layout.frontier.fitting);
    else
        tri_clues_rule_out(clues, round->layout.frontier.fitting);
    tri_clues_draw(clues);
    round->hands[round->on_turn] |= set_of(round->well[--round->well_count]);
    round->counts[round->on_turn]++;
    round->draws++;
}

static void pass(TriRound *round) {
    tri_clues_rule_out(&round->clues[round->on_turn], round->layout.frontier.fitting);
    round->passes = round->well_count ? 0 : round->passes + 1;
    if (round->passes == round->seats)
        end_round(round, blocked_winner(round), 0);
    end_turn(round);
}

void tri_round_play(TriRound *round, TriOption option) {
    tri_round_score(round, round->on_turn, tri_round_points(round, option));
    if (option.action == TRI_LAY)
        lay(round, option);
    else if (option.action == TRI_DRAW)
        draw(round);
    else
        pass(round);
}

Set tri_round_champions(const TriRound *round) {
    if (set_has(round->reached, round->winner))
        return set_of(round->winner);
    Set champions = 0;
    int highest = INT32_MIN;
    for (Set seats = round->reached; seats;) {
        int seat = set_take(&seats);
        if (round->scores[seat] >= highest)
            champions = (round->scores[seat] == highest ? champions : 0) | set_of(seat);
        highest = max_int(highest, round->scores[seat]);
    }
    return champions;
}
