/* Hive's commands, which play games into shards and learn from those. */
#pragma once

#include "bots/hive/network/network.h"
#include "shard.h"
#include "train.h"

extern const Design hive_design;

bool play_shard(const Settings *settings, Error *error);
void tune_terms(const Corpus *corpus, float hindsight);
bool fit_network(const Settings *settings, Corpus *corpus, Error *error);
