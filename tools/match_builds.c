/* Sets a built-in player of one build of the library against the same player of another, at equal
 * CPU time. See docs/matches.md.
 *
 *     build/match_builds NEW.so OLD.so GAME PLAYER SEATS SETS SECONDS SEED [OPTIONS]
 *
 * The games of a set share their seed. The new build takes each seat once, and the old the rest. */
#define _DEFAULT_SOURCE

#include "arena/statistics.h"
#include "core/random.h"
#include "core/scan.h"
#include "table/timer.h"
#include "waggle/waggle.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* The libraries time their bots by the wall. They find this before the C library's own, and so a
 * busy machine costs neither any thinking. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *time) {
    (void)clock;
    return (int)syscall(SYS_clock_gettime, CLOCK_THREAD_CPUTIME_ID, time);
}

enum { NEW, OLD, BUILDS };

/* Each keeps its own copy of the game, as only a move's text means the same to both. */
typedef struct {
    __typeof__(waggle_start) *start;
    __typeof__(waggle_free) *free;
    __typeof__(waggle_draw) *draw;
    __typeof__(waggle_turn) *turn;
    __typeof__(waggle_may) *may;
    __typeof__(waggle_winners) *winners;
    __typeof__(waggle_format_move) *format_move;
    __typeof__(waggle_play_text) *play_text;
    __typeof__(waggle_bot_new) *bot_new;
    __typeof__(waggle_bot_free) *bot_free;
    __typeof__(waggle_bot_choose) *bot_choose;
    WaggleGame *game;
    WaggleBot *bot;
    double thought; /* in seconds */
} Build;

typedef struct {
    Build builds[BUILDS];
    const char *game, *options;
    int seats, sets, seed;
    double seconds;
    WaggleError error;
} Match;

static void need(bool done, const char *why) {
    if (done)
        return;
    fprintf(stderr, "match_builds: %s\n", why);
    exit(EXIT_FAILURE);
}

static void find(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    need(address, dlerror());
    memcpy(function, &address, sizeof address);
}

static Build load(const char *path) {
    Build build = {0};
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    need(library, dlerror());
#define FIND(name) find(library, "waggle_" #name, &build.name)
    FIND(start), FIND(free), FIND(draw), FIND(turn), FIND(may), FIND(winners), FIND(format_move);
    FIND(play_text), FIND(bot_new), FIND(bot_free), FIND(bot_choose);
    return build;
}

/* False if the seat would rather not move. */
static bool ask(Match *match, Build *build, int seat) {
    WaggleError *error = &match->error;
    WaggleMove move;
    char text[WAGGLE_MOVE_TEXT_MAX];
    double start = clock_seconds();
    int moves = build->bot_choose(build->bot, build->game, seat, match->seconds, &move, error);
    build->thought += clock_seconds() - start;
    need(moves >= 0, error->message);
    if (!moves)
        return false;
    need(build->format_move(build->game, seat, move, text, sizeof text, error) >= 0,
         error->message);
    for (Build *each = match->builds; each < match->builds + BUILDS; each++)
        need(each->play_text(each->game, seat, text, error), error->message);
    return true;
}

/* Those that may move out of turn are asked first, in seat order. False once the game is over. */
static bool play_ply(Match *match, int new_seat, uint64_t seed) {
    Build *builds = match->builds;
    for (Build *each = builds; each < builds + BUILDS; each++)
        need(each->draw(each->game, seed, &match->error) >= 0, match->error.message);
    int turn = builds->turn(builds->game);
    if (turn == WAGGLE_NOBODY)
        return false;
    bool moved = false;
    for (int step = 1; step <= match->seats && !moved; step++) {
        int seat = (turn + step) % match->seats;
        if (seat == turn || builds->may(builds->game) >> seat & 1)
            moved = ask(match, &builds[seat == new_seat ? NEW : OLD], seat);
    }
    need(moved, "nobody moves: this is not a game of turns");
    return true;
}

/* Gives the new build's share of the win. */
static double play_game(Match *match, int new_seat, uint64_t seed) {
    Build *builds = match->builds;
    for (Build *each = builds; each < builds + BUILDS; each++) {
        each->game = each->start(match->game, match->seats, match->options, &match->error);
        need(each->game, match->error.message);
    }
    while (play_ply(match, new_seat, seed))
        continue;
    Set winners = builds->winners(builds->game);
    for (Build *each = builds; each < builds + BUILDS; each++)
        each->free(each->game);
    return set_has(winners, new_seat) ? 1.0 / set_size(winners) : 0;
}

static void play_match(Match *match) {
    Sample sample = {0};
    for (int set = 0; set < match->sets; set++) {
        uint64_t seed = random_stream((uint64_t)match->seed, (uint64_t)set).state;
        double total = 0;
        for (int seat = 0; seat < match->seats; seat++)
            total += play_game(match, seat, seed);
        sample_add(&sample, match->seats, total);
    }
    Estimate score = estimate_score(&sample);
    printf("The new build scores %.1f%% (95%% interval %.1f%% to %.1f%%) in %.0f games.\n"
           "A seat thought for %.1f s with the new build, and %.1f s with the old.\n",
           100 * score.mean, 100 * score.low, 100 * score.high, sample.games,
           match->builds[NEW].thought, match->builds[OLD].thought / (match->seats - 1));
}

int main(int count, char **words) {
    static Match match;
    const char *seconds = count == 9 || count == 10 ? words[7] : "";
    if (!scan_seconds(&seconds, &match.seconds) || *seconds ||
        !is_int(words[5], 2, SEATS_MAX, &match.seats) ||
        !is_int(words[6], 1, 1000000, &match.sets) ||
        !is_int(words[8], 0, INT32_MAX, &match.seed)) {
        fputs("usage: match_builds NEW.so OLD.so GAME PLAYER SEATS SETS SECONDS SEED [OPTIONS]\n",
              stderr);
        return 2;
    }
    match.game = words[3];
    match.options = words[9];
    for (int i = 0; i < BUILDS; i++) {
        Build *build = &match.builds[i];
        *build = load(words[1 + i]);
        build->bot = build->bot_new(words[4], (uint64_t)match.seed, &match.error);
        need(build->bot, match.error.message);
    }
    play_match(&match);
    for (int i = 0; i < BUILDS; i++)
        match.builds[i].bot_free(match.builds[i].bot);
    return 0;
}
