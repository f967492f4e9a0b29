#include "train.h"

#include "core/scan.h"
#include "table/timer.h"
#include "uhp/network_file.h"

#include <stdio.h>
#include <stdlib.h>

static const Command *const games[] = {hive_commands, triominos_commands, turns_commands,
                                       bees_commands, NULL};

static const char usage[] =
    "Usage: waggle-train hive play --output SHARD [--games N] [--nodes N]\n"
    "       waggle-train hive fit --output FILE [--epochs N] [--rate X] [--hindsight X] SHARD...\n"
    "       waggle-train hive tune [--hindsight X] SHARD...\n"
    "       waggle-train GAME NETWORK --output FILE [--games N] [--rate X] [--hindsight X]\n"
    "Makes the bots' networks. Each also takes --seed N, and --network FILE to start from.\n"
    "GAME NETWORK is triominos classic|european|crowd, honeycombs-turns two|more, or\n"
    "radioactive-bees two|more. See docs/training.md.\n";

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

static const Command *find_command(const char *game, const char *name) {
    for (int i = 0; games[i]; i++)
        for (const Command *command = games[i]; command->game; command++)
            if (!strcmp(command->game, game) && !strcmp(command->name, name))
                return command;
    return NULL;
}

static int run(const Command *command, Settings *settings, const char *path) {
    Error error;
    const Design *design = command->design;
    void *network = path ? network_file_read(path, design->name, design->size, &error) : NULL;
    settings->network = network;
    bool done = (network || !path) && command->run(command, settings, &error);
    if (!done)
        fprintf(stderr, "waggle-train: %s\n", error.text);
    free(network);
    return !done;
}

int main(int count, char **arguments) {
    const Command *command = count > 2 ? find_command(arguments[1], arguments[2]) : NULL;
    if (!command) {
        bool asked = count > 1 && !strcmp(arguments[count - 1], "--help");
        fputs(usage, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    Settings settings = command->defaults;
    const char *network = NULL;
    int next = 3;
    for (; next < count && !strncmp(arguments[next], "--", 2); next += 2) {
        if (next + 1 == count ||
            !read_flag(arguments[next], arguments[next + 1], &settings, &network)) {
            fprintf(stderr, "waggle-train: %s is unknown, or its value is wrong\n%s",
                    arguments[next], usage);
            return 2;
        }
    }
    settings.shards = arguments + next;
    settings.shard_count = count - next;
    if (command->reads_shards != (next < count) || !(settings.output || command->only_prints)) {
        fputs(usage, stderr);
        return 2;
    }
    return run(command, &settings, network);
}
