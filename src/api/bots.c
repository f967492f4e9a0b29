/* The built-in players. */
#include "api/handle.h"
#include "table/host.h"
#include "table/timer.h"

#include <stdlib.h>

/* A Bot remembers its plans, so each seat has its own, and another setup gets new ones. */
struct WaggleBot {
    BotSpec spec;
    uint64_t seed;
    WaggleGame *view; /* the last that it was shown */
    Bot *seats[SEATS_MAX];
};

static bool read_player(const char *player, BotSpec *spec, Error *error) {
    return GIVEN(player, error) &&
           (bot_parse(player, spec) ||
            FAIL(error, "bad-player", "'%s' is not random, greedy, or bot:1 to bot:%d", player,
                 BOT_LEVELS));
}

WaggleBot *waggle_bot_new(const char *player, uint64_t seed, WaggleError *error) {
    Error why;
    BotSpec spec;
    if (!read_player(player, &spec, &why))
        return api_null(error, &why);
    WaggleBot *bot = malloc(sizeof *bot);
    if (!(bot || FAIL_NO_MEMORY(&why)))
        return api_null(error, &why);
    *bot = (WaggleBot){.spec = spec, .seed = seed};
    return bot;
}

static void forget(WaggleBot *bot) {
    for (int seat = 0; seat < SEATS_MAX; seat++)
        bot_destroy(bot->seats[seat]);
    waggle_free(bot->view);
    *bot = (WaggleBot){.spec = bot->spec, .seed = bot->seed};
}

void waggle_bot_free(WaggleBot *bot) {
    if (bot)
        forget(bot);
    free(bot);
}

static bool sit(WaggleBot *bot, const Setup *setup, int seat, Error *error) {
    if (!bot->view || !same_setup(&bot->view->table.setup, setup)) {
        forget(bot);
        bot->view = handle_new(setup, error);
        if (!bot->view)
            return false;
    }
    if (!bot->seats[seat])
        bot->seats[seat] = bot_create(setup->game, bot->spec, host_bot_random(bot->seed, seat));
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
