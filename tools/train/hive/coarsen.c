/* Rounds the network's tables, so that it downloads in half the size. A row that is seldom used
 * costs little when it is rounded coarsely, and the optimiser's variance says how little. */
#include "model.h"

#include <math.h>
#include <stddef.h>

/* A row's grain is a power of two, near `tolerance` over the spread of its gradient. */
static void coarsen_rows(Learner *learner, size_t from, size_t to, size_t width, float tolerance) {
    float unbias = learner_unbias(learner);
    for (size_t row = from / sizeof(float); row < to / sizeof(float); row += width) {
        float variance = 1e-20F;
        for (size_t i = row; i < row + width; i++)
            variance += learner->variance[i] * unbias / (float)width;
        float grain = exp2f(rintf(log2f(tolerance / sqrtf(variance))));
        for (size_t i = row; i < row + width; i++)
            learner->weights[i] = rintf(learner->weights[i] / grain) * grain;
    }
}

/* These tolerances leave the held-out losses all but unchanged. */
void model_coarsen(Learner *learner) {
    coarsen_rows(learner, offsetof(Layers, first), offsetof(Layers, first_bias), HIVE_HIDDEN,
                 0.0008F);
    coarsen_rows(learner, offsetof(Layers, policy_first), offsetof(Layers, policy_cells),
                 HIVE_POLICY_HIDDEN, 0.03F);
}
