/* Trains a small network as it plays itself. A few dozen games give examples, which are shuffled
 * and studied, and the next games are played with the result. */
#pragma once

#include "train.h"

typedef struct SelfPlay SelfPlay;

/* What is particular to a network. */
typedef struct Course {
    size_t memory_size, example_size;
    float spread; /* of the first weights */
    int passes;   /* over each example */

    /* Plays one game, and adds its examples. False if there was no memory for it. */
    bool (*play)(SelfPlay *self);

    /* Adds an example's gradient to the learner's, and gives its loss. */
    float (*study)(Learner *learner, const void *example);
} Course;

struct SelfPlay {
    const Command *command;
    const void *network;
    float hindsight;
    Random random;
    void *memory; /* the course's own, all zeros at first */
    int count;
    char *examples;
};

void self_play_add(SelfPlay *self, const void *example);

/* Keeps its progress beside the output, and goes on from there to the very same network. */
bool self_play_run(const Command *command, const Settings *settings, Error *error);
