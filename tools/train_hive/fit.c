/* Trains a network with AdamW. Positions are replayed from their games a few thousand games at a
 * time, and shuffled within those. */
#include "model.h"
#include "train.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum { BATCH = 2048, CHUNK_GAMES = 4000, HELD_OUT_ODDS = 50 };

/* The policy is smaller than the value head, and learns from one position in so many. */
enum { POLICY_ODDS = 3 };

/* No sum of the quantised layers can overflow in play with weights this small. */
static const float weight_max = 7.9F;
static const float weight_decay = 0.2F;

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
    Model model, gradient, momentum, variance;
    HiveNetwork network;
    const Settings *settings;
    Random random;
    int steps;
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
    const Layers *model = &trainer->model.layers;
    loss->value += (double)model_value_loss(model, &sample->features, sample->side,
                                            sample->win_chance, gradient);
    loss->samples++;
    if (sample->lesson < 0)
        return;
    const Lesson *lesson = &trainer->lessons[sample->lesson];
    loss->policy += (double)model_policy_loss(model, &lesson->position, lesson->best, gradient);
    loss->lessons++;
}

static void step(Trainer *trainer) {
    double warmth = fmin(++trainer->steps / 100.0, 1);
    float rate = (float)(trainer->settings->rate * warmth * (1.01 - trainer->progress));
    float unbias = (float)(1 / (1 - pow(0.99, trainer->steps)));
    for (int i = 0; i < WEIGHTS; i++) {
        float pull = trainer->gradient.weights[i];
        float momentum = 0.9F * trainer->momentum.weights[i] + 0.1F * pull;
        float variance = 0.99F * trainer->variance.weights[i] + 0.01F * pull * pull;
        float weight = trainer->model.weights[i];
        weight -= rate * (momentum / (sqrtf(variance * unbias) + 0.01F) + weight_decay * weight);
        trainer->model.weights[i] = fminf(fmaxf(weight, -weight_max), weight_max);
        trainer->momentum.weights[i] = momentum;
        trainer->variance.weights[i] = variance;
        trainer->gradient.weights[i] = 0;
    }
}

/* Shuffles as it goes, by taking each sample at random from those left. */
static void learn_chunk(Trainer *trainer, double share_of_run, Loss *loss) {
    for (int left = trainer->sample_count; left;) {
        Sample *sample = &trainer->samples[random_below(&trainer->random, left)];
        measure(trainer, sample, &trainer->gradient.layers, loss);
        *sample = trainer->samples[--left];
        trainer->progress += share_of_run / trainer->sample_count;
        if (loss->samples % BATCH == 0)
            step(trainer);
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
    hive_accumulator_init(&accumulator, &trainer->network);
    float worst = 0;
    for (const Sample *sample = trainer->samples; sample < trainer->samples + trainer->sample_count;
         sample++) {
        int score = hive_inference()->evaluate(&trainer->network, &accumulator, &sample->features,
                                               sample->side);
        worst = fmaxf(worst, model_value_loss(&trainer->model.layers, &sample->features,
                                              sample->side, win_chance_of(score), NULL));
    }
    fprintf(stderr, "rounding changes a win chance by at most %.4f\n", sqrt((double)worst));
}

static bool save(const HiveNetwork *network, const char *path, Error *error) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(network, sizeof *network, 1, file) == 1;
    return (file && !fclose(file) && written) || FAIL_TO_WRITE(error, path);
}

bool fit_network(const Settings *settings, Corpus *corpus, Error *error) {
    Trainer *trainer = aligned_alloc(_Alignof(Trainer), sizeof(Trainer));
    if (!trainer)
        return FAIL_NO_MEMORY(error);
    memset(trainer, 0, offsetof(Trainer, samples));
    trainer->settings = settings;
    trainer->random = random_stream((uint64_t)settings->seed, 0);
    if (settings->network)
        model_from_network(&trainer->model, settings->network);
    else
        model_randomise(&trainer->model, &trainer->random);
    fprintf(stderr, "%d games, %ld positions\n", corpus->count, corpus->positions);
    run_epochs(trainer, corpus);
    model_quantise(&trainer->model, &trainer->network);
    print_rounding(trainer);
    bool saved = save(&trainer->network, settings->output, error);
    free(trainer);
    return saved;
}
