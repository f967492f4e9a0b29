/* The Radioactive Bees networks learn the gains that follow each position in its round. The seats
 * play one move ahead, and now and then at random. */
#include "bots/radioactive_bees/judge.h"
#include "layer.h"
#include "self_play.h"

#include <stdlib.h>

enum { TERMS_MAX = BEES_TILES_MAX + SEATS_MAX };

/* One move in so many is any move at all, and one is any of the shortlist. */
enum { EXPLORE_ONE_IN = 24 };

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
    BeesGrid grid;
    Sample samples[BEES_TILES_MAX]; /* of one round */
} Round;

/* Mostly the usual board. */
static Bees *start_game(Random *random, bool for_two) {
    static const char *const options[] = {"side=3", "side=3", "side=5", "values=1,2,4,8,16"};
    Setup setup = {.game = &radioactive_bees_game,
                   .seats = for_two ? 2 : 3 + random_below(random, 2)};
    int option = random_below(random, 5 * COUNT_OF(options));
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

static BeesLay choose(Random *random, const BeesJudge *judge, const BeesPosition *position,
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
    int whim = position->exposed ? random_below(random, EXPLORE_ONE_IN) : 0;
    sample->explored = whim < 2;
    if (!whim)
        bees_shortlist(judge, position, &places[random_below(random, count)], 1, BEES_UNBOUNDED,
                       &list);
    return list.lays[sample->explored ? random_below(random, list.count) : 0];
}

/* Goes back from the end of a round. What follows an exploring move says nothing of those before.
 */
static void set_targets(Sample *samples, int count, const BeesPosition *end, float lambda) {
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

static void play_round(SelfPlay *self, Bees *game) {
    Round *round = self->memory;
    BeesJudge judge;
    BeesPosition position;
    bees_grid_build(&round->grid, game);
    bees_position_read(&position, &round->grid, game);
    bees_judge_set(&judge, &position, self->network);
    int count = 0;
    for (; position.mover != NO_SEAT; count++) {
        describe(&judge, &position, &round->samples[count]);
        BeesLay lay = choose(&self->random, &judge, &position, &round->samples[count]);
        bees_apply(game, (Ply){position.mover, bees_lay_move(&round->grid, lay)}, NULL);
        bees_position_play(&position, lay);
    }
    set_targets(round->samples, count, &position, self->hindsight);
    for (int i = 0; i < count; i++)
        self_play_add(self, &round->samples[i]);
}

static bool play(SelfPlay *self) {
    Bees *game = start_game(&self->random, self->command == bees_commands);
    if (!game)
        return false;
    while (!game->over)
        play_round(self, game);
    free(game);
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

/* In the learner's units a hidden unit is clipped at 1, and the two shifts cancel out. */
_Static_assert(BEES_HIDDEN_MAX == (int)LEARNER_ONE &&
                   1 << (BEES_WEIGHT_SHIFT + BEES_OUTPUT_SHIFT) == LEARNER_ONE * LEARNER_ONE,
               "the learner rounds to the network's units");

static float *row(float *weights, int index) {
    return weights + index * BEES_WIDTH;
}

static Activity run_term(Learner *learner, const Term *term) {
    Layout layout = layout_of(term);
    Activity activity = {0};
    for (int i = 0; i < layout.features; i++)
        add_scaled(activity.hidden, row(learner->weights, layout.inputs + term->features[i]), 1,
                   BEES_WIDTH);
    for (int unit = 0; unit < BEES_WIDTH; unit++)
        activity.hidden[unit] = rectify(activity.hidden[unit], 1);
    for (int i = 0; i < layout.measures; i++)
        add_scaled(activity.blend, row(learner->weights, layout.outputs + i),
                   (float)term->measures[i] / BEES_UNIT, BEES_WIDTH);
    return activity;
}

static void blame_term(Learner *learner, const Term *term, const Activity *activity, float miss) {
    Layout layout = layout_of(term);
    float slopes[BEES_WIDTH] = {0};
    add_scaled(slopes, activity->blend, miss, BEES_WIDTH);
    if (term->is_bee) {
        const float *output = row(learner->weights, BEES_SURVIVAL_OUTPUT);
        float pull =
            (dot(activity->hidden, output, BEES_WIDTH) - (float)term->survived) * survival_weight;
        add_scaled(slopes, output, pull, BEES_WIDTH);
        add_scaled(row(learner->gradient, BEES_SURVIVAL_OUTPUT), activity->hidden, pull,
                   BEES_WIDTH);
    }
    for (int unit = 0; unit < BEES_WIDTH; unit++)
        slopes[unit] *= (float)is_responsive(activity->hidden[unit], 1);
    for (int i = 0; i < layout.features; i++)
        add_scaled(row(learner->gradient, layout.inputs + term->features[i]), slopes, 1,
                   BEES_WIDTH);
    for (int i = 0; i < layout.measures; i++)
        add_scaled(row(learner->gradient, layout.outputs + i), activity->hidden,
                   miss * (float)term->measures[i] / BEES_UNIT, BEES_WIDTH);
}

/* The loss is the square of the first seat's error, less what all share. */
static float study(Learner *learner, const void *example) {
    const Sample *sample = example;
    Activity activities[TERMS_MAX];
    float misses[SEATS_MAX] = {0};
    for (int i = 0; i < sample->term_count; i++) {
        activities[i] = run_term(learner, &sample->terms[i]);
        misses[sample->terms[i].seat] += dot(activities[i].hidden, activities[i].blend, BEES_WIDTH);
    }
    float mean = 0;
    for (int seat = 0; seat < sample->seats; seat++) {
        misses[seat] -= sample->targets[seat];
        mean += misses[seat] / (float)sample->seats;
    }
    for (int i = 0; i < sample->term_count; i++)
        blame_term(learner, &sample->terms[i], &activities[i],
                   misses[sample->terms[i].seat] - mean * shared_error);
    return (misses[0] - mean) * (misses[0] - mean);
}

static const Course course = {sizeof(Round), sizeof(Sample), 0.05F, 2, play, study};
static const Design two = {"radioactive-bees-two", sizeof(BeesNetwork), 2.25F, 0.005F};
static const Design more = {"radioactive-bees-more", sizeof(BeesNetwork), 2.25F, 0.005F};

const Command bees_commands[] = {
    {"radioactive-bees", "two", &two, self_play_run, .course = &course,
     .defaults = {.games = 20000, .rate = 0.003, .hindsight = 0.6}},
    {"radioactive-bees", "more", &more, self_play_run, .course = &course,
     .defaults = {.games = 12000, .rate = 0.003, .hindsight = 0.6}},
    {0},
};
