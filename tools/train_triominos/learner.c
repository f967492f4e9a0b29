#include "learner.h"

#include <math.h>

static const float signal_max = (float)TRI_SIGNAL_MAX / TRI_UNIT;
static const float weight_max = (float)TRI_WEIGHT_MAX / TRI_UNIT;

void learner_start(Learner *learner, int inputs, Random *random) {
    learner->inputs = inputs;
    for (int i = 0; i < TRI_WEIGHT_COUNT(inputs); i++)
        learner->weights[i] = (float)(random_below(random, 2001) - 1000) / 5000;
    learner_step(learner, 0);
}

static float dot(const float *a, const float *b, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static void add_scaled(float *restrict to, const float *restrict from, float scale, int count) {
    for (int i = 0; i < count; i++)
        to[i] += scale * from[i];
}

static void forward(const float *weights, const float *in, int inputs, float *out, int outputs) {
    for (int unit = 0; unit < outputs; unit++)
        out[unit] = fminf(fmaxf(dot(weights + unit * inputs, in, inputs), 0), signal_max);
}

static bool is_responsive(float signal) {
    return signal > 0 && signal < signal_max;
}

void learner_study(Learner *learner, const Example *example) {
    enum { FIRST = TRI_FIRST_LAYER, SECOND = TRI_SECOND_LAYER };
    int inputs = learner->inputs;
    int middle = inputs * FIRST;
    int last = middle + FIRST * SECOND;
    float in[TRI_FEATURES], first[FIRST], second[SECOND];
    for (int i = 0; i < TRI_FEATURES; i++)
        in[i] = (float)example->features.at[i] / TRI_ONE;
    forward(learner->weights, in, inputs, first, FIRST);
    forward(learner->weights + middle, first, FIRST, second, SECOND);
    float error = 1 / (1 + exp2f(-dot(learner->weights + last, second, SECOND))) - example->chance;

    float blame[FIRST] = {0};
    add_scaled(learner->slopes + last, second, error, SECOND);
    for (int unit = 0; unit < SECOND; unit++) {
        float share = is_responsive(second[unit]) ? error * learner->weights[last + unit] : 0;
        add_scaled(learner->slopes + middle + unit * FIRST, first, share, FIRST);
        add_scaled(blame, learner->weights + middle + unit * FIRST, share, FIRST);
    }
    for (int unit = 0; unit < FIRST; unit++)
        if (is_responsive(first[unit]))
            add_scaled(learner->slopes + unit * inputs, in, blame[unit], inputs);
}

void learner_step(Learner *learner, float rate) {
    enum { WARM_UP = 1000 };
    rate *= (float)min_int(++learner->steps, WARM_UP) / WARM_UP;
    for (int i = 0; i < TRI_WEIGHT_COUNT(learner->inputs); i++) {
        float slope = learner->slopes[i];
        learner->slopes[i] = 0;
        learner->mean_slopes[i] += (slope - learner->mean_slopes[i]) * 0.1F;
        learner->mean_squares[i] += (slope * slope - learner->mean_squares[i]) * 0.002F;
        float move = learner->mean_slopes[i] / sqrtf(learner->mean_squares[i] + 1e-8F);
        float weight = learner->weights[i] - rate * (move + 0.005F * learner->weights[i]);
        learner->weights[i] = fminf(fmaxf(weight, -weight_max), weight_max);
        learner->rounded[i] = (int16_t)rintf(learner->weights[i] * TRI_UNIT);
    }
}
