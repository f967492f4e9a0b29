/* Fits the weights that turn foretold points into chances, and checks an analyst's chances against
 * the results of other games. Both are on self-play at every table size; see docs/training.md.
 *
 *     build/fit_chances fit|check GAME GAMES SEED */
#include "bots/analyst.h"
#include "bots/honeycombs/turns/chances.h"
#include "bots/radioactive_bees/chances.h"
#include "core/scan.h"
#include "games/triominos/triominos.h"
#include "table/host.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A game's positions share one result, so one in so many is enough. */
enum { FIT_ODDS = 6, CHECK_ODDS = 24 };

enum { SAMPLES_MAX = 1 << 19, FIT_STEPS = 30, SWEEPS = 5000, BINS = 5, RATING_NODES = 4000 };

static Forecast forecast_turns(const State *state) {
    static TurnsGlance glance;
    return turns_glance(&glance, state);
}

static Forecast forecast_bees(const State *state) {
    static BeesGrid grid;
    return bees_glance_forecast(&grid, state);
}

typedef struct {
    const Game *game;
    int level;
    Forecast (*forecast)(const State *state); /* NULL where the network gives chances */
    const char *options[7];                   /* taken in turn; NULL for the defaults */
} Subject;

static const Subject subjects[] = {
    {&triominos_game, 3, NULL, {"rules=european", "rules=european", "target=150", "target=800"}},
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
        need(host_seat_bot(&host, seat, (BotSpec){BOT_SEARCH, .level = subject->level}, &error),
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
    (void)ply;
    if (study->count < SAMPLES_MAX)
        study->samples[study->count++] = (Sample){study->subject->forecast(state), winners};
}

/* The slope and the expected curvature of the results' log-likelihood. */
typedef struct {
    double slopes[STAGE_MEASURES];
    double curves[STAGE_MEASURES][STAGE_MEASURES];
} Likelihood;

static void add_sample(Likelihood *likelihood, const Sample *sample, const double weights[]) {
    const Forecast *forecast = &sample->forecast;
    double chances[SEATS_MAX];
    forecast_chances(forecast, weights, chances);
    double sharpness = forecast_sharpness(forecast, weights);
    double mean = 0, square = 0, won = 0;
    for (int seat = 0; seat < forecast->seats; seat++) {
        double total = forecast->totals[seat] * sharpness;
        mean += chances[seat] * total;
        square += chances[seat] * total * total;
        won += share_of(sample->winners, seat) * total;
    }
    for (int i = 0; i < STAGE_MEASURES; i++) {
        likelihood->slopes[i] += (won - mean) * forecast->stage[i];
        for (int j = 0; j < STAGE_MEASURES; j++)
            likelihood->curves[i][j] +=
                (square - mean * mean) * forecast->stage[i] * forecast->stage[j];
    }
}

/* Half a step of Fisher scoring, solved by Gauss-Seidel. The 1 holds an unused weight at 0. */
static void improve(const Study *study, double weights[STAGE_MEASURES]) {
    Likelihood likelihood = {0};
    for (int i = 0; i < study->count; i++)
        add_sample(&likelihood, &study->samples[i], weights);
    double steps[STAGE_MEASURES] = {0};
    for (int sweep = 0; sweep < SWEEPS * STAGE_MEASURES; sweep++) {
        int i = sweep % STAGE_MEASURES;
        double rest = likelihood.slopes[i];
        for (int j = 0; j < STAGE_MEASURES; j++)
            rest -= j == i ? 0 : likelihood.curves[i][j] * steps[j];
        steps[i] = rest / (likelihood.curves[i][i] + 1);
    }
    double largest = 1;
    for (int i = 0; i < STAGE_MEASURES; i++)
        largest = fmax(largest, fabs(steps[i]));
    for (int i = 0; i < STAGE_MEASURES; i++)
        weights[i] += steps[i] / largest / 2;
}

static void fit(Study *study, int games) {
    visit_games(study, games, FIT_ODDS, collect);
    double weights[STAGE_MEASURES] = {-2};
    for (int step = 0; step < FIT_STEPS; step++)
        improve(study, weights);
    for (int i = 0; i < STAGE_MEASURES; i++)
        printf("%s%.3f", i ? ", " : "{", weights[i]);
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
    bool fits = study.subject && study.subject->forecast && !strcmp(words[1], "fit");
    int games, seed;
    if (!(fits || (study.subject && !strcmp(words[1], "check"))) ||
        !is_int(words[3], 1, 1000000, &games) || !is_int(words[4], 0, INT32_MAX, &seed)) {
        fprintf(
            stderr,
            "usage: fit_chances fit honeycombs-turns|radioactive-bees GAMES SEED\n"
            "       fit_chances check triominos|honeycombs-turns|radioactive-bees GAMES SEED\n");
        return 2;
    }
    study.random = random_stream((uint64_t)seed, 0);
    (fits ? fit : check)(&study, games);
    return 0;
}
