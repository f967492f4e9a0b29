#include "bots/triominos/network.h"

TriNetwork tri_network_for(int seats, bool european) {
    if (seats > 2)
        return tri_crowd(triominos_crowd_network());
    return tri_duel(european ? triominos_european_network() : triominos_classic_network());
}

static int16_t rectify(int32_t sum, int scale) {
    return (int16_t)min_int(max_int(sum, 0) / scale, TRI_SIGNAL_MAX);
}

/* Inlined with constant sizes, this becomes vector code. Four units share each load. */
static inline void run_layer(const int16_t *weights, const int16_t *in, int inputs, int scale,
                             int16_t *out, int outputs) {
    for (int unit = 0; unit < outputs; unit += 4, weights += 4 * inputs) {
        int32_t a = 0, b = 0, c = 0, d = 0;
        for (int i = 0; i < inputs; i++) {
            a += in[i] * weights[i];
            b += in[i] * weights[i + inputs];
            c += in[i] * weights[i + 2 * inputs];
            d += in[i] * weights[i + 3 * inputs];
        }
        out[unit] = rectify(a, scale);
        out[unit + 1] = rectify(b, scale);
        out[unit + 2] = rectify(c, scale);
        out[unit + 3] = rectify(d, scale);
    }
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
    const int16_t *weights = network.weights;
    int16_t first[TRI_FIRST_LAYER];
    int16_t second[TRI_SECOND_LAYER];
    if (network.inputs == TRI_DUEL_FEATURES)
        run_layer(weights, features->at, TRI_DUEL_FEATURES, TRI_ONE, first, TRI_FIRST_LAYER);
    else
        run_layer(weights, features->at, TRI_FEATURES, TRI_ONE, first, TRI_FIRST_LAYER);
    weights += network.inputs * TRI_FIRST_LAYER;
    run_layer(weights, first, TRI_FIRST_LAYER, TRI_UNIT, second, TRI_SECOND_LAYER);
    weights += TRI_FIRST_LAYER * TRI_SECOND_LAYER;
    int32_t sum = 0;
    for (int i = 0; i < TRI_SECOND_LAYER; i++)
        sum += second[i] * weights[i];
    return chance_from_log_odds(sum / 16);
}
