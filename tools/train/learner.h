/* A network's weights in floats: AdamW, its schedule, and their rounding to the network's own. */
#pragma once

#include "bots/network_header.h"
#include "core/message.h"
#include "core/random.h"

#include <errno.h>
#include <string.h>

#define FAIL_TO_WRITE(error, path) FAIL(error, "cannot-write", "%s: %s", path, strerror(errno))

/* A weight of 1 is rounded to this. */
enum { LEARNER_ONE = 1024 };

typedef struct {
    const char *name; /* of its file, and in its header */
    size_t size;      /* of its struct */
    float weight_max; /* which keeps the network's sums within their integers */
    float decay;
} Design;

/* Each array has `count` floats, in the network's order. */
typedef struct {
    const Design *design;
    int count, steps;
    float *weights, *momentum, *variance; /* one after the other, so that they are saved as one */
    float *gradient;                      /* summed over a batch, by the caller */
    void *network;                        /* as of the last learner_round */
    struct {
        int count; /* so many of the first weights have their own share of the rate, and decay */
        float share, decay;
    } slow;
} Learner;

/* Starts from a network, or from zeros if that is NULL. Destroy it even if this fails. */
bool learner_init(Learner *learner, const Design *design, const void *network, Error *error);
void learner_destroy(Learner *learner);

/* Sets so many bytes of floats at random, within `spread` of 0. */
void scatter(void *weights, size_t bytes, float spread, Random *random);

/* Moves the weights against the gradient, and clears that. After a warm-up, the step falls from
 * `rate` to nearly nothing as `progress` goes from 0 to 1. */
void learner_step(Learner *learner, double rate, double progress);

/* The factor that makes up for the variances having started at 0. */
float learner_unbias(const Learner *learner);

void learner_round(Learner *learner);

/* Replaces a file, whole or not at all, with a head and a body. */
bool save_parts(const char *path, const void *head, size_t head_size, const void *body,
                size_t body_size, Error *error);

/* Rounds, and writes the network's file. */
bool learner_save(Learner *learner, const char *path, Error *error);
