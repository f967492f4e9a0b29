#include "learner.h"

#include "core/bitset.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ALIGNMENT = 64, WARM_UP_STEPS = 100 };

static void *aligned_zeros(size_t size) {
    void *memory = aligned_alloc(ALIGNMENT, size + -size % ALIGNMENT);
    return memory ? memset(memory, 0, size) : NULL;
}

bool learner_init(Learner *learner, const Design *design, const void *network, Error *error) {
    size_t count = (design->size - sizeof(NetworkHeader)) / sizeof(int16_t);
    *learner = (Learner){design, (int)count, .weights = aligned_zeros(4 * count * sizeof(float)),
                         .network = aligned_zeros(design->size)};
    if (!learner->weights || !learner->network)
        return FAIL_NO_MEMORY(error);
    learner->momentum = learner->weights + count;
    learner->variance = learner->momentum + count;
    learner->gradient = learner->variance + count;
    snprintf(learner->network, sizeof(NetworkHeader), NETWORK_HEADER_FORMAT, design->name);
    for (size_t i = 0; network && i < count; i++)
        learner->weights[i] =
            (float)((const int16_t *)((const NetworkHeader *)network + 1))[i] / LEARNER_ONE;
    return true;
}

void learner_destroy(Learner *learner) {
    free(learner->weights);
    free(learner->network);
}

void scatter(void *weights, size_t bytes, float spread, Random *random) {
    for (size_t i = 0; i < bytes / sizeof(float); i++)
        ((float *)weights)[i] = spread * (float)(random_below(random, 2001) - 1000) / 1000;
}

float learner_unbias(const Learner *learner) {
    return (float)(1 / (1 - pow(0.99, max_int(learner->steps, 1))));
}

static void step_weights(Learner *learner, int first, int end, float step, float decay) {
    float unbias = learner_unbias(learner);
    float most = learner->design->weight_max;
    for (int i = first; i < end; i++) {
        float pull = learner->gradient[i];
        float momentum = 0.9F * learner->momentum[i] + 0.1F * pull;
        float variance = 0.99F * learner->variance[i] + 0.01F * pull * pull;
        float weight = learner->weights[i];
        weight -= step * (momentum / (sqrtf(variance * unbias) + 0.01F) + decay * weight);
        learner->weights[i] = fminf(fmaxf(weight, -most), most);
        learner->momentum[i] = momentum;
        learner->variance[i] = variance;
        learner->gradient[i] = 0;
    }
}

void learner_step(Learner *learner, double rate, double progress) {
    double warmth = fmin(++learner->steps / (double)WARM_UP_STEPS, 1);
    float step = (float)(rate * warmth * (1.01 - progress));
    step_weights(learner, 0, learner->slow.count, step * learner->slow.share, learner->slow.decay);
    step_weights(learner, learner->slow.count, learner->count, step, learner->design->decay);
}

void learner_round(Learner *learner) {
    int16_t *rounded = (int16_t *)((NetworkHeader *)learner->network + 1);
    for (int i = 0; i < learner->count; i++)
        rounded[i] = (int16_t)lrintf(learner->weights[i] * LEARNER_ONE);
}

bool save_parts(const char *path, const void *head, size_t head_size, const void *body,
                size_t body_size, Error *error) {
    char draft[PATH_MAX + 1];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    bool written =
        file && fwrite(head, head_size, 1, file) == 1 && fwrite(body, body_size, 1, file) == 1;
    return (file && !fclose(file) && written && !rename(draft, path)) || FAIL_TO_WRITE(error, path);
}

bool learner_save(Learner *learner, const char *path, Error *error) {
    learner_round(learner);
    const NetworkHeader *header = learner->network;
    return save_parts(path, header, sizeof *header, header + 1,
                      learner->design->size - sizeof *header, error);
}
