/* The commands of waggle-train. docs/training.md tells how they fit together. */
#pragma once

#include "bots/hive/network/network.h"
#include "shard.h"

#include <errno.h>
#include <string.h>

#define FAIL_TO_WRITE(error, path) FAIL(error, "cannot-write", "%s: %s", path, strerror(errno))

typedef struct {
    const HiveNetwork *network; /* NULL for the hand evaluation, or to start from random weights */
    const char *output;
    int seed;
    int games, nodes;
    int epochs;
    double rate;
    double hindsight;
} Settings;

bool play_shard(const Settings *settings, Error *error);
void tune_terms(const Corpus *corpus, float hindsight);
bool fit_network(const Settings *settings, Corpus *corpus, Error *error);
