#include "commands.h"

#include <stdlib.h>

_Static_assert((int)HIVE_ONE == (int)LEARNER_ONE, "the learner rounds to the network's units");

/* No sum of the quantised layers can overflow in play with weights this small. */
const Design hive_design = {"hive", sizeof(HiveNetwork), .weight_max = 7.9F, .decay = 0.03F};

static bool play(const Command *command, const Settings *settings, Error *error) {
    (void)command;
    return play_shard(settings, error);
}

static bool study(const Command *command, const Settings *settings, Error *error) {
    Corpus corpus = {0};
    bool done = corpus_load(&corpus, settings->shards, settings->shard_count, error);
    if (done && command->only_prints)
        tune_terms(&corpus, (float)settings->hindsight);
    else if (done)
        done = fit_network(settings, &corpus, error);
    free(corpus.games);
    return done;
}

const Command hive_commands[] = {
    {"hive", "play", &hive_design, play, .defaults = {.games = 2000, .nodes = 160}},
    {"hive", "fit", &hive_design, study, .reads_shards = true,
     .defaults = {.epochs = 1, .rate = 0.007, .hindsight = 0.7}},
    {"hive", "tune", &hive_design, study, .reads_shards = true, .only_prints = true,
     .defaults = {.hindsight = 0.6}},
    {0},
};
