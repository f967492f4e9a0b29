#include "bots/triominos/network.h"

TriNetwork tri_network_for(int seats, bool european) {
    if (seats > 2)
        return tri_crowd(triominos_crowd_network());
    return tri_duel(european ? triominos_european_network() : triominos_classic_network());
}

/* A parabola stands in for the powers of two between whole numbers. */
static int chance_from_log_odds(int32_t log_odds) {
    enum { WHOLE = 1 << 16, MOST = 19 * WHOLE };
    int size = min_int(log_odds < 0 ? -log_odds : log_odds, MOST);
    int64_t part = size % WHOLE;
    int64_t odds = (WHOLE + part * (43024 + part * 22512 / WHOLE) / WHOLE) << (size / WHOLE);
    int lesser = (int)((int64_t)TRI_CERTAIN * WHOLE / (odds + WHOLE));
    return log_odds < 0 ? lesser : TRI_CERTAIN - lesser;
}

int tri_network_chance(TriNetwork network, const TriFeatures *features) {
    return chance_from_log_odds(perceptron_run(network.weights, features->at, network.inputs) / 16);
}
