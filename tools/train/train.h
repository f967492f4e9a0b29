/* The commands of waggle-train. docs/training.md tells how they fit together. */
#pragma once

#include "learner.h"

typedef struct {
    const void *network; /* to play with or start from; NULL for none */
    const char *output;
    char **shards;
    int shard_count;
    int seed;
    int games, nodes;
    int epochs;
    double rate;
    double hindsight; /* the lambda of TD(lambda) */
} Settings;

typedef struct Command {
    const char *game, *name;
    const Design *design;
    bool (*run)(const struct Command *command, const Settings *settings, Error *error);
    bool reads_shards, only_prints;
    Settings defaults;
    const struct Course *course; /* for self_play_run */
} Command;

/* Each ends with one that is all zeros. */
extern const Command hive_commands[], triominos_commands[], turns_commands[], bees_commands[];
