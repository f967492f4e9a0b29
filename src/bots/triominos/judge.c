#include "bots/triominos/judge.h"

#include <math.h>

bool tri_shorten_game(TriRound *round) {
    enum { KNOWN = 400 };
    int highest = round->scores[0];
    for (int seat = 1; seat < round->seats; seat++)
        highest = max_int(highest, round->scores[seat]);
    int need = round->target - max_int(highest, 0);
    if (need <= KNOWN)
        return false;
    double scale = sqrt((double)KNOWN / need);
    for (int seat = 0; seat < round->seats; seat++)
        round->scores[seat] = (int)((round->scores[seat] - highest) * scale);
    round->target = KNOWN;
    return true;
}

static int lead(const TriRound *round, int seat) {
    int highest = INT32_MIN;
    for (int other = 0; other < round->seats; other++)
        if (other != seat)
            highest = max_int(highest, round->scores[other]);
    return round->scores[seat] - highest;
}

int tri_judge_result(TriNetwork network, const TriRound *round, int seat) {
    int trifle = lead(round, seat) * TRI_POINT_WORTH;
    Set champions = tri_round_champions(round);
    if (champions)
        return trifle + set_has(champions, seat) * TRI_CERTAIN / set_size(champions);
    TriFeatures features;
    tri_features_between(round, seat, &features);
    return trifle + tri_network_chance(network, &features);
}

static int judge_last_move(TriNetwork network, const TriRound *round, TriOption option) {
    TriRound finished = *round;
    tri_round_play(&finished, option);
    return tri_judge_result(network, &finished, round->on_turn);
}

void tri_judge_options(TriNetwork network, TriRound *round, const TriOptions *options,
                       int worths[]) {
    TriOutlook outlook;
    tri_outlook(round, &outlook);
    int ahead = lead(round, round->on_turn);
    for (int i = 0; i < options->count; i++) {
        TriOption option = options->at[i];
        if (tri_round_would_end(round, option)) {
            worths[i] = judge_last_move(network, round, option);
            continue;
        }
        TriFeatures features;
        tri_features_after(round, &outlook, option, &features);
        worths[i] = tri_network_chance(network, &features) +
                    (ahead + tri_round_points(round, option)) * TRI_POINT_WORTH;
    }
}

TriVerdict tri_judge_best(TriNetwork network, TriRound *round, const TriOptions *options) {
    int worths[TRI_OPTIONS_MAX];
    tri_judge_options(network, round, options, worths);
    TriVerdict best = {.worth = INT32_MIN};
    for (int i = 0; i < options->count; i++)
        if (worths[i] > best.worth)
            best = (TriVerdict){options->at[i], worths[i]};
    return best;
}

/* The network knows only the positions after moves, so the seat makes a pass that costs nothing. */
int tri_judge_waiting(TriNetwork network, const TriRound *round, int seat) {
    TriOptions pass = {1, {{.action = TRI_PASS}}};
    TriRound waiting = *round;
    waiting.on_turn = seat;
    waiting.passes = waiting.draws = 0;
    waiting.scores[seat] -= tri_round_points(&waiting, pass.at[0]);
    return tri_judge_best(network, &waiting, &pass).worth;
}
