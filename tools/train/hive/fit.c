/* Trains a network. Positions are replayed from their games a chunk at a time, and shuffled within
 * it. Those of one game are much alike, so an epoch is several passes that each take a few. */
#include "commands.h"
#include "model.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum { BATCH = 4096, CHUNK_SAMPLES = 100000, PASSES = 16, HELD_OUT_ODDS = 50, HELD_OUT_MAX = 4000 };

/* The policy learns from every whole search, and from one quick search in so many. */
enum { QUICK_LESSON_ODDS = 8 };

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

enum { SAMPLES_MAX = CHUNK_SAMPLES + SHARD_PLIES_MAX };

typedef struct {
    Learner learner;
    const Settings *settings;
    Random random;
    double progress; /* from 0 to 1 */
    long learnt;     /* samples */
    int pass;        /* or -1, to take every position */
    int sample_count, lesson_count;
    Sample samples[SAMPLES_MAX];
    Lesson lessons[SAMPLES_MAX];
} Trainer;

typedef struct {
    double value, policy;
    long samples, lessons;
} Loss;

static void add_sample(void *context, const Example *example) {
    Trainer *trainer = context;
    if (trainer->pass >= 0 && example->position->key % PASSES != (unsigned)trainer->pass)
        return;
    Sample *sample = &trainer->samples[trainer->sample_count++];
    HiveSurvey survey;
    hive_generator()->survey(example->position, &survey);
    hive_inference()->describe(example->position, &survey, &sample->features);
    sample->win_chance = example->win_chance;
    sample->side = hive_side_to_move(example->position);
    bool teaches = example->whole ||
                   (trainer->pass >= 0 && !random_below(&trainer->random, QUICK_LESSON_ODDS));
    sample->lesson = teaches ? trainer->lesson_count++ : -1;
    if (sample->lesson >= 0)
        trainer->lessons[sample->lesson] = (Lesson){*example->position, example->best};
}

/* Takes the next chunk's games off the front of a corpus. */
static void gather(Trainer *trainer, Corpus *rest) {
    trainer->sample_count = trainer->lesson_count = 0;
    for (; rest->count && trainer->sample_count < CHUNK_SAMPLES; rest->count--)
        game_visit(rest->games++, (float)trainer->settings->hindsight, add_sample, trainer);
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
        if (++trainer->learnt % BATCH == 0)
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

static Loss learn_epoch(Trainer *trainer, Corpus corpus) {
    Loss loss = {0};
    double share_of_game = 1.0 / corpus.count / PASSES / trainer->settings->epochs;
    for (trainer->pass = 0; trainer->pass < PASSES; trainer->pass++) {
        shuffle_games(corpus.games, corpus.count, &trainer->random);
        for (Corpus rest = corpus; rest.count;) {
            int before = rest.count;
            gather(trainer, &rest);
            learn_chunk(trainer, (before - rest.count) * share_of_game, &loss);
        }
    }
    return loss;
}

static Loss check(Trainer *trainer, Corpus rest) {
    Loss loss = {0};
    trainer->pass = -1;
    while (rest.count) {
        gather(trainer, &rest);
        for (int i = 0; i < trainer->sample_count; i++)
            measure(trainer, &trainer->samples[i], NULL, &loss);
    }
    return loss;
}

static void run_epochs(Trainer *trainer, const Corpus *corpus) {
    Corpus held_out = {.count = min_int(corpus->count / HELD_OUT_ODDS, HELD_OUT_MAX)};
    Corpus lessons = {.games = corpus->games, .count = corpus->count - held_out.count};
    held_out.games = lessons.games + lessons.count;
    for (int epoch = 1; epoch <= trainer->settings->epochs; epoch++) {
        fprintf(stderr, "epoch %d", epoch);
        print_loss("trained", learn_epoch(trainer, lessons));
        print_loss("held out", check(trainer, held_out));
        fputc('\n', stderr);
    }
    model_coarsen(&trainer->learner);
    fputs("coarsened", stderr);
    print_loss("held out", check(trainer, held_out));
    fputc('\n', stderr);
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
        /* The first layer adds up some 170 rows, whose steps at the full rate throw it about. */
        trainer->learner.slow.count = offsetof(Layers, first_bias) / sizeof(float);
        trainer->learner.slow.share = 0.16F;
        trainer->learner.slow.decay = 0.7F;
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
