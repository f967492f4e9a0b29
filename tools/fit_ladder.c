/* Fits a game's ladder: plays each skill against the one before it, from the opening position and
 * by the bots' own budgets, and prints the rungs for that game's ladder.c. See docs/training.md.
 *
 *     build/fit_ladder GAME GAMES SEED SKILL[:GAMES]... [OPTION=VALUE]...
 *
 * `:GAMES` changes the number of games, from the pair that ends at that skill on. Skill 100 is
 * rated 600. In a list without it, the first skill keeps the rating that it has now. */
#include "arena/runner.h"
#include "core/scan.h"
#include "games/registry.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { STEPS_MAX = 64 };

typedef struct {
    int skill, games;
    double rating;
} Step;

typedef struct {
    Match match;
    Step steps[STEPS_MAX];
    int count;
} Fit;

static bool read_step(Fit *fit, const char *text, int *games, Error *error) {
    const char *at = text;
    int skill = 0;
    bool read =
        scan_int(&at, &skill) && (!*at || (scan_char(&at, ':') && is_int(at, 2, GAMES_MAX, games)));
    if (!read || skill > TOP_SKILL || fit->count == STEPS_MAX ||
        (fit->count && skill <= fit->steps[fit->count - 1].skill))
        return FAIL(error, "usage", "give up to %d rising skills from 0 to %d, not '%s'", STEPS_MAX,
                    TOP_SKILL, text);
    fit->steps[fit->count++] = (Step){.skill = skill, .games = *games};
    return true;
}

static bool read_fit(Fit *fit, int count, char **words, Error *error) {
    Match *match = &fit->match;
    int games;
    if (count < 6)
        return FAIL(error, "usage",
                    "write fit_ladder GAME GAMES SEED SKILL[:GAMES]... [OPTION=VALUE]...");
    const Game *game = game_named(words[1], error);
    if (!game || !parse_count("GAMES", words[2], 2, GAMES_MAX, &games, error) ||
        !parse_big_count("SEED", words[3], 0, &match->seed, error))
        return false;
    match->setup = (Setup){.game = game, .seats = 2};
    match->player_count = 2;
    match->shard.count = 1;
    match->ply_limit = game->match_ply_limit ? game->match_ply_limit : PLIES_MAX;
    bool read = !game->match_options || setup_parse(&match->setup, game->match_options, error);
    for (int i = 4; read && i < count; i++)
        read = is_digit(*words[i]) ? read_step(fit, words[i], &games, error)
                                   : setup_parse(&match->setup, words[i], error);
    return read && (ladder_of(game) || FAIL(error, "usage", "%s has no ladder", game->name)) &&
           (fit->count > 1 || FAIL(error, "usage", "give at least two skills"));
}

static bool go_on(void *context, const PlayedGame *game, Error *error) {
    (void)context;
    (void)game;
    (void)error;
    return true;
}

/* Rates a step by its lead over the one before. */
static bool play_pair(Match *match, Step *step, Error *error) {
    const Step *below = step - 1;
    Results results = {.game = match->setup.game, .players = 2, .seats = 2};
    atomic_int stop = 0;
    clock_t start = clock();
    match->games = step->games;
    match->players[0].bot = (BotSpec){.kind = BOT_SEARCH, .skill = step->skill};
    match->players[1].bot = (BotSpec){.kind = BOT_SEARCH, .skill = below->skill};
    match->seed++;
    bool played = results_reserve(&results, match->games, error) &&
                  run_match(match, 1, &results, &(MatchWatcher){go_on, NULL}, &stop, error);
    if (played) {
        Totals totals = results_totals(&results);
        Estimate score = estimate_score(&totals.players[0].score);
        step->rating = below->rating + elo_of_score(score.mean, 2);
        printf("%3d over %3d: %5.1f%%, %+5.0f (%+.0f to %+.0f); %d games of %.0f plies, %d at the "
               "ply limit, %d repeated; %.1f s\n",
               step->skill, below->skill, 100 * score.mean, elo_of_score(score.mean, 2),
               elo_of_score(score.low, 2), elo_of_score(score.high, 2), totals.games,
               totals.plies / totals.games, totals.reached_limit, totals.repeats,
               (double)(clock() - start) / CLOCKS_PER_SEC);
        fflush(stdout);
    }
    results_destroy(&results);
    return played;
}

static void anchor(Fit *fit) {
    double shift = ladder_rating(ladder_of(fit->match.setup.game), fit->steps[0].skill);
    for (int i = 0; i < fit->count; i++)
        if (fit->steps[i].skill == LEVEL_SKILL)
            shift = FIRST_LEVEL_RATING - fit->steps[i].rating;
    for (int i = 0; i < fit->count; i++)
        fit->steps[i].rating = round(fit->steps[i].rating + shift);
}

/* Steps below the lowest rating give way to the skill at which that rating falls. */
static void print_rungs(const Fit *fit) {
    const Step *step = fit->steps, *end = step + fit->count;
    if (!step->skill && step->rating > LOWEST_RATING)
        printf("Skill 0 is rated %.0f, and must be weakened to reach %d.\n", step->rating,
               LOWEST_RATING);
    while (step < end && step->rating < LOWEST_RATING)
        step++;
    printf("static const Rung rungs[] = {\n");
    if (step > fit->steps && step < end && step->rating > LOWEST_RATING) {
        double part = (LOWEST_RATING - step[-1].rating) / (step->rating - step[-1].rating);
        printf("    {%d, %d},\n", step[-1].skill + (int)(part * (step->skill - step[-1].skill)),
               LOWEST_RATING);
    }
    for (; step < end; step++)
        printf("    {%d, %.0f},%s\n", step->skill, step->rating,
               step > fit->steps && step->rating <= step[-1].rating ? " /* does not rise */" : "");
    printf("};\n");
}

int main(int count, char **words) {
    static Fit fit;
    Error error;
    bool done = read_fit(&fit, count, words, &error);
    for (int i = 1; done && i < fit.count; i++)
        done = play_pair(&fit.match, &fit.steps[i], &error);
    if (!done) {
        fprintf(stderr, "fit_ladder: %s\n", error.text);
        return EXIT_FAILURE;
    }
    anchor(&fit);
    print_rungs(&fit);
    return EXIT_SUCCESS;
}
