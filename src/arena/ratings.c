#include "arena/ratings.h"

#include <math.h>

enum { STEPS_MAX = 200 };

/* Each player also draws so much of a game, spread over all rivals, so that one who wins or loses
 * everything still has a rating. */
static const double prior_games = 0.5;

typedef double Matrix[PLAYERS_MAX][PLAYERS_MAX];

/* The log-likelihood's slope and curvature, and the scatter of the sets' own slopes. Strengths are
 * natural logarithms. */
typedef struct {
    double slope[PLAYERS_MAX];
    Matrix curvature, scatter;
} Fit;

static void add_set(Fit *fit, const double strengths[], int seats, const int players[],
                    double games, const double points[]) {
    double shares[SEATS_MAX];
    double surprises[SEATS_MAX];
    double total = 0;
    for (int place = 0; place < seats; place++) {
        shares[place] = exp(strengths[players[place]]);
        total += shares[place];
    }
    for (int place = 0; place < seats; place++) {
        shares[place] /= total;
        surprises[place] = points[place] - games * shares[place];
        fit->slope[players[place]] += surprises[place];
    }
    for (int a = 0; a < seats; a++) {
        for (int b = 0; b < seats; b++) {
            fit->curvature[players[a]][players[b]] += games * shares[a] * ((a == b) - shares[b]);
            fit->scatter[players[a]][players[b]] += surprises[a] * surprises[b];
        }
    }
}

static void measure(const RatedMatch *match, const double strengths[], Fit *fit) {
    double games = prior_games / (match->players - 1);
    *fit = (Fit){0};
    for (int a = 0; a < match->players; a++)
        for (int b = 0; b < a; b++)
            add_set(fit, strengths, 2, (int[]){a, b}, games, (double[]){games / 2, games / 2});
    for (int i = 0; i < match->count; i++) {
        const RatedSet *set = &match->sets[i];
        add_set(fit, strengths, match->seats, set->lineup.players, set->games, set->points);
    }
}

/* Solves curvature x = vector in place, for vectors that add up to 0. Raising all strengths changes
 * nothing, so adding 1 to every entry pins their sum, and leaves no pivot at 0. */
static void solve(const Fit *fit, int size, double vector[]) {
    Matrix matrix;
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            matrix[row][column] = fit->curvature[row][column] + 1;
    for (int pivot = 0; pivot < size; pivot++) {
        for (int row = 0; row < size; row++) {
            double factor = row == pivot ? 0 : matrix[row][pivot] / matrix[pivot][pivot];
            for (int column = pivot; column < size; column++)
                matrix[row][column] -= factor * matrix[pivot][column];
            vector[row] -= factor * vector[pivot];
        }
    }
    for (int row = 0; row < size; row++)
        vector[row] /= matrix[row][row];
}

/* Newton's method, with steps kept short enough not to overshoot. */
static void find_strengths(const RatedMatch *match, double strengths[], Fit *fit) {
    double longest = 1;
    for (int step = 0; step < STEPS_MAX && longest > 1e-7; step++) {
        measure(match, strengths, fit);
        solve(fit, match->players, fit->slope);
        longest = 0;
        for (int player = 0; player < match->players; player++)
            longest = fmax(longest, fabs(fit->slope[player]));
        for (int player = 0; player < match->players; player++)
            strengths[player] += fit->slope[player] / fmax(2 * longest, 1);
    }
}

/* The sandwich estimate, as the games of a set share their luck. Few sets prove little about the
 * scatter, so it is reckoned with some more that went wholly one way. A player who never lost shows
 * none at all, so the prior's games count as upsets. */
static double variance_of(const RatedMatch *match, const Fit *fit, int player) {
    int players = match->players;
    double weights[PLAYERS_MAX];
    for (int other = 0; other < players; other++)
        weights[other] = (other == player) - 1.0 / players;
    solve(fit, players, weights);
    double seen = 0;
    double upsets = 0;
    for (int a = 0; a < players; a++) {
        upsets += weights[a] * weights[a] * prior_games / 2 * players / (players - 1);
        for (int b = 0; b < players; b++)
            seen += weights[a] * fit->scatter[a][b] * weights[b];
    }
    double sets = fmax(match->count, 1);
    double doubtful = players;
    double widest = match->seats * weights[player];
    return (seen * sets + doubtful * widest) / (fmax(sets - (players - 1), 0) + doubtful) + upsets;
}

void estimate_ratings(const RatedMatch *match, Estimate ratings[PLAYERS_MAX]) {
    double elo = 400 / log(10);
    double strengths[PLAYERS_MAX] = {0};
    Fit fit = {0};
    find_strengths(match, strengths, &fit);
    for (int player = 0; player < match->players; player++) {
        double reach = Z95 * sqrt(variance_of(match, &fit, player));
        double mean = strengths[player];
        ratings[player] = (Estimate){elo * mean, elo * (mean - reach), elo * (mean + reach)};
    }
}
