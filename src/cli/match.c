#include "arena/runner.h"
#include "cli/cli.h"
#include "cli/match_progress.h"
#include "cli/match_report.h"
#include "cli/match_request.h"

#include <stdio.h>
#include <string.h>

static volatile sig_atomic_t stopping, interrupted;

typedef struct {
    const Match *match;
    Progress progress;
} Watching;

static void interrupt(int signal_number) {
    (void)signal_number;
    interrupted = stopping = true;
}

/* The games under way are dropped, and their engines ended. */
static void stop_on_signals(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction before;
        sigaction(signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN)
            sigaction(signals[i], &(struct sigaction){.sa_handler = interrupt}, NULL);
    }
}

static bool watch_game(void *context, const PlayedGame *game, Error *error) {
    (void)error;
    Watching *watching = context;
    if (game->outcome.fault) {
        progress_clear(&watching->progress);
        complain("game %d: %s loses: %s", game->number + 1,
                 watching->match->players[set_first(~game->outcome.winners)].name,
                 game->reason.text);
    }
    progress_add(&watching->progress, &game->outcome);
    return true;
}

static void introduce_players(const Match *match) {
    for (int player = 0; player < match->setup.seats; player++) {
        Text text = {0};
        entrant_describe(&match->players[player], &text);
        fprintf(stderr, "Player %d: %s\n", player + 1, text_string(&text));
        text_destroy(&text);
    }
}

static bool play_match(const MatchRequest *request, Results *results, Error *error) {
    const Match *match = &request->match;
    results->game = match->setup.game;
    results->players = match->setup.seats;
    for (int player = 0; player < results->players; player++)
        memcpy(results->names[player], match->players[player].name, PLAYER_NAME_MAX);
    if (!results_reserve(results, match->games, error))
        return false;
    introduce_players(match);
    stop_on_signals();
    Watching watching = {match, progress_start(results, games_to_play(match, results))};
    bool played = run_match(match, request->jobs, results, &(MatchWatcher){watch_game, &watching},
                            &stopping, error);
    progress_clear(&watching.progress);
    return played && print_results(results, request->json) &&
           (!interrupted || FAIL(error, "interrupted", "the match was interrupted"));
}

static int run(int count, char **arguments) {
    MatchRequest request;
    int status = read_match_request(&request, count, arguments);
    if (status == GO_ON) {
        Results results = {.sprt = request.tests ? &request.sprt : NULL};
        Error error;
        status = play_match(&request, &results, &error) ? EXIT_DONE : EXIT_FAILED;
        if (status == EXIT_FAILED)
            complain("%s", error.text);
        results_destroy(&results);
    }
    match_destroy(&request.match);
    return status;
}

const Command match_command = {"match", "play bots against bots, and measure them",
                               print_match_help, run};
