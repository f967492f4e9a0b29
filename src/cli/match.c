#include "arena/journal.h"
#include "arena/runner.h"
#include "cli/cli.h"
#include "cli/files.h"
#include "cli/match_merge.h"
#include "cli/match_progress.h"
#include "cli/match_report.h"
#include "cli/match_request.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static atomic_int stopping, interrupted;

typedef struct {
    const Match *match;
    Journal *journal; /* NULL when the games are not kept */
    Progress progress;
} Watching;

static void print_help(void) {
    puts("Usage: waggle match GAME PLAYER [OPTION=VALUE]... PLAYER [OPTION=VALUE]... [FLAG]...\n"
         "       waggle match --merge FILE... [--save FILE] [--sprt ELO0,ELO1] [--json]\n"
         "Play bots against bots, and score the first. Games come in sets, with the seats\n"
         "rotated over one opening or one shuffle. With more players than seats, all meet in\n"
         "turn, and get ratings.\n\n"
         "A PLAYER is random, greedy, bot:1 to bot:5, rated:N, exec:COMMAND, or for Hive\n"
         "uhp:COMMAND. `waggle play --help` gives each game's ratings. After it:\n"
         "  time=SECONDS nodes=N depth=N   its own limits, in place of all the match's\n"
         "  name=NAME                      what the results call it\n"
         "  option.NAME=VALUE              an engine's `options set NAME VALUE`\n\n"
         "  --games N             how many games in all (100 a player; with --sprt, at most "
         "100000)\n"
         "  --seats N             the seats at each game (one for each player, as far as they go)\n"
         "  --move-time SECONDS   the time for a move; bot:5 may use it, if it has no node limit\n"
         "  --nodes N, --depth N  limits for bot:5 and engines; weaker bots keep their own\n"
         "  --clock wall|cpu      cpu times built-in bots by their own thread, whatever the load\n"
         "  --seed N              with no time limit, the same seed gives the same games (1)\n"
         "  --jobs N              how many games at once (1)\n"
         "  --set KEY=VALUE       set one of the game's options; `waggle play --help` lists them\n"
         "  --tiles FILE          play Honeycombs with the 52 tiles in a file\n"
         "  --encoding NAME       of the tiles and openings, if not UTF-8\n"
         "  --openings FILE       start each set from the next game in a file of records\n"
         "  --opening-plies N     take only so many plies from each of those games\n"
         "  --random-plies N      random moves to open a set (4 for Hive without --openings)\n"
         "  --ply-limit N         draw a game that gets this long (300 for Hive)\n"
         "  --sprt ELO0,ELO1[,ALPHA,BETA]\n"
         "                        stop once it is clear which is the first player's lead\n"
         "  --margin SECONDS      an engine that moves later than this loses on time (1)\n"
         "  --timeout SECONDS     an engine that is silent this long past its time has hung (30)\n"
         "  --save FILE           keep every game there; the same command then resumes the match\n"
         "  --shard I/N           play only the Ith of N parts, from 1\n"
         "  --merge               add up saved games, and name the shards that are missing\n"
         "  --json                print one line of JSON, and the summary on standard error\n\n"
         "  waggle match triominos bot:5 greedy --games 2000 --move-time 0.02 --clock cpu\n"
         "  waggle match hive bot:5 nodes=20000 bot:5 nodes=10000 --sprt 0,20 --save test.pgn\n"
         "  waggle match hive 'uhp:./new uhp' option.Hash=64 'uhp:./old uhp' --move-time 0.1");
}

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
    Watching *watching = context;
    if (game->outcome.fault) {
        progress_clear(&watching->progress);
        const Match *match = watching->match;
        Lineup lineup = match_lineup(match, game->number);
        complain("game %d: %s %s: %s", game->number + 1,
                 match->players[lineup.players[game->outcome.culprit]].name,
                 match->setup.game->cooperative ? "ends the game" : "loses", game->reason.text);
    }
    progress_add(&watching->progress, &game->outcome);
    return !watching->journal || journal_add(watching->journal, game, error);
}

static void introduce_players(const Match *match) {
    for (int player = 0; player < match->player_count; player++) {
        Text text = {0};
        entrant_describe(&match->players[player], &text);
        fprintf(stderr, "Player %d: %s\n", player + 1, text_string(&text));
        text_destroy(&text);
    }
    int seats = match->setup.seats;
    int cycle = seats * lineup_count(match->player_count, seats);
    if (match->player_count > seats)
        fprintf(stderr, "A round robin at %d %s, in cycles of %d games%s.\n", seats,
                plural(seats, "seat", "seats"), cycle,
                match->games % cycle ? "; the last is cut short" : "");
}

static bool play_games(const MatchRequest *request, Journal *journal, Results *results) {
    const Match *match = &request->match;
    Error error;
    introduce_players(match);
    stop_on_signals();
    Watching watching = {match, journal, progress_start(results, games_to_play(match, results))};
    bool played = run_match(match, request->jobs, results, &(MatchWatcher){watch_game, &watching},
                            &stopping, &error);
    progress_clear(&watching.progress);
    if (!played)
        complain("%s", error.text);
    if (!played || !print_results(results, request->json))
        return false;
    if (interrupted)
        complain(journal ? "the match was interrupted; the same command resumes it"
                         : "the match was interrupted; with --save, a match can be resumed");
    return !interrupted;
}

static bool play_saved_match(const MatchRequest *request, Results *results) {
    Journal journal;
    ReadError error;
    bool played = journal_open(&journal, request->save_path, &request->match, results, &error);
    if (!played)
        complain_of_file(request->save_path, &error);
    else if (journal.games)
        fprintf(stderr, "Resuming after %d %s.\n", journal.games,
                plural(journal.games, "game", "games"));
    played = played && play_games(request, &journal, results);
    journal_close(&journal);
    return played;
}

static bool play_match(const MatchRequest *request, Results *results) {
    const Match *match = &request->match;
    Error error;
    results->game = match->setup.game;
    results->players = match->player_count;
    results->seats = match->setup.seats;
    for (int player = 0; player < results->players; player++)
        memcpy(results->names[player], match->players[player].name, PLAYER_NAME_MAX);
    if (!results_reserve(results, match->games, &error)) {
        complain("%s", error.text);
        return false;
    }
    return request->save_path ? play_saved_match(request, results)
                              : play_games(request, NULL, results);
}

static int run(int count, char **arguments) {
    MatchRequest request;
    int status = read_match_request(&request, count, arguments);
    if (status == GO_ON) {
        Results results = {.sprt = request.tests ? &request.sprt : NULL};
        bool done = (request.merges ? merge_match : play_match)(&request, &results);
        status = done ? EXIT_DONE : EXIT_FAILED;
        results_destroy(&results);
    }
    match_destroy(&request.match);
    return status;
}

const Command match_command = {"match", "play bots against bots, and measure them", print_help,
                               run};
