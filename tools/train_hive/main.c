#include "train.h"

#include "core/scan.h"
#include "table/timer.h"
#include "uhp/network_file.h"

#include <string.h>

static const char usage[] =
    "Usage: waggle-train play --output SHARD [--network FILE] [--seed N] [--games N] [--nodes N]\n"
    "       waggle-train fit --output FILE [--network FILE] [--seed N] [--epochs N] [--rate X]\n"
    "                        [--hindsight X] SHARD...\n"
    "       waggle-train tune [--hindsight X] SHARD...\n"
    "Makes the Hive engine's network. See docs/training.md.\n";

static bool is_fraction(const char *text, double *value) {
    return scan_seconds(&text, value) && is_blank(text) && *value <= 1;
}

static bool read_flag(const char *name, const char *value, Settings *settings,
                      const char **network) {
    if (!strcmp(name, "--output") || !strcmp(name, "--network")) {
        *(strcmp(name, "--output") ? network : &settings->output) = value;
        return true;
    }
    return (!strcmp(name, "--seed") && is_int(value, 0, INT32_MAX, &settings->seed)) ||
           (!strcmp(name, "--games") && is_int(value, 1, INT32_MAX, &settings->games)) ||
           (!strcmp(name, "--nodes") && is_int(value, 1, INT32_MAX, &settings->nodes)) ||
           (!strcmp(name, "--epochs") && is_int(value, 1, INT32_MAX, &settings->epochs)) ||
           (!strcmp(name, "--rate") && is_fraction(value, &settings->rate)) ||
           (!strcmp(name, "--hindsight") && is_fraction(value, &settings->hindsight));
}

static bool run(const char *command, const Settings *settings, char **shards, int count,
                Error *error) {
    if (!strcmp(command, "play"))
        return play_shard(settings, error);
    Corpus corpus = {0};
    bool done = corpus_load(&corpus, shards, count, error);
    if (done && !strcmp(command, "tune"))
        tune_terms(&corpus, (float)settings->hindsight);
    else if (done)
        done = fit_network(settings, &corpus, error);
    free(corpus.games);
    return done;
}

static bool is_complete(const char *command, const Settings *settings, int shards) {
    return (!strcmp(command, "play") && settings->output && !shards) ||
           (!strcmp(command, "fit") && settings->output && shards) ||
           (!strcmp(command, "tune") && shards);
}

int main(int count, char **arguments) {
    Settings settings = {
        .games = 1000, .nodes = 2000, .epochs = 6, .rate = 0.002, .hindsight = 0.6};
    const char *network_path = NULL;
    int next = 2;
    for (; next < count && !strncmp(arguments[next], "--", 2); next += 2) {
        if (next + 1 == count ||
            !read_flag(arguments[next], arguments[next + 1], &settings, &network_path)) {
            fprintf(stderr, "waggle-train: %s is unknown, or its value is wrong\n%s",
                    arguments[next], usage);
            return 2;
        }
    }
    if (count < 2 || !is_complete(arguments[1], &settings, count - next)) {
        bool asked = count == 2 && !strcmp(arguments[1], "--help");
        fputs(usage, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    Error error;
    HiveNetwork *network = network_path ? network_file_read(network_path, &error) : NULL;
    settings.network = network;
    bool done = (network || !network_path) &&
                run(arguments[1], &settings, arguments + next, count - next, &error);
    if (!done)
        fprintf(stderr, "waggle-train: %s\n", error.text);
    free(network);
    return !done;
}
