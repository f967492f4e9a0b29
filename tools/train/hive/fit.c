/* Trains a network. Positions are replayed from their games a few thousand games at a
 * time, and shuffled within those. */
#include "commands.h"
#include "model.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum { BATCH = 2048, CHUNK_GAMES = 4000, HELD_OUT_ODDS = 50 };

/* The policy is smaller than the value head, and learns from one position in so many. */
enum { POLICY_ODDS = 3 };

typedef struct {
    HiveFeatures features;
    float win_chance;
    int side;
    int lesson; /* into `lessons`, or -1 */
} Sample;

typedef struct {
    HivePosition position;
    HiveMove best;
} Lesson;

enum { SAMPLES_MAX = CHUNK_GAMES * SHARD_PLIES_MAX, LESSONS_MAX = SAMPLES_MAX / POLICY_ODDS + 1 };

typedef struct {
    Learner learner;
    const Settings *settings;
    Random random;
    double progress; /* from 0 to 1 */
    int sample_count, lesson_count;
    Sample samples[SAMPLES_MAX];
    Lesson lessons[LESSONS_MAX];
} Trainer;

typedef struct {
    double value, policy;
    long samples, lessons;
} Loss;

static void add_sample(void *context, const Example *example) {
    Trainer *trainer = context;
    Sample *sample = &trainer->samples[trainer->sample_count];
    HiveSurvey survey;
    hive_generator()->survey(example->position, &survey);
    hive_inference()->describe(example->position, &survey, &sample->features);
    sample->win_chance = example->win_chance;
    sample->side = hive_side_to_move(example->position);
    sample->lesson = trainer->sample_count++ % POLICY_ODDS ? -1 : trainer->lesson_count++;
    if (sample->lesson >= 0)
        trainer->lessons[sample->lesson] = (Lesson){*example->position, example->best};
}

static void gather(Trainer *trainer, const ShardGame *games, int count) {
    trainer->sample_count = trainer->lesson_count = 0;
    for (int i = 0; i < count; i++)
        game_visit(&games[i], (float)trainer->settings->hindsight, add_sample, trainer);
}

static void measure(Trainer *trainer, const Sample *sample, Layers *gradient, Loss *loss) {
    const Layers *model = (const Layers *)trainer->learner.weights;
    loss->value += (double)model_value_loss(model, &sample->features, sample->side,
                                            sample->win_chance, gradient);
    loss->samples++;
    if (sample->lesson < 0)
        return;
    const Lesson *lesson = &trainer->lessons[sample->lesson];
    loss->policy += (double)model_policy_loss(model, &lesson->position, lesson->best, gradient);
    loss->lessons++;
}

/* Shuffles as it goes, by taking each sample at random from those left. */
static void learn_chunk(Trainer *trainer, double share_of_run, Loss *loss) {
    for (int left = trainer->sample_count; left;) {
        Sample *sample = &trainer->samples[random_below(&trainer->random, left)];
        measure(trainer, sample, (Layers *)trainer->learner.gradient, loss);
        *sample = trainer->samples[--left];
        trainer->progress += share_of_run / trainer->sample_count;
        if (loss->samples % BATCH == 0)
            learner_step(&trainer->learner, trainer->settings->rate, trainer->progress);
    }
}

static void shuffle_games(ShardGame *games, int count, Random *random) {
    for (int i = count - 1; i > 0; i--) {
        int other = random_below(random, i + 1);
        ShardGame game = games[i];
        games[i] = games[other];
        games[other] = game;
    }
}

static void print_loss(const char *label, Loss loss) {
    fprintf(stderr, "  %s: value %.5f, policy %.3f", label,
            loss.value / fmax((double)loss.samples, 1),
            loss.policy / fmax((double)loss.lessons, 1));
}

static void run_epochs(Trainer *trainer, Corpus *corpus) {
    int held_out = min_int(corpus->count / HELD_OUT_ODDS, CHUNK_GAMES);
    int count = corpus->count - held_out;
    int epochs = trainer->settings->epochs;
    for (int epoch = 1; epoch <= epochs; epoch++) {
        Loss trained = {0};
        Loss checked = {0};
        shuffle_games(corpus->games, count, &trainer->random);
        for (int first = 0; first < count; first += CHUNK_GAMES) {
            int games = min_int(count - first, CHUNK_GAMES);
            gather(trainer, corpus->games + first, games);
            learn_chunk(trainer, (double)games / count / epochs, &trained);
        }
        gather(trainer, corpus->games + count, held_out);
        for (int i = 0; i < trainer->sample_count; i++)
            measure(trainer, &trainer->samples[i], NULL, &checked);
        fprintf(stderr, "epoch %d", epoch);
        print_loss("trained", trained);
        print_loss("held out", checked);
        fputc('\n', stderr);
    }
}

/* Holds the engine's own arithmetic against the floats, on the positions last gathered. */
static void print_rounding(const Trainer *trainer) {
    HiveAccumulator accumulator;
    hive_accumulator_init(&accumulator, trainer->learner.network);
    float worst = 0;
    for (const Sample *sample = trainer->samples; sample < trainer->samples + trainer->sample_count;
         sample++) {
        int score = hive_inference()->evaluate(trainer->learner.network, &accumulator,
                                               &sample->features, sample->side);
        worst = fmaxf(worst,
                      model_value_loss((const Layers *)trainer->learner.weights, &sample->features,
                                       sample->side, win_chance_of(score), NULL));
    }
    fprintf(stderr, "rounding changes a win chance by at most %.4f\n", sqrt((double)worst));
}

bool fit_network(const Settings *settings, Corpus *corpus, Error *error) {
    Trainer *trainer = aligned_alloc(_Alignof(Trainer), sizeof(Trainer));
    if (!trainer)
        return FAIL_NO_MEMORY(error);
    memset(trainer, 0, offsetof(Trainer, samples));
    trainer->settings = settings;
    trainer->random = random_stream((uint64_t)settings->seed, 0);
    bool done = learner_init(&trainer->learner, &hive_design, settings->network, error);
    if (done) {
        if (!settings->network)
            model_randomise((Layers *)trainer->learner.weights, &trainer->random);
        fprintf(stderr, "%d games, %ld positions\n", corpus->count, corpus->positions);
        run_epochs(trainer, corpus);
        done = learner_save(&trainer->learner, settings->output, error);
        print_rounding(trainer);
    }
    learner_destroy(&trainer->learner);
    free(trainer);
    return done;
}
