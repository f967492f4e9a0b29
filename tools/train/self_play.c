#include "self_play.h"

#include "core/bitset.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { LESSON = 8192, EXAMPLES_MAX = 2 * LESSON, BATCH = 256, REPORTS = 20 };

/* The head of a file of progress. The learner's weights, momentum and variance follow. */
typedef struct {
    uint64_t run; /* a hash of the settings and the first weights */
    int games, steps;
} Progress;

void self_play_add(SelfPlay *self, const void *example) {
    size_t size = self->command->course->example_size;
    if (self->count < EXAMPLES_MAX)
        memcpy(self->examples + size * (size_t)self->count++, example, size);
}

static size_t state_size(const Learner *learner) {
    return 3 * (size_t)learner->count * sizeof(float);
}

static bool resume(const char *path, Progress *progress, Learner *learner, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT || FAIL(error, "cannot-read", "%s: %s", path, strerror(errno));
    uint64_t run = progress->run;
    bool read = fread(progress, sizeof *progress, 1, file) == 1 && progress->run == run &&
                fread(learner->weights, state_size(learner), 1, file) == 1;
    fclose(file);
    learner->steps = progress->steps;
    return read || FAIL(error, "other-run",
                        "%s is of a run with other settings; remove it to start afresh", path);
}

/* Gives the mean loss, shuffling by taking each example at random from those left. */
static double study(SelfPlay *self, Learner *learner, double rate, double progress) {
    const Course *course = self->command->course;
    uint16_t order[EXAMPLES_MAX];
    double loss = 0;
    for (int pass = 0; pass < course->passes; pass++) {
        for (int i = 0; i < self->count; i++)
            order[i] = (uint16_t)i;
        for (int left = self->count; left;) {
            uint16_t *pick = &order[random_below(&self->random, left)];
            loss += (double)course->study(learner, self->examples + course->example_size * *pick);
            *pick = order[--left];
            if (left % BATCH == 0)
                learner_step(learner, rate, progress);
        }
    }
    return loss / max_int(course->passes * self->count, 1);
}

/* Plays and studies up to the next report, and gives the mean loss in `loss`. */
static bool run_stage(SelfPlay *self, Learner *learner, const Settings *settings, int *games,
                      double *loss) {
    int64_t stage = (int64_t)*games * REPORTS / settings->games;
    int lessons = 0;
    for (*loss = 0; (int64_t)*games * REPORTS / settings->games == stage;) {
        double progress = (double)*games / settings->games;
        self->random = random_stream((uint64_t)settings->seed, (uint64_t)*games + 1);
        learner_round(learner);
        for (self->count = 0; self->count < LESSON && *games < settings->games; ++*games)
            if (!self->command->course->play(self))
                return false;
        *loss += (study(self, learner, settings->rate, progress) - *loss) / ++lessons;
    }
    return true;
}

static bool train(SelfPlay *self, Learner *learner, const Settings *settings, Error *error) {
    size_t bytes = (size_t)learner->count * sizeof(float);
    Random random = random_stream((uint64_t)settings->seed, 0);
    if (!settings->network)
        scatter(learner->weights, bytes, self->command->course->spread, &random);
    char run[160];
    snprintf(run, sizeof run, "%s %d %d %a %a", learner->design->name, settings->seed,
             settings->games, settings->rate, settings->hindsight);
    Progress progress = {.run = mix_bytes(mix_text(0, run), learner->weights, bytes)};
    char path[PATH_MAX + 1];
    snprintf(path, sizeof path, "%s.progress", settings->output);
    if (!resume(path, &progress, learner, error))
        return false;
    self->network = learner->network;
    while (progress.games < settings->games) {
        double loss;
        if (!run_stage(self, learner, settings, &progress.games, &loss))
            return FAIL_NO_MEMORY(error);
        progress.steps = learner->steps;
        if (!save_parts(path, &progress, sizeof progress, learner->weights, state_size(learner),
                        error))
            return false;
        fprintf(stderr, "%s: %d games, loss %.5f\n", learner->design->name, progress.games, loss);
    }
    return learner_save(learner, settings->output, error);
}

bool self_play_run(const Command *command, const Settings *settings, Error *error) {
    SelfPlay self = {command, .hindsight = (float)settings->hindsight,
                     .memory = calloc(1, command->course->memory_size),
                     .examples = malloc(EXAMPLES_MAX * command->course->example_size)};
    Learner learner;
    bool done = learner_init(&learner, command->design, settings->network, error) &&
                (self.memory && self.examples ? train(&self, &learner, settings, error)
                                              : FAIL_NO_MEMORY(error));
    learner_destroy(&learner);
    free(self.examples);
    free(self.memory);
    return done;
}
