/* Fits the weights that turn what the networks foretell into chances, and checks an analyst's
 * chances against the results of other games. Both are on self-play at every table size; see
 * docs/training.md.
 *
 *     build/fit_chances fit|check GAME GAMES SEED */
#include "bots/analyst.h"
#include "bots/honeycombs/turns/chances.h"
#include "bots/radioactive_bees/glance.h"
#include "bots/triominos/chances.h"
#include "core/scan.h"
#include "table/host.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A game's positions share one result, so one in so many is enough. */
enum { FIT_ODDS = 3, CHECK_ODDS = 24 };

enum { SAMPLES_MAX = 1 << 20, FIT_STEPS = 16, SWEEPS = 5000, BINS = 5, RATING_NODES = 4000 };

static Forecast forecast_triominos(const State *state, int seat) {
    (void)seat;
    TriTiles tiles;
    tri_tiles_init(&tiles);
    return tri_glance(&tiles, state);
}

/* A rating sees one hand and an estimate all, so the samples are of both kinds. */
static Forecast forecast_turns(const State *state, int seat) {
    static TurnsGlance glance;
    static bool all_hands;
    all_hands = !all_hands;
    return turns_glance(&glance, state, all_hands ? NO_SEAT : seat);
}

static Forecast forecast_bees(const State *state, int seat) {
    (void)seat;
    static BeesGrid grid;
    return bees_glance_forecast(&grid, state);
}

typedef struct {
    const Game *game;
    int level;
    Forecast (*forecast)(const State *state, int seat);
    const char *options[7]; /* taken in turn; NULL for the defaults */
} Subject;

static const Subject subjects[] = {
    {&triominos_game,
     3,
     forecast_triominos,
     {"rules=european", "rules=european", "target=150", "target=800"}},
    {&honeycombs_turns_game, 4, forecast_turns, {NULL}},
    {&radioactive_bees_game, 3, forecast_bees, {"side=3", "side=5", "values=1,4,9", "values=0,1"}},
};

typedef struct {
    Forecast forecast;
    Set winners;
} Sample;

typedef struct {
    double counts[BINS], chances[BINS], wins[BINS];
    double error, blind_error; /* squared; the second, of equal chances */
} Calibration;

typedef struct {
    const Subject *subject;
    Random random;
    int count;
    Sample samples[SAMPLES_MAX];
    Analyst *analyst;
    State *view;
    Calibration estimates, ratings;
} Study;

/* Sees a position, the seat's ply that followed, and who won in the end. */
typedef void Visitor(Study *study, const State *state, Ply ply, Set winners);

static void need(bool done, const Error *error) {
    if (done)
        return;
    fprintf(stderr, "fit_chances: %s\n", error ? error->text : "out of memory");
    exit(1);
}

static void play_game(Study *study, int number, Table *table) {
    const Subject *subject = study->subject;
    const char *options = subject->options[number % COUNT_OF(subject->options)];
    Setup setup = {.game = subject->game, .seats = max_int(2, 1 + number % SEATS_MAX)};
    Error error;
    Host host;
    need(setup_parse(&setup, options ? options : "", &error) &&
             table_init(table, &setup, random_next(&study->random), &error) &&
             host_init(&host, table, &error),
         &error);
    for (int seat = 0; seat < setup.seats; seat++)
        need(host_seat_bot(&host, seat,
                           (BotSpec){BOT_SEARCH, .skill = subject->level * LEVEL_SKILL}, &error),
             &error);
    while (!table_is_over(table))
        need(host_play(&host, host_next(&host, (Deadline){0}).ply, NULL, &error), &error);
    host_destroy(&host);
}

static void visit_games(Study *study, int games, int odds, Visitor *visit) {
    for (int number = 0; number < games; number++) {
        Table table;
        play_game(study, number, &table);
        Standings standings = table_standings(&table);
        State *state = game_clone(table.game, table.first_state);
        need(state, NULL);
        for (int i = 0; i < table.plies; i++) {
            if (is_seat(table.log[i].actor) && !random_below(&study->random, odds))
                visit(study, state, table.log[i], standings_winners(&standings));
            table.game->apply(state, table.log[i], NULL);
        }
        free(state);
        table_destroy(&table);
    }
}

static double share_of(Set winners, int seat) {
    return set_has(winners, seat) ? 1.0 / set_size(winners) : 0;
}

static void collect(Study *study, const State *state, Ply ply, Set winners) {
    if (study->count < SAMPLES_MAX)
        study->samples[study->count++] =
            (Sample){study->subject->forecast(state, ply.actor), winners};
}

/* The weights of the sharpness, and then those of the optimism. */
enum { WEIGHTS = 2 * STAGE_MEASURES };

/* The slope and the expected curvature of the results' log-likelihood. */
typedef struct {
    double slopes[WEIGHTS];
    double curves[WEIGHTS][WEIGHTS];
} Likelihood;

/* How each weight moves the logarithm of a seat's chance. */
static void find_pulls(const Forecast *forecast, double sharpness, const double chances[], int seat,
                       double pulls[WEIGHTS]) {
    double lead = forecast->totals[seat];
    double judging = seat == forecast->judge;
    for (int other = 0; other < forecast->seats; other++) {
        lead -= chances[other] * forecast->totals[other];
        judging -= other == forecast->judge ? chances[other] : 0;
    }
    for (int i = 0; i < STAGE_MEASURES; i++) {
        pulls[i] = lead * sharpness * forecast->stage[i];
        pulls[STAGE_MEASURES + i] = -judging * forecast->stage[i];
    }
}

static void add_sample(Likelihood *likelihood, const Sample *sample, const StageWeights *weights) {
    const Forecast *forecast = &sample->forecast;
    double chances[SEATS_MAX];
    forecast_chances(forecast, weights, chances);
    for (int seat = 0; seat < forecast->seats; seat++) {
        double pulls[WEIGHTS];
        find_pulls(forecast, forecast_sharpness(forecast, weights), chances, seat, pulls);
        for (int i = 0; i < WEIGHTS; i++) {
            likelihood->slopes[i] += share_of(sample->winners, seat) * pulls[i];
            for (int j = 0; j < WEIGHTS; j++)
                likelihood->curves[i][j] += chances[seat] * pulls[i] * pulls[j];
        }
    }
}

/* Part of a step of Fisher scoring, solved by Gauss-Seidel. The 1 holds an unused weight at 0. */
static void improve(const Study *study, StageWeights *weights) {
    Likelihood likelihood = {0};
    for (int i = 0; i < study->count; i++)
        add_sample(&likelihood, &study->samples[i], weights);
    double steps[WEIGHTS] = {0};
    for (int sweep = 0; sweep < SWEEPS * WEIGHTS; sweep++) {
        int i = sweep % WEIGHTS;
        double rest = likelihood.slopes[i];
        for (int j = 0; j < WEIGHTS; j++)
            rest -= j == i ? 0 : likelihood.curves[i][j] * steps[j];
        steps[i] = rest / (likelihood.curves[i][i] + 1);
    }
    double largest = 1;
    for (int i = 0; i < WEIGHTS; i++)
        largest = fmax(largest, fabs(steps[i]));
    for (int i = 0; i < STAGE_MEASURES; i++) {
        weights->sharpness[i] += steps[i] / largest / 2;
        weights->optimism[i] += steps[STAGE_MEASURES + i] / largest / 2;
    }
}

static void print_row(const double weights[STAGE_MEASURES]) {
    int count = STAGE_MEASURES;
    while (count > 1 && weights[count - 1] == 0)
        count--;
    for (int i = 0; i < count; i++)
        printf("%s%.3f", i ? ", " : "    {", weights[i]);
    printf("},\n");
}

static void fit(Study *study, int games) {
    visit_games(study, games, FIT_ODDS, collect);
    StageWeights weights = {.sharpness = {-2}};
    for (int step = 0; step < FIT_STEPS; step++)
        improve(study, &weights);
    printf("{\n");
    print_row(weights.sharpness);
    print_row(weights.optimism);
    printf("}\n");
}

static void tally(Calibration *calibration, const double chances[], int seats, Set winners) {
    for (int seat = 0; seat < seats; seat++) {
        int bin = min_int((int)(chances[seat] * BINS), BINS - 1);
        double won = share_of(winners, seat);
        calibration->counts[bin]++;
        calibration->chances[bin] += chances[seat];
        calibration->wins[bin] += won;
        calibration->error += pow(chances[seat] - won, 2);
        calibration->blind_error += pow(1.0 / seats - won, 2);
    }
}

static void examine(Study *study, const State *state, Ply ply, Set winners) {
    const Game *game = study->subject->game;
    int seats = game_standings(game, state).seats;
    double chances[SEATS_MAX];
    analyst_estimate(study->analyst, state, chances);
    tally(&study->estimates, chances, seats, winners);
    Opinion opinion;
    game_view(game, state, ply.actor, study->view);
    analyst_rate(study->analyst, study->view, ply.actor,
                 &(Question){1, &ply.move, .nodes = RATING_NODES}, &opinion);
    tally(&study->ratings, opinion.played.chances, seats, winners);
}

static void print_calibration(const char *name, const Calibration *calibration) {
    printf("%s: %.1f%% less squared error than equal chances\n  said    won    cases\n", name,
           100 * (1 - calibration->error / fmax(calibration->blind_error, 1e-9)));
    for (int bin = 0; bin < BINS; bin++) {
        double count = calibration->counts[bin];
        if (count > 0)
            printf(" %.3f  %.3f  %7.0f\n", calibration->chances[bin] / count,
                   calibration->wins[bin] / count, count);
    }
}

static void check(Study *study, int games) {
    study->analyst = analyst_create(study->subject->game, 1);
    study->view = malloc(study->subject->game->state_size);
    need(study->analyst && study->view, NULL);
    visit_games(study, games, CHECK_ODDS, examine);
    print_calibration("estimates", &study->estimates);
    print_calibration("ratings of the moves played", &study->ratings);
    analyst_destroy(study->analyst);
    free(study->view);
}

int main(int count, char **words) {
    static Study study;
    for (int i = 0; count == 5 && i < COUNT_OF(subjects); i++)
        if (!strcmp(words[2], subjects[i].game->name))
            study.subject = &subjects[i];
    bool fits = study.subject && !strcmp(words[1], "fit");
    int games, seed;
    if (!(fits || (study.subject && !strcmp(words[1], "check"))) ||
        !is_int(words[3], 1, 1000000, &games) || !is_int(words[4], 0, INT32_MAX, &seed)) {
        fprintf(stderr, "usage: fit_chances fit|check triominos|honeycombs-turns|radioactive-bees "
                        "GAMES SEED\n");
        return 2;
    }
    study.random = random_stream((uint64_t)seed, 0);
    (fits ? fit : check)(&study, games);
    return 0;
}
