/* The built-in players. */
#include "api/handle.h"
#include "games/registry.h"
#include "table/host.h"
#include "table/timer.h"

#include <stdlib.h>
#include <string.h>

/* A Bot remembers its plans, so each seat has its own, and another setup gets new ones. */
struct WaggleBot {
    char *player;
    uint64_t seed;
    WaggleGame *view; /* the last that it was shown */
    Bot *seats[SEATS_MAX];
};

/* Its game is not known yet, so a name will do if any game has such a bot. */
static bool check_player(const char *player, Error *error) {
    if (!GIVEN(player, error))
        return false;
    BotSpec spec;
    int top = LOWEST_RATING;
    for (int i = 0; game_at(i); i++) {
        const Ladder *ladder = ladder_of(game_at(i));
        if (bot_parse(game_at(i), player, &spec, NULL))
            return true;
        top = max_int(top, ladder ? ladder_top(ladder) : 0);
    }
    return FAIL(error, "bad-player",
                "'%s' is not random, greedy, bot:1 to bot:%d, or rated:%d to at most rated:%d",
                player, BOT_LEVELS, LOWEST_RATING, top);
}

WaggleBot *waggle_bot_new(const char *player, uint64_t seed, WaggleError *error) {
    Error why;
    if (!check_player(player, &why))
        return api_null(error, &why);
    WaggleBot *bot = malloc(sizeof *bot);
    char *name = strdup(player);
    if (!((bot && name) || FAIL_NO_MEMORY(&why))) {
        free(bot);
        free(name);
        return api_null(error, &why);
    }
    *bot = (WaggleBot){.player = name, .seed = seed};
    return bot;
}

static void forget(WaggleBot *bot) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        bot_destroy(bot->seats[seat]);
    waggle_free(bot->view);
    *bot = (WaggleBot){.player = bot->player, .seed = bot->seed};
}

void waggle_bot_free(WaggleBot *bot) {
    if (!bot)
        return;
    forget(bot);
    free(bot->player);
    free(bot);
}

static bool sit(WaggleBot *bot, const Setup *setup, int seat, Error *error) {
    if (!bot->view || !same_setup(&bot->view->table.setup, setup)) {
        forget(bot);
        bot->view = handle_new(setup, error);
        if (!bot->view)
            return false;
    }
    if (bot->seats[seat])
        return true;
    BotSpec spec;
    if (!bot_parse(setup->game, bot->player, &spec, error))
        return false;
    bot->seats[seat] = bot_create(setup->game, spec, host_bot_random(bot->seed, seat));
    return bot->seats[seat] || FAIL_NO_MEMORY(error);
}

static bool check_request(const WaggleGame *game, int seat, double seconds, Error *error) {
    return handle_knows_viewer(game, seat, error) &&
           (seat != SPECTATOR || FAIL(error, "no-such-seat", "a bot needs a seat")) &&
           (seconds >= 0 || FAIL(error, "bad-argument", "the seconds must be 0 or more"));
}

int waggle_bot_choose(WaggleBot *bot, const WaggleGame *game, int seat, double seconds,
                      WaggleMove *move, WaggleError *error) {
    Error why;
    if (!GIVEN(bot, &why) || !GIVEN(move, &why) || !check_request(game, seat, seconds, &why))
        return api_minus_one(error, &why);
    if (!set_has(waggle_must(game) | waggle_may(game), seat))
        return 0;
    Timer timer = timer_start(seconds, NULL);
    if (!sit(bot, &game->table.setup, seat, &why))
        return api_minus_one(error, &why);
    if (!waggle_view(bot->view, game, seat, error))
        return -1;
    Deadline deadline = seconds > 0 ? timer_deadline(&timer) : (Deadline){0};
    return bot_choose(bot->seats[seat], bot->view->table.state, seat, deadline, move);
}
