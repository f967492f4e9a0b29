/* Learns the Radioactive Bees evaluation by self-play, and prints it as a file of weights.
 *
 *     cmake --build build --target train_bees
 *     build/train_bees two 200 > src/bots/radioactive_bees/weights_two.inc
 *     build/train_bees more 110 > src/bots/radioactive_bees/weights_more.inc
 *
 * The seats play one move ahead, now and then at random. Each position learns the gains that
 * followed in its round, by TD(lambda). Learning is in floating point, so the weights vary with the
 * compiler and its flags. */
#include "bots/radioactive_bees/judge.h"
#include "core/scan.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH = 8192, PASSES = 2, TERMS_MAX = BEES_TILES_MAX + SEATS_MAX, BATCHES_MAX = 1000000 };

/* One move in so many is any move at all, and one is any of the shortlist. */
enum { EXPLORE_ONE_IN = 24 };

static const float lambda = 0.6F, first_rate = 0.002F, last_rate = 0.00005F;

/* What the seats gain alike decides nothing, so most of that error is ignored. */
static const float shared_error = 0.8F, survival_weight = 0.1F;

/* One use of a network: a bee at risk, or a hand. */
typedef struct {
    int seat;
    int bit, height; /* of a bee */
    bool is_bee, survived;
    int features[HAND_FEATURES];
    int16_t measures[HAND_MEASURES];
} Term;

typedef struct {
    int seats, term_count;
    Term terms[TERMS_MAX];
    int known[SEATS_MAX];     /* the gains that need no network */
    int best[SEATS_MAX];      /* those expected after the best move */
    bool explored;            /* another was played */
    float targets[SEATS_MAX]; /* for the sum of the terms, in units */
} Sample;

typedef struct {
    Random random;
    BeesGrid grid;
    BeesNetwork network;
    float weights[BEES_NETWORK_ROWS][BEES_WIDTH];
    float squares[BEES_NETWORK_ROWS]; /* a running mean of each row's squared gradient */
    int sample_count;
    Sample samples[BATCH + BEES_TILES_MAX];
    Bees *game;
} Trainer;

static bool is_output(int row) {
    return row >= BEES_BEE_OUTPUTS;
}

/* The bounds keep the networks' sums within their integers. */
static void round_weights(Trainer *trainer) {
    for (int row = 0; row < BEES_NETWORK_ROWS; row++) {
        float bound = is_output(row) ? 1 : 3;
        float scale = (float)(1 << (is_output(row) ? BEES_OUTPUT_SHIFT : BEES_WEIGHT_SHIFT));
        for (int unit = 0; unit < BEES_WIDTH; unit++) {
            float *weight = &trainer->weights[row][unit];
            *weight = fminf(fmaxf(*weight, -bound), bound);
            trainer->network.rows[row].at[unit] = (int16_t)lroundf(*weight * scale);
        }
    }
}

static void scatter_weights(Trainer *trainer) {
    for (int row = 0; row < BEES_NETWORK_ROWS; row++) {
        trainer->squares[row] = 0.01F;
        for (int unit = 0; unit < BEES_WIDTH; unit++)
            trainer->weights[row][unit] = (float)(random_below(&trainer->random, 200) - 80) / 1000;
    }
}

/* Mostly the usual board. */
static Bees *start_game(Trainer *trainer, bool for_two) {
    static const char *const options[] = {"side=3", "side=3", "side=5", "values=1,2,4,8,16"};
    Setup setup = {.game = &radioactive_bees_game,
                   .seats = for_two ? 2 : 3 + random_below(&trainer->random, 2)};
    int option = random_below(&trainer->random, 5 * COUNT_OF(options));
    if (option < COUNT_OF(options))
        setup_parse(&setup, options[option], NULL);
    return game_start(&setup, NULL);
}

static void describe(const BeesJudge *judge, const BeesPosition *position, Sample *sample) {
    const BeesStakes *stakes = &judge->stakes;
    BeesSurvey survey;
    bees_survey(position, 0, &survey);
    sample->seats = judge->seats;
    sample->term_count = 0;
    for (int seat = 0; seat < judge->seats; seat++) {
        sample->known[seat] = bees_worth_of(stakes, position->scores[seat] - stakes->scores[seat]);
        Term *term = &sample->terms[sample->term_count++];
        *term = (Term){.seat = seat};
        bees_hand_features(position, &survey, seat, term->features);
        bees_hand_measures(stakes, position, seat, term->measures);
    }
    for (Cells bees = position->exposed; bees;) {
        int bit = set_take(&bees);
        BeesBee bee = position->bees[bit];
        if (!(survey.at_risk & set_of(bit))) {
            sample->known[bee.seat] += stakes->rings[bee.rings];
            continue;
        }
        Term *term = &sample->terms[sample->term_count++];
        *term = (Term){.seat = bee.seat, .bit = bit, .height = survey.heights[bit], .is_bee = true};
        bees_bee_features(position, &survey, bit, bee, term->features);
        bees_bee_measures(stakes, bee.rings, term->measures);
    }
}

static BeesLay choose(Trainer *trainer, const BeesJudge *judge, const BeesPosition *position,
                      Sample *sample) {
    BeesPlace places[BEES_PLACES_MAX];
    int count = bees_list_places(position, places);
    BeesShortlist list;
    bees_shortlist(judge, position, places, count, BEES_UNBOUNDED, &list);
    BeesPosition after = *position;
    bees_position_play(&after, list.lays[0]);
    BeesOutlook outlook = bees_outlook(judge, &after);
    memcpy(sample->best, outlook.gains, sizeof outlook.gains);

    /* The first move of a round is always varied, or many rounds would be the same. */
    int whim = position->exposed ? random_below(&trainer->random, EXPLORE_ONE_IN) : 0;
    sample->explored = whim < 2;
    if (!whim)
        bees_shortlist(judge, position, &places[random_below(&trainer->random, count)], 1,
                       BEES_UNBOUNDED, &list);
    return list.lays[sample->explored ? random_below(&trainer->random, list.count) : 0];
}

/* Goes back from the end of a round. What follows an exploring move says nothing of those before.
 */
static void set_targets(Sample *samples, int count, const BeesPosition *end) {
    float returns[SEATS_MAX] = {0};
    for (int i = count - 1; i >= 0; i--) {
        Sample *sample = &samples[i];
        float carried = sample->explored || i == count - 1 ? 0 : lambda;
        for (int seat = 0; seat < sample->seats; seat++) {
            returns[seat] = carried * returns[seat] + (1 - carried) * (float)sample->best[seat];
            sample->targets[seat] = (returns[seat] - (float)sample->known[seat]) / BEES_UNIT;
        }
        for (Term *term = sample->terms; term < sample->terms + sample->term_count; term++)
            term->survived = end->level[term->height] & set_of(term->bit);
    }
}

static void play_round(Trainer *trainer) {
    BeesJudge judge;
    BeesPosition position;
    bees_grid_build(&trainer->grid, trainer->game);
    bees_judge_set(&judge, trainer->game, &trainer->network);
    bees_position_read(&position, &trainer->grid, trainer->game);
    Sample *samples = trainer->samples + trainer->sample_count;
    int count = 0;
    for (; position.mover != NO_SEAT; count++) {
        describe(&judge, &position, &samples[count]);
        BeesLay lay = choose(trainer, &judge, &position, &samples[count]);
        bees_apply(trainer->game, (Ply){position.mover, bees_lay_move(&trainer->grid, lay)}, NULL);
        bees_position_play(&position, lay);
    }
    set_targets(samples, count, &position);
    trainer->sample_count += count;
}

static bool play_batch(Trainer *trainer, bool for_two) {
    for (trainer->sample_count = 0; trainer->sample_count < BATCH; play_round(trainer)) {
        if (trainer->game && !trainer->game->over)
            continue;
        free(trainer->game);
        trainer->game = start_game(trainer, for_two);
        if (!trainer->game)
            return false;
    }
    return true;
}

/* Where a term's rows are, and how many. */
typedef struct {
    int inputs, features, outputs, measures;
} Layout;

static Layout layout_of(const Term *term) {
    return term->is_bee
               ? (Layout){BEES_BEE_INPUTS, BEE_FEATURES, BEES_BEE_OUTPUTS, BEE_MEASURES}
               : (Layout){BEES_HAND_INPUTS, HAND_FEATURES, BEES_HAND_OUTPUTS, HAND_MEASURES};
}

typedef struct {
    float hidden[BEES_WIDTH], blend[BEES_WIDTH];
} Activity;

static const float hidden_max = BEES_HIDDEN_MAX >> BEES_WEIGHT_SHIFT;

static void add_row(float *restrict to, const float *restrict row, float times) {
    for (int unit = 0; unit < BEES_WIDTH; unit++)
        to[unit] += row[unit] * times;
}

static float dot(const float *a, const float *b) {
    float sum = 0;
    for (int unit = 0; unit < BEES_WIDTH; unit++)
        sum += a[unit] * b[unit];
    return sum;
}

static Activity run_term(const Trainer *trainer, const Term *term) {
    Layout layout = layout_of(term);
    Activity activity = {0};
    for (int i = 0; i < layout.features; i++)
        add_row(activity.hidden, trainer->weights[layout.inputs + term->features[i]], 1);
    for (int unit = 0; unit < BEES_WIDTH; unit++)
        activity.hidden[unit] = fminf(fmaxf(activity.hidden[unit], 0), hidden_max);
    for (int i = 0; i < layout.measures; i++)
        add_row(activity.blend, trainer->weights[layout.outputs + i],
                (float)term->measures[i] / BEES_UNIT);
    return activity;
}

/* RMSProp, with one scale for a row. Outputs take part in every sample, so they go more slowly. */
static void nudge(Trainer *trainer, int row, const float *direction, float times, float rate) {
    float square = dot(direction, direction) * times * times / BEES_WIDTH;
    trainer->squares[row] += (square - trainer->squares[row]) / 512;
    float step = (is_output(row) ? rate / 8 : rate) / sqrtf(trainer->squares[row] + 1e-7F);
    add_row(trainer->weights[row], direction, times * step);
}

static void correct_term(Trainer *trainer, const Term *term, const Activity *activity, float error,
                         float rate) {
    Layout layout = layout_of(term);
    float blame[BEES_WIDTH] = {0};
    add_row(blame, activity->blend, error);
    if (term->is_bee) {
        const float *output = trainer->weights[BEES_SURVIVAL_OUTPUT];
        float miss = ((float)term->survived - dot(activity->hidden, output)) * survival_weight;
        add_row(blame, output, miss);
        nudge(trainer, BEES_SURVIVAL_OUTPUT, activity->hidden, miss, rate);
    }
    for (int unit = 0; unit < BEES_WIDTH; unit++)
        blame[unit] *= (float)(activity->hidden[unit] > 0 && activity->hidden[unit] < hidden_max);
    for (int i = 0; i < layout.features; i++)
        nudge(trainer, layout.inputs + term->features[i], blame, 1, rate);
    for (int i = 0; i < layout.measures; i++)
        if (term->measures[i])
            nudge(trainer, layout.outputs + i, activity->hidden,
                  error * (float)term->measures[i] / BEES_UNIT, rate);
}

/* Gives the squared error before the correction. */
static float learn(Trainer *trainer, const Sample *sample, float rate) {
    Activity activities[TERMS_MAX];
    float errors[SEATS_MAX];
    memcpy(errors, sample->targets, sizeof errors);
    for (int i = 0; i < sample->term_count; i++) {
        activities[i] = run_term(trainer, &sample->terms[i]);
        errors[sample->terms[i].seat] -= dot(activities[i].hidden, activities[i].blend);
    }
    float mean = 0;
    for (int seat = 0; seat < sample->seats; seat++)
        mean += errors[seat] / (float)sample->seats;
    for (int i = 0; i < sample->term_count; i++)
        correct_term(trainer, &sample->terms[i], &activities[i],
                     errors[sample->terms[i].seat] - mean * shared_error, rate);
    return (errors[0] - mean) * (errors[0] - mean);
}

static bool train(Trainer *trainer, bool for_two, int batches) {
    scatter_weights(trainer);
    round_weights(trainer);
    for (int batch = 0; batch < batches; batch++) {
        if (!play_batch(trainer, for_two))
            return false;
        float rate = first_rate * powf(last_rate / first_rate, (float)batch / (float)batches);
        float loss = 0;
        for (int i = 0; i < PASSES * BATCH; i++) {
            int pick = random_below(&trainer->random, trainer->sample_count);
            loss += learn(trainer, &trainer->samples[pick], rate);
        }
        round_weights(trainer);
        fprintf(stderr, "\rbatch %d of %d, error %.4f", batch + 1, batches,
                sqrtf(loss / (PASSES * BATCH)));
    }
    fputc('\n', stderr);
    return true;
}

static void print_weights(const BeesNetwork *network, const char *kind, int batches) {
    printf("/* Written by `train_bees %s %d`. network.h gives the order of the rows. */\n", kind,
           batches);
    for (int row = 0; row < BEES_NETWORK_ROWS; row++)
        for (int unit = 0; unit < BEES_WIDTH; unit++)
            printf("%s%d%s", unit ? "," : "{{", network->rows[row].at[unit],
                   unit + 1 < BEES_WIDTH ? "" : "}},\n");
}

int main(int count, char **arguments) {
    int batches;
    if (count != 3 || !(same_text(arguments[1], "two") || same_text(arguments[1], "more")) ||
        !is_int(arguments[2], 1, BATCHES_MAX, &batches)) {
        fprintf(stderr, "usage: train_bees two|more BATCHES, with BATCHES from 1 to %d\n",
                BATCHES_MAX);
        return 2;
    }
    static Trainer trainer;
    bool trained = train(&trainer, same_text(arguments[1], "two"), batches);
    free(trainer.game);
    if (!trained) {
        fputs("train_bees: out of memory\n", stderr);
        return 1;
    }
    print_weights(&trainer.network, arguments[1], batches);
    return 0;
}
